// Package counters reads the output of `perf stat -I`, as a table or with -x.
//
// perf's times count from its own start, and the date that it writes has no
// zone. So the counters line up with a run only if perf started the JVM.
// Counts for each CPU or core are added up.
package counters

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// maxEvents bounds the number of series.
const maxEvents = 64

// Sniff reports whether a file that begins with head is the output of `perf stat -I`.
func Sniff(head []byte) bool {
	for line := range lines.Head(head) {
		if line[0] != '#' {
			_, ok := parseReading(string(line))
			return ok
		}
	}
	return false
}

// A reading is one event's count in the interval that ended at a time.
type reading struct {
	at      time.Duration
	event   string
	count   float64
	counted bool
}

// stampDecimals is how many perf prints, and GC logs do not.
const stampDecimals = 9

var (
	withoutWords    = strings.NewReplacer("<not counted>", "0", "<not supported>", "-")
	withoutGrouping = strings.NewReplacer(",", "", ".", "", "'", "", "\u202f", "")
)

func parseReading(line string) (r reading, ok bool) {
	line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
	end := strings.IndexByte(line, '.') + 1 + stampDecimals
	if end == stampDecimals || end >= len(line) {
		return r, false
	}
	if r.at, ok = lines.Seconds(line[:end]); !ok {
		return r, false
	}
	rest := withoutWords.Replace(line[end+1:])
	separator, table := rune(line[end]), line[end] == ' '
	if !strings.ContainsRune(" ,;|\t", separator) {
		return r, false
	}
	fields := strings.FieldsFunc(rest, func(c rune) bool { return c == separator })
	// Before the count may come a CPU, or a core or socket and its number of CPUs.
	if len(fields) > 0 && strings.HasPrefix(fields[0], "CPU") {
		fields = fields[1:]
	} else if len(fields) > 2 && (fields[0][0] == 'S' || fields[0][0] == 'N') {
		fields = fields[2:]
	}
	if len(fields) > 2 && slices.Contains([]string{"msec", "ns", "Joules", "MiB"}, fields[1]) {
		fields = slices.Delete(fields, 1, 2)
	}
	if len(fields) < 2 || !unicode.IsLetter(rune(fields[1][0])) {
		return r, false
	}
	r.event = fields[1]
	r.count, r.counted = parseCount(fields[0], table)
	return r, r.counted || fields[0] == "-"
}

// parseCount reads a number in any locale: perf prints two decimals or none,
// so a mark that is followed by three digits groups thousands.
func parseCount(text string, grouped bool) (float64, bool) {
	whole, fraction := text, ""
	if i := strings.LastIndexAny(text, ".,"); i >= 0 && (!grouped || len(text)-i-1 != 3) {
		whole, fraction = text[:i], text[i+1:]
	}
	whole = withoutGrouping.Replace(whole)
	count, err := strconv.ParseFloat(whole+"."+fraction, 64)
	return count, err == nil && 0 <= count && count < 1e30
}

// Read reads the output of `perf stat -I`.
func Read(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	p := &model.Profile{Files: []string{name}, Clock: event.Elapsed}
	file := lines.New(name, from)
	var start time.Duration
	for line := range file.All() {
		// A line with only a time goes on with the comment of the one before.
		if text, _, _ := bytes.Cut(line, []byte("#")); len(bytes.Trim(text, " 0123456789.")) == 0 || bytes.Contains(line, []byte(",,,,")) {
			continue
		}
		r, ok := parseReading(string(line))
		if !ok || file.Unended || r.at < p.Last {
			file.Skip()
			continue
		}
		if r.at > p.Last {
			start, p.Last = p.Last, r.at
		}
		if r.counted && !add(p, r, start) {
			file.Skip()
		}
	}
	if len(p.Series) == 0 {
		return nil, nil, errors.New("perf counted nothing; in a virtual machine, try -e task-clock,context-switches,page-faults")
	}
	return p, file.Diagnostics("a count of perf stat -I"), nil
}

func add(p *model.Profile, r reading, start time.Duration) bool {
	i := slices.IndexFunc(p.Series, func(s model.Series) bool { return s.Name == r.event })
	if i < 0 {
		if i = len(p.Series); i == maxEvents {
			return false
		}
		p.Series = append(p.Series, model.Series{Name: r.event, Unit: model.Count})
	}
	intervals := &p.Series[i].Intervals
	if n := len(*intervals); n > 0 && (*intervals)[n-1].Start == start {
		(*intervals)[n-1].Value += r.count
	} else if r.at > start {
		*intervals = append(*intervals, model.Interval{Start: start, Duration: r.at - start, Value: r.count})
	}
	return true
}
