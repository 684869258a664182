// Package sarif writes reports as SARIF 2.1.0, within what GitHub code
// scanning accepts and keeps.
package sarif

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/json"
	"github.com/jvmadvise/jvmadvise/units"
)

// GitHub keeps 5,000 results and 10 tags, and refuses descriptions over 1,024
// characters and files over 10 MB gzipped. Counting the bytes of each result's
// text before compression keeps well under the last.
const (
	maxResults       = 5000
	maxTags          = 10
	maxDescription   = 1024
	maxHelp          = 8000
	maxMessage       = 2000
	maxTextBytes     = 8_000_000
	maxNotifications = 100
)

// Options identify an upload.
type Options struct {
	// Version is jvmadvise's.
	Version string
	// Category keeps apart the uploads of several scans of one commit.
	Category string
}

// Write writes a report.
func Write(w io.Writer, r *report.Report, options Options) error {
	out := run{
		Tool:              tool{driver{Name: "jvmadvise", Version: options.Version, Rules: []descriptor{}}},
		AutomationDetails: automationDetails{strings.TrimSuffix(cmp.Or(options.Category, "jvmadvise"), "/") + "/"},
		Results:           []result{},
	}
	rules := &out.Tool.Driver.Rules
	byFingerprint := map[string]report.Finding{}
	budget := maxTextBytes
	for _, f := range mostImportant(r.Findings) {
		byFingerprint[f.Fingerprint] = f
		res := newResult(r, f, byFingerprint)
		if res.RuleIndex = slices.IndexFunc(*rules, func(d descriptor) bool { return d.ID == f.Rule }); res.RuleIndex < 0 {
			res.RuleIndex, *rules = len(*rules), append(*rules, newDescriptor(r, f))
			budget -= 3 * len((*rules)[res.RuleIndex].Help.Markdown)
		}
		if budget -= res.textBytes(); budget < 0 {
			break
		}
		out.Results = append(out.Results, res)
	}
	out.Invocations = []invocation{{len(r.Failures) == 0, notifications(r, len(out.Results))}}
	return json.Write(w, log{"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json", "2.1.0", []run{out}})
}

// mostImportant cuts the list to the limit. Within a severity the rules take
// turns, so that one with thousands of sites does not crowd out the others.
func mostImportant(findings []report.Finding) []report.Finding {
	if len(findings) <= maxResults {
		return findings
	}
	order, turns, counts := make([]int, len(findings)), make([]int, len(findings)), map[string]int{}
	for i, f := range findings {
		counts[f.Rule]++
		order[i], turns[i] = i, counts[f.Rule]
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(findings[b].Severity, findings[a].Severity), cmp.Compare(turns[a], turns[b]))
	})
	slices.Sort(order[:maxResults])
	kept := make([]report.Finding, maxResults)
	for i := range kept {
		kept[i] = findings[order[i]]
	}
	return kept
}

var (
	precisions = map[report.Confidence]string{report.Possible: "low", report.Likely: "high", report.Measured: "very-high"}
	problems   = map[report.Severity]string{report.Note: "recommendation", report.Warning: "warning", report.Error: "error"}
)

// newDescriptor describes a rule, with the grades of its best finding.
func newDescriptor(r *report.Report, best report.Finding) descriptor {
	rule := r.Rules[slices.IndexFunc(r.Rules, func(rule report.Rule) bool { return rule.ID == best.Rule })]
	help := cmp.Or(rule.Why, rule.Title)
	summary, _, _ := strings.Cut(help, "\n\n")
	if rule.IgnoreWhen != "" {
		help += "\n\n**Ignore it when:** " + rule.IgnoreWhen
	}
	help = report.Shorten(unwrap(help), maxHelp)
	tags := append([]string{"performance"}, slices.Compact(slices.Sorted(slices.Values(rule.Tags)))...)
	tags = append(tags[:1], slices.DeleteFunc(tags[1:], func(tag string) bool { return tag == "performance" })...)
	return descriptor{
		ID:                   rule.ID,
		ShortDescription:     message{Text: report.Shorten(literal(rule.Title), maxDescription)},
		FullDescription:      message{Text: report.Shorten(literal(unwrap(summary)), maxDescription)},
		Help:                 message{Text: help, Markdown: help},
		DefaultConfiguration: configuration{best.Severity.String()},
		Properties:           properties{tags[:min(len(tags), maxTags)], precisions[best.Confidence], problems[best.Severity]},
	}
}

var blockStart = regexp.MustCompile("^(?:$|```|    |[-*|>#] |\\|-|\\d+\\. )")

// unwrap joins the lines of Markdown paragraphs, since GitHub shows each
// newline in help as a break.
func unwrap(markdown string) string {
	var out strings.Builder
	fenced, continues := false, false
	for line := range strings.SplitSeq(markdown, "\n") {
		if continues && !fenced && !blockStart.MatchString(line) {
			out.WriteString(" " + strings.TrimSpace(line))
			continue
		}
		out.WriteString("\n" + line)
		fence := strings.HasPrefix(line, "```")
		fenced, continues = fenced != fence, line != "" && !fence && !strings.HasPrefix(line, "    ")
	}
	return strings.TrimSpace(out.String())
}

