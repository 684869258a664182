package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Finding is one site or one symptom that a rule matched.
type Finding struct {
	Rule       string     `json:"rule"`
	Severity   Severity   `json:"severity"`
	Confidence Confidence `json:"confidence"`
	// Score orders one rule's findings, higher first.
	Score float64 `json:"score"`
	// Group is what formats for people fold a rule's findings by; it may be empty.
	Group string `json:"group"`
	// CausedBy is the fingerprint of the finding that this one is a symptom of.
	CausedBy *string  `json:"caused_by"`
	Tags     []string `json:"tags"`
	Message  string   `json:"message"`
	Evidence []string `json:"evidence"`
	Fix      string   `json:"fix"`
	// Fingerprint is unique in a report, and stays the same when lines move.
	Fingerprint string   `json:"fingerprint"`
	Location    Location `json:"location"`
	// Run is the index in Report.Runs of the run that the finding is about.
	Run *int `json:"run,omitempty"`
	// Related are findings in another layer: code that may cause this symptom,
	// or the symptom that this code may cause.
	Related []Related `json:"related,omitempty"`
}

// Related points to another finding.
type Related struct {
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
	// Cause is set when the other finding is the possible cause, not the symptom.
	Cause    bool     `json:"cause"`
	Location Location `json:"location"`
}

// A Location is a place in code or in a log.
type Location struct {
	// Class is a binary name, as in "com.acme.Book$Page".
	Class      string `json:"class,omitempty"`
	Method     string `json:"method,omitempty"`
	Descriptor string `json:"descriptor,omitempty"`
	BCI        *int   `json:"bci,omitempty"`
	// File is a log as it was named, or a source file: its Path if it was
	// found, else the package's folder and the class's SourceFile attribute.
	File string `json:"file"`
	// Line is 0 when unknown.
	Line int `json:"line"`
	// Path leads to the file from the top of the repository; it is empty for a
	// file that is not there.
	Path string `json:"path,omitempty"`
	// Origin is the class file, as in "app.jar!/com/acme/Book.class".
	Origin string `json:"origin,omitempty"`
	// TimeMS is the moment on the run's clock.
	TimeMS *float64 `json:"time_ms,omitempty"`
	// Excerpt is the source around the line, or the GC record on it.
	Excerpt []Line `json:"excerpt,omitempty"`
}

// Place is the file and, if known, the line.
func (l Location) Place() string {
	if l.Line == 0 {
		return l.File
	}
	return fmt.Sprintf("%s:%d", l.File, l.Line)
}

// Member names the method or class without its package; it is empty in a log.
func (l Location) Member() string {
	return strings.Trim(l.Class[strings.LastIndexByte(l.Class, '.')+1:]+"."+l.Method, ".")
}

func (l Location) String() string {
	if l.Class == "" {
		return l.Place()
	}
	return l.Place() + " in " + l.Member()
}

// Snippet is the excerpt without tabs, and without the indent that its lines share.
func (l Location) Snippet() []Line {
	trimmed := make([]Line, len(l.Excerpt))
	indent := math.MaxInt
	for i, line := range l.Excerpt {
		line.Text = strings.ReplaceAll(strings.TrimRight(line.Text, " \t"), "\t", "    ")
		trimmed[i], indent = line, min(indent, len(line.Text)-len(strings.TrimLeft(line.Text, " ")))
	}
	for i := range trimmed {
		trimmed[i].Text = trimmed[i].Text[indent:]
	}
	return trimmed
}

// A Line is one line of an excerpt.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Severity is how much a finding matters.
type Severity int

// The severities, least first.
const (
	Note Severity = iota
	Warning
	Error
)

var severityNames = []string{"note", "warning", "error"}

func (s Severity) String() string { return severityNames[s] }

// MarshalText implements encoding.TextMarshaler.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Severity) UnmarshalText(text []byte) error {
	return parseName(s, "severity", severityNames, text)
}

// Confidence is how sure a finding is.
type Confidence int

// The confidences, least first.
const (
	Possible Confidence = iota
	Likely
	Measured
)

var confidenceNames = []string{"possible", "likely", "measured"}

func (c Confidence) String() string { return confidenceNames[c] }

// MarshalText implements encoding.TextMarshaler.
func (c Confidence) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Confidence) UnmarshalText(text []byte) error {
	return parseName(c, "confidence", confidenceNames, text)
}

func parseName[E ~int](into *E, what string, names []string, text []byte) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not a %s; use one of %s", text, what, strings.Join(names, ", "))
	}
	*into = E(i)
	return nil
}
