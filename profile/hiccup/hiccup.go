// Package hiccup reads the interval logs of jHiccup, and those of any other
// tool that writes HdrHistogram's log format with values in nanoseconds.
//
// Of a log from before jHiccup 2.0.7 only each interval's maximum is read. Of a
// log with tags, only the lines that have the first line's.
package hiccup

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// Sniff reports whether a file that begins with head is an interval log.
func Sniff(head []byte) bool {
	for line := range lines.Head(head) {
		if line[0] != '#' {
			return bytes.HasPrefix(line, []byte(`"StartTimestamp",`)) || bytes.Contains(line, []byte(",HIST"))
		}
	}
	return false
}

// Read reads an interval log. Its times count from its own start, which is the profile's Origin.
func Read(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	r := reader{file: lines.New(name, from), counts: map[time.Duration]int64{}}
	for line := range r.file.All() {
		if len(line) > 0 && line[0] != '"' && !r.line(string(line)) {
			r.file.Skip()
		}
	}
	if len(r.intervals) == 0 {
		return nil, nil, errors.New("the hiccup log has no intervals; let the JVM run past jHiccup's start delay, or give -d 0")
	}
	diagnostics := r.file.Diagnostics("an interval of a hiccup log")
	if r.otherTags > 0 {
		diagnostics = append(diagnostics, diag.Diagnostic{File: name, Message: "only the intervals with the first line's tag were used", Skipped: r.otherTags})
	}
	if r.undecoded > 0 {
		clear(r.counts)
		diagnostics = append(diagnostics, diag.Diagnostic{File: name, Message: "histograms are damaged or older than jHiccup 2.0.7, so percentiles are unknown"})
	}
	return r.finish(), diagnostics, nil
}

type reader struct {
	file *lines.File
	// start and base are the dates in the header, since 1970.
	start, base          time.Duration
	tag                  string
	intervals            []model.Hiccup
	counts               map[time.Duration]int64
	otherTags, undecoded int
}

func (r *reader) line(line string) bool {
	if comment, ok := strings.CutPrefix(line, "#"); ok {
		key, rest, _ := strings.Cut(comment, " ")
		value, _, _ := strings.Cut(rest, " ")
		switch date, _ := lines.Seconds(value); key {
		case "[StartTime:":
			r.start = date
		case "[BaseTime:":
			r.base = date
		}
		return true
	}
	var tag string
	if strings.HasPrefix(line, "Tag=") {
		tag, line, _ = strings.Cut(line, ",")
	}
	if len(r.intervals) == 0 {
		r.tag = tag
	} else if tag != r.tag {
		r.otherTags++
		return true
	}
	return r.interval(strings.Split(line, ","))
}

func (r *reader) interval(fields []string) bool {
	if len(fields) != 4 {
		return false
	}
	start, ok1 := lines.Seconds(fields[0])
	length, ok2 := lines.Seconds(fields[1])
	longest, ok3 := lines.Seconds(fields[2])
	if !ok1 || !ok2 || !ok3 {
		return false
	}
	histogram, err := hdrhistogram.DecodePacked([]byte(fields[3]))
	switch {
	case err != nil && r.file.Unended:
		return false
	case err != nil:
		r.undecoded++
	default:
		histogram.ForEachBucket(func(value, count int64) bool {
			r.counts[time.Duration(value)] += count
			return true
		})
	}
	// The maximum is in milliseconds.
	r.intervals = append(r.intervals, model.Hiccup{Start: start, Duration: length, Longest: longest / 1000, File: r.file.Name, Line: r.file.Number})
	return true
}

func (r *reader) finish() *model.Profile {
	p := &model.Profile{Files: []string{r.file.Name}, Clock: event.Elapsed}
	// Like HistogramLogReader, take times of more than a year as dates.
	origin, shift := cmp.Or(r.base, r.start), time.Duration(0)
	if first := r.intervals[0].Start; first > 365*24*time.Hour {
		origin, shift = first, first
	}
	if origin != 0 {
		p.Origin = time.Unix(0, int64(origin)).UTC()
	}
	slices.SortStableFunc(r.intervals, func(a, b model.Hiccup) int { return cmp.Compare(a.Start, b.Start) })
	for _, interval := range r.intervals {
		interval.Start -= shift
		p.Cover(interval.Start, interval.Start+interval.Duration)
		p.Hiccups.Intervals = append(p.Hiccups.Intervals, interval)
	}
	for _, delay := range slices.Sorted(maps.Keys(r.counts)) {
		p.Hiccups.Histogram = append(p.Hiccups.Histogram, model.Bucket{Delay: delay, Count: r.counts[delay]})
	}
	return p
}
