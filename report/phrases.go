package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/units"
)

// The phrases here sum up figures, for the formats that people read.

// Name is the input, or a count of several.
func (c Code) Name() string {
	if len(c.Inputs) == 1 {
		return c.Inputs[0]
	}
	return units.Plural(len(c.Inputs), "input")
}

// Describe says how much code there is: "318 classes, Java 21".
func (c Code) Describe() string {
	text := units.Plural(c.Classes-c.LibraryClasses, "class")
	if c.LibraryClasses > 0 {
		text += " and " + units.Count(c.LibraryClasses) + " in libraries"
	}
	return fmt.Sprintf("%s, Java %d", text, c.Java)
}

// Describe says what ran: "G1", "JDK 21", "4 GiB heap", "42 min".
func (r Run) Describe() []string {
	return known(
		phrase(r.Collector, "%s", func(name string) string { return name }),
		phrase(r.JDK, "JDK %s", strconv.Itoa),
		phrase(r.Heap.MaxBytes, "%s heap", units.Size),
		phrase(r.DurationMS, "%s", Milliseconds),
	)
}

// DescribePauses gives the figures of the pauses, or nothing if they are unknown.
func (r Run) DescribePauses() []string {
	count := "%s"
	if r.LowerBounds {
		count = "at least %s"
	}
	return known(
		phrase(r.Pauses.Count, count, units.Count[int]),
		phrase(r.Pauses.P50MS, "p50 %s", Milliseconds),
		phrase(r.Pauses.P99MS, "p99 %s", Milliseconds),
		phrase(r.Pauses.MaxMS, "max %s", Milliseconds),
		phrase(r.Pauses.Share, "%s of run time", units.Percent),
	)
}

// DescribeHeap gives the demand on the heap, or nothing if it is unknown.
func (r Run) DescribeHeap() []string {
	live := "%s live"
	if r.Heap.LiveIsBound() {
		live = "at most %s live"
	}
	return known(
		phrase(r.Heap.LiveBytes, live, units.Size),
		phrase(r.Heap.AllocationBytesPerSecond, "%s/s allocated", units.Size),
		phrase(r.Heap.PromotionBytesPerSecond, "%s/s promoted", units.Size),
	)
}

// DescribeSafepoints gives the figures of all stops, or nothing if they are unknown.
func (r Run) DescribeSafepoints() []string {
	return known(
		phrase(r.Safepoints.Count, "%s", func(n int) string { return units.Plural(n, "safepoint") }),
		phrase(r.Safepoints.TotalMS, "%s in all", Milliseconds),
		phrase(r.Safepoints.MaxReachMS, "at most %s to reach", Milliseconds),
	)
}

// Describe counts the findings: "1 error, 3 warnings, 14 notes, 2 suppressed".
func (t Totals) Describe() string {
	count := func(n int, noun string) string {
		if n == 0 {
			return ""
		}
		return units.Plural(n, noun)
	}
	aside := func(n int, state string) string {
		if n == 0 {
			return ""
		}
		return units.Count(n) + " " + state
	}
	parts := known(count(t.Errors, "error"), count(t.Warnings, "warning"), count(t.Notes, "note"))
	if len(parts) == 0 {
		parts = []string{"No findings"}
	}
	return strings.Join(append(parts, known(aside(t.Suppressed, "suppressed"), aside(t.Baselined, "in the baseline"))...), ", ")
}

// Milliseconds formats one of a report's times.
func Milliseconds(ms float64) string {
	return units.Duration(time.Duration(ms * float64(time.Millisecond)))
}

// phrase is empty for an unknown figure.
func phrase[T any](figure *T, format string, show func(T) string) string {
	if figure == nil {
		return ""
	}
	return fmt.Sprintf(format, show(*figure))
}

func known(phrases ...string) []string {
	return slices.DeleteFunc(phrases, func(p string) bool { return p == "" })
}
