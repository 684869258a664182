package source

import (
	"path/filepath"
	"slices"
	"strings"
)

// nearest narrows the files that declare the same class, as in a multi-module
// build, to those most likely to have been compiled into origin.
func nearest(files []*file, origin string) []*file {
	container, _, _ := strings.Cut(origin, "!/")
	if real, err := realPath(container); err == nil {
		container = real
	} else if absolute, err := filepath.Abs(container); err == nil {
		container = absolute
	}
	built := segments(container)
	isTest := slices.Contains(built, "test-classes") || slices.Contains(built, "test")
	for _, merit := range []func(source []string) int{
		// A copy in a build folder lies nearest of all, and is not in the repository.
		func(source []string) int { return count(slices.Contains(source, "src")) },
		func(source []string) int { return sharedPrefix(source, built) },
		// A jar that was moved out of its module is usually named after it.
		func(source []string) int { return moduleInName(source, filepath.Base(container)) },
		func(source []string) int { return count(slices.Contains(source, "test") == isTest) },
	} {
		files = best(files, merit)
	}
	return files
}

func best(files []*file, merit func(source []string) int) []*file {
	var kept []*file
	most := 0
	for _, f := range files {
		if m := merit(segments(f.absolute)); m > most {
			kept, most = []*file{f}, m
		} else if m == most {
			kept = append(kept, f)
		}
	}
	return kept
}

func segments(name string) []string { return strings.Split(filepath.ToSlash(name), "/") }

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func sharedPrefix(a, b []string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// moduleInName is the length of the module's name, the folder above "src", if
// the archive's name holds it.
func moduleInName(source []string, archive string) int {
	for i := len(source) - 1; i > 0; i-- {
		if source[i] == "src" && strings.Contains(archive, source[i-1]) {
			return len(source[i-1])
		}
	}
	return 0
}
