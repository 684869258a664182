package gclog

import (
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// figures describes all of a run that should not depend on how its log was packaged.
func figures(run *event.Run) []string {
	all := []string{fmt.Sprint(run.JVM, run.Logged, run.Clock, run.Origin, run.First, run.Last, run.Ages, run.Unread), fmt.Sprint(run.Phases)}
	for e := range run.Pauses.All() {
		e.Place = event.Place{}
		all = append(all, fmt.Sprintf("%+v", *e))
	}
	for e := range run.Cycles.All() {
		e.Place = event.Place{}
		all = append(all, fmt.Sprintf("%+v", *e))
	}
	for e := range run.Stalls.All() {
		all = append(all, fmt.Sprint("stall ", e.Start, e.Duration, e.Relocation))
	}
	for e := range run.Safepoints.All() {
		all = append(all, fmt.Sprint("safepoint ", e.Start, e.Stopped, e.Reach, e.Operation))
	}
	return all
}

// A wrapper packages one line, given without its end.
type wrapper func(random *rand.Rand, line string) string

const wrapperTime = "2026-03-02T10:15:00.003120840Z"

func prefix(text string) wrapper {
	return func(_ *rand.Rand, line string) string { return text + line + "\n" }
}

// pieces sometimes cuts a line in two, as runtimes do with long ones.
func pieces(random *rand.Rand, line string, wrap func(piece string, last bool) string) string {
	if len(line) < 2 || random.IntN(10) > 0 {
		return wrap(line, true)
	}
	cut := 1 + random.IntN(len(line)-1)
	return wrap(line[:cut], false) + wrap(line[cut:], true)
}

func quoted(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

var wrappers = map[string]wrapper{
	"none":        prefix(""),
	"timestamps":  prefix(wrapperTime + " "),
	"kubectl":     prefix("[pod/shop-5d9c-x2x7k/app] " + wrapperTime + " "),
	"compose":     prefix("shop-1  | "),
	"stern":       prefix("shop-5d9c-x2x7k app "),
	"journal":     prefix("Mar  2 10:15:00 node1 java[812]: "),
	"journalISO":  prefix("2026-03-02T10:15:00+01:00 node1 java[812]: "),
	"colours":     prefix("\x1b[36mshop_1  |\x1b[0m "),
	"syslog":      prefix("<14>Mar  2 10:15:00 java[812]: "),
	"composeUnit": prefix("Mar  2 10:15:00 node1 docker[9]: shop-1  | " + wrapperTime + " "),
	"dockerInSyslog": func(_ *rand.Rand, line string) string {
		return `Mar  2 10:15:00 node1 shop[812]: {"log":` + quoted(line+"\n") + "}\n"
	},
	"journalJSON": func(_ *rand.Rand, line string) string {
		return `{"_HOSTNAME":"node1","_PID":"812","MESSAGE":` + quoted(line) + "}\n"
	},
	"shipper": func(_ *rand.Rand, line string) string {
		return `{"log":` + quoted(line) + `,"stream":"stdout"}` + "\n"
	},
	"kibana": func(_ *rand.Rand, line string) string {
		return `"Mar 2, 2026 @ 10:15:00.003","` + strings.ReplaceAll(line, `"`, `""`) + `",shop` + "\n"
	},
	"elasticsearch": func(_ *rand.Rand, line string) string {
		return `{"_index":"logs","_source":{"message":` + quoted(line) + "}}\n"
	},
	"cloudWatchJSON": func(_ *rand.Rand, line string) string {
		return "  {\n    \"timestamp\": 1772446500003,\n    \"message\": " + quoted(line) + "\n  },\n"
	},
	"cloudWatchText":  func(_ *rand.Rand, line string) string { return "EVENTS\t1772446500003\t" + line + "\t1772446500009\n" },
	"cloudWatchTable": func(_ *rand.Rand, line string) string { return "| 2026-03-02 10:15:00.003 | " + line + " |\n" },
	"html":            func(_ *rand.Rand, line string) string { return html.EscapeString(line) + "  \n" },
	"wiki": func(random *rand.Rand, line string) string {
		return strings.Replace(strings.ReplaceAll(line, "->", "\u2192\u200b"), " ", "\u00a0", random.IntN(9)) + "\n"
	},
	"cri": func(random *rand.Rand, line string) string {
		return pieces(random, line, func(piece string, last bool) string {
			if last {
				return wrapperTime + " stdout F " + piece + "\n"
			}
			return wrapperTime + " stdout P " + piece + "\n"
		})
	},
	"docker": func(random *rand.Rand, line string) string {
		return pieces(random, line, func(piece string, last bool) string {
			if last {
				piece += "\n"
			}
			return `{"log":` + quoted(piece) + `,"stream":"stdout","time":"` + wrapperTime + "\"}\n"
		})
	},
}

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
}

var encodings = map[string]func(string) string{
	"plain":    func(text string) string { return text },
	"crlf":     func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"bom":      func(text string) string { return "\ufeff" + text },
	"nuls":     func(text string) string { return strings.Repeat("\x00", 50_000) + text },
	"utf-16le": utf16(unicode.LittleEndian),
	"utf-16be": utf16(unicode.BigEndian),
}

var chatter = []string{
	"2026-03-02 10:15:00.120  INFO 1 --- [exec-3] shop.Orders : stored in 12.500ms",
	`WARN [GC-watcher] a peer is in Pause Full 900.000ms`,
	"[main][info][cache] refreshed 12M->9M(64M) 3.210ms",
	"\tat shop.Orders.place(Orders.java:41)",
	"Version: 4.2.0",
	"[2026-03-02 10:00:00][INFO][main] Memory: 512M",
	"[2031-03-02T10:00:00,123][INFO ][shop.Jobs] Trigger: nightly",
	"[CMSController] page saved",
	"",
}

var decimalPoint = regexp.MustCompile(`(\d)\.(\d+(?:ms|s|K|M|B|: |/| secs| seconds| ms| sys|, ))`)

func pick[T any](random *rand.Rand, choices map[string]T) (string, T) {
	var names []string
	for name := range choices {
		names = append(names, name)
	}
	slices.Sort(names)
	name := names[random.IntN(len(names))]
	return name, choices[name]
}

// rotate cuts a log where its JVM would: after any line, or in JDK 8 between safepoints.
func rotate(random *rand.Rand, lines []string, run *event.Run) [][]string {
	var parts [][]string
	for start, end := 0, 0; start < len(lines); start = end {
		end = min(start+len(lines)/8+random.IntN(len(lines)/2), len(lines))
		for !run.JVM.Unified && end < len(lines) && !strings.Contains(lines[end-1], "Total time") {
			end++
		}
		parts = append(parts, lines[start:end])
	}
	return parts
}

var rounds = flag.Int("rounds", 8, "ways in which to package each recording")

func TestPackagingNeverChangesFigures(t *testing.T) {
	for i, name := range recordings(t, recordedFolder) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := recorded(t, name)
			original := onlyRun(t, source(name, text))
			want := figures(original)
			for round := range *rounds {
				random := rand.New(rand.NewPCG(uint64(i), uint64(round)))
				sources, how := repackage(random, text, original)
				result, err := read(t.Context(), sources, 8<<10+random.IntN(64<<10))
				if err != nil || len(result.Runs) != 1 {
					t.Fatalf("round %d, %s: %d runs, error %v", round, how, len(result.Runs), err)
				}
				if diff := cmp.Diff(want, figures(result.Runs[0])); diff != "" {
					t.Fatalf("round %d, %s:\n%s", round, how, diff)
				}
			}
		})
	}
}

func repackage(random *rand.Rand, text string, run *event.Run) (sources []Source, how string) {
	wrapperName, wrap := pick(random, wrappers)
	encodingName, encode := pick(random, encodings)
	commas := random.IntN(3) == 0
	if commas {
		text = decimalPoint.ReplaceAllString(text, "$1,$2")
	}
	parts := [][]string{strings.Split(text, "\n")}
	// The rows of a table are printed late, so they are not in a rotated log.
	if (run.JVM.Unified || run.Clock != event.Untimed) && !strings.Contains(text, "vmop") && random.IntN(3) > 0 {
		parts = rotate(random, parts[0], run)
	}
	for i, index := range random.Perm(len(parts)) {
		var file strings.Builder
		for _, line := range parts[index] {
			if file.WriteString(wrap(random, line)); random.IntN(20) == 0 {
				file.WriteString(wrap(random, chatter[random.IntN(len(chatter))]))
			}
		}
		sources = append(sources, source(fmt.Sprint("gc.log.", i), encode(file.String())))
	}
	return sources, fmt.Sprintf("wrapper %s, encoding %s, commas %t, %d files", wrapperName, encodingName, commas, len(parts))
}
