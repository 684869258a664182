package gclog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A jvm prints a young pause a second, in the formats that tell processes apart differently.
type jvm struct {
	started time.Time
	format  func(j jvm, id int) string
}

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func (j jvm) date(id int) string {
	return j.started.Add(time.Duration(id+1) * time.Second).Format("2006-01-02T15:04:05.000-0700")
}

func bare(_ jvm, id int) string {
	return fmt.Sprintf("GC(%d) Pause Young (Allocation Failure) 9M->2M(64M) 5.000ms\n", id)
}
func uptime(j jvm, id int) string { return fmt.Sprintf("[%d.000s] %s", id+1, bare(j, id)) }
func dated(j jvm, id int) string  { return "[" + j.date(id) + "]" + uptime(j, id) }
func withPID(j jvm, id int) string {
	return fmt.Sprintf("[%d.000s][%d][7] %s", id+1, j.started.Second()+100, bare(j, id))
}
func legacy(_ jvm, id int) string {
	return fmt.Sprintf("%d.000: [GC 9K->2K(64K), 0.0050000 secs]\n", id+1)
}
func datedLegacy(j jvm, id int) string { return j.date(id) + ": " + legacy(j, id) }
func safepoints(_ jvm, id int) string {
	return fmt.Sprintf(`[%d.000s] Safepoint "GenCollectForAllocation", Reaching safepoint: 1000 ns, Total: 5100000 ns`+"\n", id+1)
}

func (j jvm) log(from, to int) string {
	var text strings.Builder
	for id := from; id < to; id++ {
		text.WriteString(j.format(j, id))
	}
	return text.String()
}

func interleaved(to int, line func(id int) string) string {
	return jvm{format: func(_ jvm, id int) string { return line(id) }}.log(0, to)
}

