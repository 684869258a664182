package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/jvmadvise/jvmadvise/units"
)

// The phrases here are shared by the formats for people.

// Printable spells out the characters that could steer a terminal or reorder
// what it shows. Any text from an input passes through it or a format's own escaping.
func Printable(text string) string {
	if !strings.ContainsFunc(text, IsControl) {
		return strings.ToValidUTF8(text, "\ufffd")
	}
	var out strings.Builder
	for _, r := range text {
		if IsControl(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// IsControl reports whether a character acts instead of showing.
func IsControl(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Shorten cuts text to so many characters, the last of them an ellipsis.
func Shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return strings.TrimRight(string(runes[:most-1]), " ") + "…"
	}
	return text
}

// RunName tells a run from the others: its file and its pod, and its number if it shares those.
func (r *Report) RunName(run int) string {
	files := r.Runs[run].Files
	if len(files) == 0 {
		return "--jvm-options"
	}
	name := files[0]
	if len(files) > 1 {
		name += fmt.Sprintf(" +%d", len(files)-1)
	}
	if stream := r.Runs[run].Stream; stream != "" {
		name += " (" + strings.ReplaceAll(stream, "/", ":") + ")"
	}
	for i := range r.Runs {
		if other := &r.Runs[i]; i != run && other.Stream == r.Runs[run].Stream && slices.Contains(other.Files, files[0]) {
			return fmt.Sprintf("%s #%d", name, run+1)
		}
	}
	return name
}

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
	if r.Heap.LiveBasis != nil && *r.Heap.LiveBasis == "young" {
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

// RunColumns heads the cells that RunRow gives.
var RunColumns = []string{"run", "GC", "length", "pauses", "p99", "max", "paused", "full"}

// RunRow is a run's line in a table of runs.
func (r *Report) RunRow(index int) []string {
	run := r.Runs[index]
	count := "%s"
	if run.LowerBounds {
		count = "%s+"
	}
	row := []string{
		r.RunName(index),
		phrase(run.Collector, "%s", func(name string) string { return name }),
		phrase(run.DurationMS, "%s", Milliseconds),
		phrase(run.Pauses.Count, count, units.Count[int]),
		phrase(run.Pauses.P99MS, "%s", Milliseconds),
		phrase(run.Pauses.MaxMS, "%s", Milliseconds),
		phrase(run.Pauses.Share, "%s", units.Percent),
		phrase(run.FullGCs, "%s", units.Count[int]),
	}
	for i := range row {
		row[i] = cmp.Or(row[i], "-")
	}
	return row
}

// RunRows lists each RunRow, without the folders that all their names start with.
func (r *Report) RunRows() [][]string {
	var rows [][]string
	var shared string
	for i := range r.Runs {
		row := r.RunRow(i)
		if rows = append(rows, row); i == 0 {
			shared = row[0]
		}
		for shared != "" && (!strings.HasPrefix(row[0], shared) || !strings.HasSuffix(filepath.ToSlash(shared), "/")) {
			shared = shared[:len(shared)-1]
		}
	}
	for _, row := range rows {
		row[0] = row[0][len(shared):]
	}
	return rows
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

// Brief is the file's name without its folders, and the line.
func (l Location) Brief() string {
	if l.File != "" {
		l.File = filepath.Base(l.File)
	}
	return l.Place()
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

// Supplies groups the rules that were not evaluated by what would let them be.
func (r *Report) Supplies() []NotEvaluated {
	var groups []NotEvaluated
	for _, lack := range r.NotEvaluated {
		i := slices.IndexFunc(groups, func(g NotEvaluated) bool { return g.Supply == lack.Supply })
		if i < 0 {
			i, groups = len(groups), append(groups, NotEvaluated{Fact: lack.Fact, Supply: lack.Supply})
		}
		groups[i].Rules = append(groups[i].Rules, lack.Rules...)
	}
	return groups
}

// ChangesFor returns the parts of its run's plan that answer a finding. A plan
// names only rules, so one of a rule's several findings in a run gets none.
func (r *Report) ChangesFor(f Finding) (add, remove []string) {
	if f.Run == nil || slices.ContainsFunc(r.Findings, func(other Finding) bool {
		return other.Run != nil && *other.Run == *f.Run && other.Rule == f.Rule && other.Fingerprint != f.Fingerprint
	}) {
		return nil, nil
	}
	for _, change := range r.Runs[*f.Run].Plan.Changes {
		if slices.Contains(change.Rules, f.Rule) {
			add, remove = append(add, change.Add...), append(remove, change.Remove...)
		}
	}
	return add, remove
}

// DescribeChanges words ChangesFor: "add -Xmx6g; remove -Xmx4g", or nothing.
func (r *Report) DescribeChanges(f Finding) string {
	var parts []string
	add, remove := r.ChangesFor(f)
	if len(add) > 0 {
		parts = append(parts, "add "+strings.Join(add, " "))
	}
	if len(remove) > 0 {
		parts = append(parts, "remove "+strings.Join(remove, " "))
	}
	return strings.Join(parts, "; ")
}

// Details words all that follows a finding's message, for formats that have
// one text for it: the evidence, the fix and the option changes.
func (r *Report) Details(f Finding) []string {
	var details []string
	for _, evidence := range f.Evidence {
		details = append(details, "Evidence: "+evidence)
	}
	if f.Fix != "" {
		details = append(details, "Fix: "+f.Fix)
	}
	if changes := r.DescribeChanges(f); changes != "" {
		details = append(details, "Options: "+changes)
	}
	return details
}

// Role says what the related finding is to the one that holds it.
func (r Related) Role() string {
	if r.Cause {
		return "possible cause"
	}
	return "may explain"
}

// PublicPath is a path that is safe to publish: from the top of the repository
// where possible, and never absolute.
func (l Location) PublicPath() string {
	switch {
	case l.Path != "":
		return l.Path
	case l.File == "":
		return "jvm-options"
	case l.Class != "" && filepath.IsLocal(l.File):
		return filepath.ToSlash(filepath.Clean(l.File))
	}
	return filepath.Base(l.File)
}
