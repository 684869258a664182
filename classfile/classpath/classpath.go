// Package classpath reads the classes in class files and in zip archives: jar,
// war, ear and jmod, with archives nested in them and with anything in front,
// such as a launch script.
//
// It finds classes as a JVM would: the first of a name wins, and a
// multi-release jar gives the newest version that the release can use. It does
// not follow a manifest's Class-Path, and reads neither a JDK's lib/modules
// image nor Android's dex files.
package classpath

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/parallel"
	"github.com/jvmadvise/jvmadvise/diag"
)

// A File is an open source.
type File interface {
	io.ReaderAt
	io.Closer
}

// A Source is one class file or one archive.
type Source struct {
	Name    string
	Archive bool
	// Library is set for code that only informs the analysis of other code.
	Library bool
	Open    func() (file File, size int64, err error)
}

// FileSource is the source for a path: a class file if it ends in ".class", else an archive.
func FileSource(path string) Source {
	return Source{Name: path, Archive: !strings.HasSuffix(path, ".class"), Open: func() (File, int64, error) {
		info, err := os.Stat(path)
		if err != nil {
			return nil, 0, err
		}
		file, err := os.Open(path)
		return file, info.Size(), err
	}}
}

// Options adjust Load. The zero value is ready for use.
type Options struct {
	// JDK is the release whose classes a multi-release jar gives. With 0 it
	// is the newest that package classfile knows.
	JDK int
	// IncludeLibraries takes the libraries nested in an archive for its own code.
	IncludeLibraries bool
}

// A Class is a parsed class and where it was found.
type Class struct {
	*classfile.Class
	// Origin names the class file, as in "app.jar!/com/acme/Book.class".
	Origin  string
	Library bool
}

// A Path is what Load found.
type Path struct {
	// Classes have distinct names and are ordered by them. Module
	// descriptors are left out.
	Classes []Class
	// Results has an entry for each source.
	Results []Result
	// Diagnostics tell of the parts of sources that were skipped.
	Diagnostics []diag.Diagnostic
}

// A Result says what one source gave.
type Result struct {
	// Classes counts the classes read, also those that others hide.
	Classes int
	// Err says why there are none, unless the source just has no class files.
	Err error
}

// Load reads the sources in parallel. It fails only when ctx ends.
func Load(ctx context.Context, sources []Source, options Options) (*Path, error) {
	options.JDK = cmp.Or(options.JDK, classfile.NewestRelease)
	l := &loader{ctx: ctx, Options: options}
	hauls := make([]haul, len(sources))
	path := &Path{Results: make([]Result, len(sources))}
	parallel.For(ctx, len(sources), func(i int) { path.Results[i].Err = l.source(sources[i], &hauls[i]) })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for i, h := range hauls {
		result := &path.Results[i]
		if result.Classes = len(h.classes); result.Classes == 0 && len(h.diagnostics) > 0 {
			result.Err = fmt.Errorf("no class in it could be read; the first problem is %s", h.diagnostics[0])
		}
		path.Diagnostics = append(path.Diagnostics, h.diagnostics...)
		path.Diagnostics = append(path.Diagnostics, tooNew(sources[i].Name, h.classes)...)
		path.Classes = append(path.Classes, h.classes...)
	}
	path.dropDuplicates(options.JDK)
	return path, nil
}

type loader struct {
	ctx context.Context
	Options
}

// A haul is what one source, or a part of it, gave.
type haul struct {
	classes     []Class
	diagnostics []diag.Diagnostic
}

func (h *haul) skip(name string, err error) {
	h.diagnostics = append(h.diagnostics, diag.Diagnostic{File: name, Message: err.Error(), Skipped: 1})
}

func (h *haul) add(other haul) {
	h.classes = append(h.classes, other.classes...)
	h.diagnostics = append(h.diagnostics, other.diagnostics...)
}

func (l *loader) source(s Source, into *haul) error {
	file, size, err := s.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	if s.Archive {
		return l.archive(archive{name: s.Name, library: s.Library, budget: newBudget(size)}, file, size, into)
	}
	return l.class(s.Name, s.Library, wholeFile(file, size), into)
}

func (l *loader) class(origin string, library bool, c content, into *haul) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	if err := c.read(buffer, maxClassBytes); err != nil {
		return err
	}
	class, err := classfile.Parse(buffer.Bytes())
	if err != nil {
		return fmt.Errorf("%w; compile or copy it again", err)
	}
	if !class.Access.Has(classfile.Module) || class.Super != "" {
		into.classes = append(into.classes, Class{Class: class, Origin: origin, Library: library})
	}
	return nil
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func tooNew(source string, classes []Class) []diag.Diagnostic {
	i := slices.IndexFunc(classes, func(c Class) bool { return c.Major > classfile.NewestMajor })
	if i < 0 {
		return nil
	}
	return []diag.Diagnostic{{File: source, Message: fmt.Sprintf(
		"class file version %d (Java %d) is newer than this program knows; it was read like version %d",
		classes[i].Major, classes[i].Release(), classfile.NewestMajor)}}
}
