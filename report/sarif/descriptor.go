package sarif

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
)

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