// Braces are placeholders in SARIF, and viewers disagree on how they are
// escaped, so look-alikes stand in. "](" would make a link.
var literals = strings.NewReplacer("{", "｛", "}", "｝", "](", "] (")

func literal(text string) string { return literals.Replace(report.Printable(text)) }

func newResult(r *report.Report, f report.Finding, earlier map[string]report.Finding) result {
	res := result{
		RuleID: f.Rule, Level: f.Severity.String(),
		Locations:           []location{newLocation(f.Location, 0)},
		PartialFingerprints: fingerprints{Finding: f.Fingerprint},
	}
	// For a source file, the upload computes this one, and warns about any other value.
	if f.Location.Class == "" || f.Location.Path == "" {
		res.PartialFingerprints.LineHash = f.Fingerprint
	}
	// The first sentence is the alert's title.
	var sentences []string
	for _, sentence := range append([]string{f.Message}, r.Details(f)...) {
		sentences = append(sentences, strings.TrimSuffix(literal(sentence), ".")+".")
	}
	text := report.Shorten(strings.Join(sentences, "\n"), maxMessage)
	link := func(role, rule string, at report.Location) {
		res.RelatedLocations = append(res.RelatedLocations, newLocation(at, len(res.RelatedLocations)+1))
		text += fmt.Sprintf("\n%s: [%s](%d).", role, rule, len(res.RelatedLocations))
	}
	if f.CausedBy != nil {
		if cause, listed := earlier[*f.CausedBy]; listed {
			link("A symptom of", cause.Rule, cause.Location)
		}
	}
	for _, related := range f.Related {
		link(strings.ToUpper(related.Role()[:1])+related.Role()[1:], related.Rule, related.Location)
	}
	res.Message.Text = text
	return res
}

func (r result) textBytes() int {
	size := len(r.Message.Text)
	for _, at := range slices.Concat(r.Locations, r.RelatedLocations) {
		size += len(at.Physical.Artifact.URI)
		for _, logical := range at.Logical {
			size += len(logical.FullyQualifiedName)
		}
	}
	return size
}

// A log whose name changes from build to build would open new alerts each time.
var (
	dates = regexp.MustCompile(`\d{4}-?\d\d-?\d\d(?:[_T-]?\d\d[-:]?\d\d[-:]?\d\d)?`)
	pids  = regexp.MustCompile(`pid\d+|\d{4,}`)
)

func newLocation(at report.Location, id int) location {
	l := location{ID: id}
	file := at.PublicPath()
	if at.Class != "" {
		l.Logical = []logicalLocation{{report.Shorten(strings.TrimSuffix(at.Class+"."+at.Method, "."), maxDescription)}}
	} else {
		folder, name := path.Split(file)
		file = folder + pids.ReplaceAllString(dates.ReplaceAllString(name, "DATE"), "PID")
	}
	// A colon in the first segment would read as a scheme.
	uri := strings.ReplaceAll((&url.URL{Path: file}).EscapedPath(), ":", "%3A")
	l.Physical = physicalLocation{artifactLocation{uri}, region{max(at.Line, 1)}}
	return l
}

// notifications tells what the results do not cover, without this machine's folders.
func notifications(r *report.Report, written int) []notification {
	var all []notification
	add := func(level, text string) {
		all = append(all, notification{level, message{Text: report.Shorten(literal(text), maxMessage)}})
	}
	for _, failure := range r.Failures {
		add("error", "The rule "+failure.Rule+" failed; its findings are missing.")
	}
	if left := r.Totals.Errors + r.Totals.Warnings + r.Totals.Notes - written; left > 0 {
		add("note", units.Plural(left, "finding")+" of least importance left out.")
	}
	for _, lack := range r.Supplies() {
		add("note", "Not evaluated: "+strings.Join(lack.Rules, ", ")+"; "+lack.Supply+".")
	}
	for _, d := range r.Diagnostics {
		if d.Skipped > 0 {
			add("warning", withoutFolders(d))
		} else {
			add("note", withoutFolders(d))
		}
	}
	return all[:min(len(all), maxNotifications)]
}

var absoluteFolder = regexp.MustCompile(`(^|[ (])(?:[A-Z]:)?(?:[/\\][^ !]*)[/\\]`)

// withoutFolders drops the folder of a diagnostic's file, and those of other
// files that its message names.
func withoutFolders(d diag.Diagnostic) string {
	text := d.String()
	outer, _, _ := strings.Cut(d.File, "!/")
	if outer != "" {
		text = strings.ReplaceAll(text, outer, filepath.Base(outer))
	}
	return absoluteFolder.ReplaceAllString(text, "$1")
}
