// Package diag describes input that a reader skipped or did not understand.
package diag

import "fmt"

// A Diagnostic says what was not read, and where. Its message never quotes
// application text, which may hold secrets.
type Diagnostic struct {
	// File names the input; "!/" leads to a member of an archive.
	File string `json:"file"`
	// Line is the first line concerned, or 0 where lines have no meaning.
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
	// Skipped counts the classes, lines or records that were lost. It is 0
	// for a remark about input that was read in full.
	Skipped int `json:"skipped"`
}

func (d Diagnostic) String() string {
	switch {
	case d.File == "":
		return d.Message
	case d.Line == 0:
		return d.File + ": " + d.Message
	}
	return fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
}
