package report

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
)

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

// Brief is the file's name without its folders, and the line.
func (l Location) Brief() string {
	if l.File != "" {
		l.File = filepath.Base(l.File)
	}
	return l.Place()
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
