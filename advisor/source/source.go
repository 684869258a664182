// Package source finds the file in a repository that a class was compiled from.
//
// A class file gives only a package and a file name. Names from a class never
// become a path: they are looked up among the files found under the roots, and
// links are not followed.
package source

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// maxFileSize bounds a source file that is read.
const maxFileSize = 8 * units.MiB

// A Tree is the source files under some roots. They are listed on first use.
// It is for one goroutine.
type Tree struct {
	// base is the folder that paths are relative to.
	base   string
	byName func() map[string][]*file
}

type file struct {
	absolute string
	lines    func() []string
	// folder is the package that it declares, as a path.
	folder func() string
}

// New returns the tree under the roots. With none, it takes the repository
// around the working folder, or the working folder itself if it has "src".
func New(roots []string) (*Tree, error) {
	working, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	var absolute []string
	for _, root := range roots {
		real, err := realPath(root)
		if info, _ := os.Stat(real); err != nil || info == nil || !info.IsDir() {
			return nil, fmt.Errorf("source root %s is not a folder", root)
		}
		absolute = append(absolute, real)
	}
	if working, err = realPath(working); err != nil {
		return nil, err
	}
	base, inRepository := repositoryAround(working)
	switch {
	case len(roots) == 0 && (inRepository || exists(filepath.Join(base, "src"))):
		absolute = []string{base}
	case len(roots) > 0 && relative(base, absolute[0]) == "":
		base, _ = repositoryAround(absolute[0])
	}
	return &Tree{base: base, byName: sync.OnceValue(func() map[string][]*file { return list(absolute) })}, nil
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// repositoryAround returns the top of the repository, else the folder itself.
func repositoryAround(folder string) (string, bool) {
	for top := folder; ; top = filepath.Dir(top) {
		if exists(filepath.Join(top, ".git")) {
			return top, true
		}
		if top == filepath.Dir(top) {
			return folder, false
		}
	}
}

// relative returns the slash-separated path from base, or "" for one outside it.
func relative(base, name string) string {
	if rel, err := filepath.Rel(base, name); err == nil && filepath.IsLocal(rel) {
		return filepath.ToSlash(rel)
	}
	return ""
}

var extensions = []string{".java", ".kt", ".kts", ".scala", ".groovy"}

func list(roots []string) map[string][]*file {
	byName := map[string][]*file{}
	for _, root := range roots {
		// A folder that cannot be read only means that its sources are not found.
		_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || name == root:
			case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
				return filepath.SkipDir
			case entry.Type().IsRegular() && slices.Contains(extensions, filepath.Ext(name)):
				if !slices.ContainsFunc(byName[entry.Name()], func(f *file) bool { return f.absolute == name }) {
					byName[entry.Name()] = append(byName[entry.Name()], newFile(name))
				}
			}
			return nil
		})
	}
	return byName
}

func newFile(name string) *file {
	f := &file{absolute: name}
	f.lines = sync.OnceValue(func() []string { return readLines(name) })
	f.folder = sync.OnceValue(func() string { return declaredFolder(f.lines()) })
	return f
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")

func readLines(name string) []string {
	if info, err := os.Stat(name); err != nil || info.Size() > maxFileSize {
		return nil
	}
	content, _ := os.ReadFile(name)
	return strings.Split(lineEnds.Replace(strings.ToValidUTF8(string(content), "\ufffd")), "\n")
}

var packageClause = regexp.MustCompile("^\\s*package\\s+([\\pL\\pN_$.`]+)\\s*(?:[;{:]|//|/\\*|$)")

// declaredFolder joins the package clauses, of which Scala allows several.
func declaredFolder(lines []string) string {
	var parts []string
	for _, line := range lines {
		if strings.HasPrefix(line, "import ") {
			break
		}
		if strings.Contains(line, "package") {
			if clause := packageClause.FindStringSubmatch(line); clause != nil {
				parts = append(parts, strings.Split(strings.ReplaceAll(clause[1], "`", ""), ".")...)
			}
		}
	}
	return path.Clean(path.Join(parts...))
}

// Resolve gives a location in code its real path and an excerpt, if its source
// is found, and a location in a log its path, if that is in the repository.
func (t *Tree) Resolve(at *report.Location) {
	if at.Class == "" {
		if real, err := realPath(at.File); at.File != "" && err == nil {
			at.Path = relative(t.base, real)
		}
		return
	}
	f := t.find(at.File, at.Origin)
	// A line past the end means that the class was built from another version.
	if f == nil || at.Line > len(f.lines()) {
		return
	}
	at.File = f.absolute
	if at.Path = relative(t.base, f.absolute); at.Path != "" {
		at.File = at.Path
	}
	for number := max(at.Line-1, 1); number <= at.Line; number++ {
		if text := f.lines()[number-1]; number == at.Line || strings.TrimSpace(text) != "" {
			at.Excerpt = append(at.Excerpt, report.Line{Number: number, Text: text})
		}
	}
}

// find returns nil when several files fit equally: a wrong path is worse than none.
func (t *Tree) find(packagePath, origin string) *file {
	folder := path.Dir(packagePath)
	var fits []*file
	for _, f := range t.byName()[path.Base(packagePath)] {
		if declared := f.folder(); declared == folder || strings.HasSuffix(f.absolute, ".scala") && strings.HasPrefix(folder, declared+"/") {
			fits = append(fits, f)
		}
	}
	if len(fits) > 1 {
		fits = nearest(fits, origin)
	}
	if len(fits) != 1 {
		return nil
	}
	return fits[0]
}
