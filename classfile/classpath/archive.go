package classpath

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/jvmadvise/jvmadvise/classfile/internal/parallel"
	"github.com/jvmadvise/jvmadvise/diag"
)

// An archive is a zip file being read, perhaps inside others.
type archive struct {
	name    string
	library bool
	depth   int
	budget  *budget
}

const memberSeparator = "!/"

func (a archive) member(f *zip.File) string { return a.name + memberSeparator + f.Name }

func (l *loader) archive(a archive, r io.ReaderAt, size int64, into *haul) error {
	z, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // Nothing is extracted.
		return fmt.Errorf("the archive is damaged or cut short (%w); copy or build it again", err)
	}
	classes := l.classMembers(z)
	l.classes(a, classes, into)
	// An archive of nothing but archives is a bundle, and they are its code.
	hasCode := len(classes) > 0
	for _, f := range z.File {
		if isArchive(f.Name) && !isFork(f.Name) {
			library := a.library || !l.IncludeLibraries && isLibrary(f.Name, hasCode)
			if err := l.nested(archive{a.member(f), library, a.depth + 1, a.budget}, r, f, into); err != nil {
				into.skip(a.member(f), err)
			}
		}
	}
	return nil
}

func (l *loader) classes(a archive, files []*zip.File, into *haul) {
	for i, f := range files {
		if err := a.budget.spend(min(f.UncompressedSize64, maxClassBytes)); err != nil {
			into.diagnostics = append(into.diagnostics, diag.Diagnostic{File: a.name, Message: err.Error(), Skipped: len(files) - i})
			files = files[:i]
			break
		}
	}
	hauls := make([]haul, len(files))
	parallel.For(l.ctx, len(files), func(i int) {
		origin := a.member(files[i])
		if err := l.class(origin, a.library, memberOf(files[i]), &hauls[i]); err != nil {
			hauls[i].skip(origin, err)
		}
	})
	for _, h := range hauls {
		into.add(h)
	}
}

func (l *loader) nested(a archive, outer io.ReaderAt, f *zip.File, into *haul) error {
	if a.depth > maxNesting {
		return errTooDeep
	}
	if err := a.budget.spend(max(f.UncompressedSize64, minArchiveCost)); err != nil {
		return err
	}
	// Spring Boot stores its libraries, so that they can be read in place.
	if start, err := f.DataOffset(); err == nil && f.Method == zip.Store {
		size := int64(f.UncompressedSize64)
		return l.archive(a, io.NewSectionReader(outer, start, size), size, into)
	}
	var data bytes.Buffer
	if err := memberOf(f).read(&data, maxNestedArchiveBytes); err != nil {
		return err
	}
	return l.archive(a, bytes.NewReader(data.Bytes()), int64(data.Len()), into)
}

func isArchive(member string) bool {
	switch strings.ToLower(path.Ext(member)) {
	case ".jar", ".war", ".ear", ".jmod":
		return true
	}
	return false
}

// isLibrary tells a dependency from a module of the application, such as the
// war in an ear: it lies beside classes, in a folder such as WEB-INF/lib, or
// in the lib folder of an ear.
func isLibrary(member string, besideClasses bool) bool {
	return besideClasses || InLibraryFolder(member) || path.Dir(member) == "lib"
}

// InLibraryFolder reports whether a path with slashes names a file in a folder
// such as WEB-INF/lib, WEB-INF/lib-provided or BOOT-INF/lib.
func InLibraryFolder(name string) bool { return strings.Contains(name, "-INF/lib") }

// isFork reports whether a member is the metadata that macOS adds for a file.
func isFork(member string) bool { return strings.HasPrefix(path.Base(member), "._") }
