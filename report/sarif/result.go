package sarif

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
)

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
