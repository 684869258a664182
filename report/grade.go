package report

import (
	"fmt"
	"slices"
	"strings"
)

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