func TestProcesses(t *testing.T) {
	const using = "[0.010s] Using Serial\n"
	up, none, old, stops := jvm{format: uptime}, jvm{format: bare}, jvm{format: legacy}, jvm{format: safepoints}
	first, second := jvm{noon, dated}, jvm{noon.Add(3 * time.Second), dated}
	rotation := func(second int, what string) string {
		return fmt.Sprintf("2026-03-02 12:00:%02d GC log file %s gc.log.1\n", second, what)
	}
	slower := strings.NewReplacer("5.000ms", "6.000ms", "0.0050000", "0.0060000").Replace
	const saved = "has reached the maximum size. Saved as"
	for name, test := range map[string]struct {
		files []string // name, text, name, text...
		want  string   // for each run: its files, pauses, safepoints and unread records
	}{
		"rotated, in any order": {
			[]string{"gc.log", up.log(20, 30), "gc.log.0", using + up.log(0, 10), "gc.log.1", up.log(10, 20)}, "[gc.log.0 gc.log.1 gc.log] 30 0 0"},
		"rotated, without times": {[]string{"b", none.log(10, 20), "a", none.log(0, 10)}, "[a b] 20 0 0"},
		"without times, and the last file only ends a cycle": {
			[]string{"gc.log", "GC(8) Concurrent Mark Cycle 9.000ms", "gc.log.1", none.log(5, 10), "gc.log.0", none.log(0, 5)}, "[gc.log.0 gc.log.1 gc.log] 10 0 0"},
		"concatenated in any order": {[]string{"all", up.log(0, 10) + up.log(20, 30) + up.log(10, 20)}, "[all] 30 0 0"},
		"concatenated newest first": {[]string{"all", up.log(40, 41) + up.log(30, 40) + up.log(20, 30) + up.log(10, 20) + up.log(0, 10)}, "[all] 41 0 0"},
		"concatenated, from a safepoint on": {
			[]string{"all", up.log(0, 10) + stops.log(19, 20) + up.log(20, 30) + up.log(10, 20)}, "[all] 30 1 0"},
		"a file is missing": {[]string{"gc.log.0", first.log(0, 10), "gc.log.2", first.log(20, 30)}, "[gc.log.0 gc.log.2] 20 0 10"},
		"left over from an earlier process": {
			[]string{"gc.log", using + up.log(0, 10), "gc.log.3", up.log(500, 510)}, "[gc.log] 10 0 0; [gc.log.3] 10 0 0"},
		"the next id of another process": {[]string{"gc.log", first.log(0, 10), "gc.log.1", second.log(10, 20)}, "[gc.log] 10 0 0; [gc.log.1] 10 0 0"},
		"two replicas, both rotated": {
			[]string{"a.1", first.log(10, 25), "b.0", second.log(0, 10), "a.0", first.log(0, 10), "b.1", second.log(10, 20)},
			"[a.0 a.1] 25 0 0; [b.0 b.1] 20 0 0"},
		"restarts": {[]string{"out", using + up.log(0, 3) + using + using + slower(up.log(0, 5))}, "[out] 3 0 0; [out] 0 0 0; [out] 5 0 0"},
		"ZGC with only its cycles, rotated": {[]string{
			"a", "[1.000s] GC(0) Garbage Collection (Warmup) 9M(9%)->2M(2%)", "b", "[90.000s] GC(1) Garbage Collection (Timer) 9M(9%)->2M(2%)"}, "[a b] 0 0 0"},
		"a restart without header": {[]string{"out", old.log(0, 3) + slower(old.log(0, 5))}, "[out] 3 0 0; [out] 5 0 0"},
		"a restart without times":  {[]string{"out", none.log(0, 9) + slower(none.log(0, 5))}, "[out] 9 0 0; [out] 5 0 0"},
		"a restart on a newer JDK": {[]string{"out", old.log(0, 3) + up.log(5, 9)}, "[out] 3 0 0; [out] 4 0 0"},
		"two pods": {[]string{"out", interleaved(9, func(id int) string {
			return "[pod/a/app] " + up.log(id, id+1) + "[pod/b/app] " + up.log(id, id+1)
		})}, "[out] 9 0 0; [out] 9 0 0"},
		"two process ids": {[]string{"out", interleaved(9, func(id int) string {
			return withPID(first, id) + withPID(second, id)
		})}, "[out] 9 0 0; [out] 9 0 0"},
		"two starts, told by their dates": {[]string{"out", interleaved(3000, func(id int) string {
			return first.log(id+10, id+11) + second.log(id, id+1)
		})}, "[out] 3000 0 0; [out] 3000 0 0"},
		"JDK 8, rotated": {[]string{
			"x", rotation(10, "created") + banner + old.log(10, 20) + rotation(20, saved),
			"y", rotation(20, "created") + banner,
			"z", banner + old.log(0, 10) + rotation(10, saved)}, "[z x y] 20 0 0"},
		"JDK 8, a file is missing": {[]string{
			"gc.log.0", banner + jvm{noon, datedLegacy}.log(0, 10) + rotation(10, saved),
			"gc.log.2", rotation(20, "created") + banner + jvm{noon, datedLegacy}.log(20, 30)}, "[gc.log.0 gc.log.2] 20 0 1"},
		"JDK 8, one after the other by chance": {[]string{"a.log", old.log(0, 10), "b.log", old.log(10, 20)}, "[a.log] 10 0 0; [b.log] 10 0 0"},
		"safepoints alone":                     {[]string{"stops.log", stops.log(0, 10)}, "[stops.log] 0 10 0"},
		"safepoints beside their log, both rotated": {
			[]string{"stops.log", stops.log(12, 20), "stops.log.0", stops.log(0, 12), "gc.log.0", using + up.log(0, 10), "gc.log", up.log(10, 20)},
			"[gc.log.0 gc.log stops.log.0 stops.log] 20 20 0"},
		"safepoints with only dates": {
			[]string{"gc.log", first.log(0, 10), "stops.log", interleaved(10, func(id int) string {
				return "[" + first.date(id) + "]" + strings.SplitN(stops.log(id, id+1), "]", 2)[1]
			})}, "[gc.log stops.log] 10 10 0"},
		"a lone id as the only decorator": {
			[]string{"out", strings.NewReplacer("[1.000s]", "[77]").Replace(up.log(0, 1) + stops.log(0, 1))}, "[out] 1 1 0"},
		"safepoints of another process": {
			[]string{"gc.log", using + up.log(0, 10), "stops.log", strings.ReplaceAll(stops.log(0, 10), ".000s", ".500s")},
			"[gc.log] 10 0 0; [stops.log] 0 10 0"},
	} {
		t.Run(name, func(t *testing.T) {
			var sources []Source
			for i := 0; i < len(test.files); i += 2 {
				sources = append(sources, source(test.files[i], test.files[i+1]))
			}
			var got []string
			for _, run := range readSources(t, sources...).Runs {
				got = append(got, fmt.Sprint(run.Files, " ", run.Pauses.Len(), " ", run.Safepoints.Len(), " ", run.Unread))
				checkOrder(t, run)
			}
			if got := strings.Join(got, "; "); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestCopiesAndDoubts(t *testing.T) {
	const using = "[0.010s] Using Serial\n"
	varied := jvm{format: func(j jvm, id int) string {
		return strings.Replace(uptime(j, id), "5.000", fmt.Sprintf("5.%03d", id), 1)
	}}
	up, none := jvm{format: uptime}, jvm{format: bare}
	for name, test := range map[string]struct {
		a, b   string
		pauses []int
		says   string
	}{
		"one log under two names": {using + up.log(0, 9), using + up.log(0, 9), []int{9}, "gc.log.1:1: repeats events"},
		"a copy saved later":      {using + varied.log(0, 9), using + varied.log(0, 30), []int{30}, "gc.log:1: repeats events"},
		"copies that overlap":     {varied.log(5, 30), using + varied.log(0, 20), []int{30}, "gc.log:1: repeats events"},
		"copies without times":    {none.log(0, 9), none.log(0, 20), []int{20}, "gc.log:1: repeats events"},
		"a replica":               {using + up.log(0, 9), using + varied.log(0, 9), []int{9, 9}, ""},
		"a gap that nothing bridges": {
			using + up.log(0, 9), up.log(50, 59), []int{9, 9}, "gc.log.1:1: a new run begins here"},
		"two JVMs take turns": {
			using + up.log(0, 20) + using + varied.log(0, 5) + up.log(20, 30) + varied.log(5, 9), "", []int{30, 9}, "gc.log:28: the lines of several JVMs are mixed"},
		"a JVM runs another as a tool": {
			using + up.log(0, 20) + using + up.log(20, 30), "", []int{30, 0}, "gc.log:23: the lines of several JVMs are mixed"},
		"each line twice": {interleaved(3, func(id int) string { return up.log(id, id+1) + up.log(id, id+1) }), "", []int{3}, "3 records logged twice"},
	} {
		result := readSources(t, source("gc.log", test.a), source("gc.log.1", test.b))
		var pauses []int
		for _, run := range result.Runs {
			pauses = append(pauses, run.Pauses.Len())
			checkOrder(t, run)
		}
		said := fmt.Sprint(result.Diagnostics)
		if !slices.Equal(pauses, test.pauses) || !strings.Contains(said, test.says) || len(result.Diagnostics) != min(len(test.says), 1) {
			t.Errorf("%s: got %v pauses and %s, want %v and %q", name, pauses, said, test.pauses, test.says)
		}
	}
}

func TestPlacesIndexTheFilesOfTheirRun(t *testing.T) {
	up := jvm{format: uptime}
	result := readSources(t, source("other", banner), source("new", "\n\n"+up.log(1, 2)), source("old", up.log(0, 1)))
	var got []string
	for p := range result.Runs[1].Pauses.All() {
		got = append(got, fmt.Sprint(result.Runs[1].Files[p.Place.File], ":", p.Place.Line))
	}
	if diff := cmp.Diff([]string{"old:1", "new:3"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "no GC events in 0 lines; record some with -Xlog:gc*,safepoint:file=gc.log",
		"hello\nworld":                          "no GC events in 2 lines",
		"Using G1\n":                            "no GC events in 1 line",
		"see [GC (here)\n":                      "no GC events",
		"vm_info: " + banner:                    "no GC events",
		strings.Repeat("\x01\x02\x00\x7f", 100): "no GC events in binary data",
		"[INFO ][memory ] [YC#1] 1.5-1.6: YC 100KB->20KB\n":                                "JRockit",
		"0.025: [GCH : end#: type mode : live\n":                                           "Azul Zing",
		"[INFO ][gcpause] a pause\n":                                                       "JRockit",
		"0.092: [GCHH : ZST API : 0x8a ]\n":                                                "Azul Zing",
		"[9.0s] GC(2) Pause Incremental GC (Collect on allocation) 8.00M->4.00M 0.301ms\n": "GraalVM Native Image",
		`<initialized id="1">` + "\n" + `<gc-op id="3" type="heartbeat">`:                  "Metronome",
		`<af type="nursery" id="1" intervalms="0.000">`:                                    "IBM J9 before release 2.6",
	} {
		result := readSources(t, source("input", text))
		if len(result.Runs) != 0 || len(result.Refused) != 1 {
			t.Errorf("%q: got %+v, want a refusal", text, result)
			continue
		}
		if err := result.Refused[0].Err; !strings.Contains(err.Error(), want) || errors.Is(err, ErrNoEvents) != strings.HasPrefix(want, "no GC") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestFailingInput(t *testing.T) {
	broken := errors.New("unexpected EOF")
	failing := func(name, text string) Source {
		return Source{name, func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken))), nil
		}}
	}
	result := readSources(t, failing("cut.gz", jvm{format: uptime}.log(0, 3)), failing("empty.gz", ""),
		Source{"gone", func() (io.ReadCloser, error) { return nil, broken }})
	want := []diag.Diagnostic{{File: "cut.gz", Line: 4, Message: "could not read on: unexpected EOF", Skipped: 1}}
	if diff := cmp.Diff(want, result.Diagnostics); diff != "" {
		t.Error(diff)
	}
	if run := result.Runs[0]; run.Pauses.Len() != 3 || run.Unread != 1 {
		t.Errorf("got %v, want what came before the failure", outline(run))
	}
	if len(result.Refused) != 2 || !errors.Is(result.Refused[0].Err, broken) || !errors.Is(result.Refused[1].Err, broken) {
		t.Errorf("refusals are %v", result.Refused)
	}
}

func TestLinesLongerThanAChunk(t *testing.T) {
	up := jvm{format: uptime}
	run := onlyRun(t, source("out", up.log(0, 1)+strings.Repeat("x", 3*chunkBytes-100)+up.log(1, 3)))
	if got := count(&run.Pauses, func(p *event.Pause) bool { return p.Place.Line <= 3 }); got != 3 {
		t.Errorf("got %v, want three pauses on three lines", outline(run))
	}
}

func TestMixedProcessesAreReported(t *testing.T) {
	old := jvm{format: legacy}
	result := readSources(t, source("out", interleaved(5000, func(id int) string { return old.log(id+9000, id+9001) + old.log(id, id+1) })))
	if len(result.Diagnostics) != 2 || !strings.Contains(fmt.Sprint(result.Diagnostics), "mixes the lines of several JVMs") {
		t.Errorf("diagnostics are %v", result.Diagnostics)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, []Source{source("gc.log", banner)}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
