package advisor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/codefacts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/diag"
)

var codeSubjects = codefacts.Subjects

// codeEvidence is nil without code.
type codeEvidence = *codefacts.Code

const ballastPerClass, maxBallast = 16 << 10, 128 << 20

// readCode loads the classes and fills report.Code.
func (a *Analysis) readCode(ctx context.Context, files []input.File) (reading, error) {
	if len(files) == 0 {
		return reading{}, nil
	}
	libraries, err := input.Expand(ctx, a.options.Classpath, nil, &a.options.Progress.Meter)
	if err != nil {
		return reading{}, fmt.Errorf("--classpath: %w", err)
	}
	defer libraries.Close()
	sources := slices.Concat(classSources(files, a.isDependency), classSources(libraries.Files, func(input.File) bool { return true }))
	path, err := classpath.Load(ctx, sources, classpath.Options{JDK: a.facts.JDK, IncludeLibraries: a.options.Libraries})
	if err != nil {
		return reading{}, err
	}
	a.ballast = make([]byte, min(len(path.Classes)*ballastPerClass, maxBallast))
	linked, err := program.New(ctx, path.Classes)
	if err != nil {
		return reading{}, err
	}
	a.code = &codefacts.Code{Program: linked, Scan: &a.facts}
	r := reading{diagnostics: slices.Concat(libraries.Diagnostics, path.Diagnostics, linked.Diagnostics), empty: map[string]error{}}
	for i, result := range path.Results {
		if result.Err != nil {
			r.diagnostics = append(r.diagnostics, diag.Diagnostic{File: sources[i].Name, Message: result.Err.Error(), Skipped: 1})
		}
		if i >= len(files) {
			continue
		}
		// One damaged class among others is skipped, as it would be in a folder.
		if result.Classes == 0 && (files[i].Kind == input.Archive || len(path.Classes) == 0) {
			r.empty[files[i].Name] = cmp.Or(result.Err, errNoClasses)
		} else if !slices.Contains(a.report.Code.Inputs, files[i].Argument) {
			a.report.Code.Inputs = append(a.report.Code.Inputs, files[i].Argument)
		}
	}
	a.countClasses(path.Classes)
	return r, nil
}

var errNoClasses = errors.New("holds no classes; give the jar of compiled code, not that of its sources or documentation")

// isDependency knows the libraries of a war or a Spring Boot jar that was unpacked.
func (a *Analysis) isDependency(file input.File) bool {
	return !a.options.Libraries && classpath.InLibraryFolder(filepath.ToSlash(strings.TrimPrefix(file.Name, file.Argument)))
}

func classSources(files []input.File, library func(input.File) bool) (sources []classpath.Source) {
	for _, file := range files {
		if file.Kind != input.Text {
			open := func() (classpath.File, int64, error) { return file.OpenAt() }
			sources = append(sources, classpath.Source{Name: file.Name, Archive: file.Kind == input.Archive, Library: library(file), Open: open})
		}
	}
	return sources
}

func (a *Analysis) countClasses(classes []classpath.Class) {
	code := &a.report.Code
	code.Classes = len(classes)
	for _, class := range classes {
		if class.Library {
			code.LibraryClasses++
		} else {
			code.Java = max(code.Java, class.Release())
		}
	}
}

// codeBatches offers the code to rules, after runs and profiles are prepared.
func (a *Analysis) codeBatches() []facts.Batch {
	if a.code == nil {
		return nil
	}
	return a.code.Batches()
}
