// Package classtest finds, loads and assembles the classes that tests read.
package classtest

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile/classpath"
)

// Load reads archives, and fails the test if any part of them is skipped.
func Load(t testing.TB, archives ...string) []classpath.Class {
	t.Helper()
	var sources []classpath.Source
	for _, name := range archives {
		sources = append(sources, classpath.FileSource(name))
	}
	path, err := classpath.Load(t.Context(), sources, classpath.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, result := range path.Results {
		if result.Err != nil {
			t.Fatalf("%s: %v", archives[i], result.Err)
		}
	}
	for _, d := range path.Diagnostics {
		t.Error(d)
	}
	return path.Classes
}

// JDK returns the path of a file in the JDK of a release, which is in $JDKS.
func JDK(t testing.TB, release int, file string) string {
	t.Helper()
	home := filepath.Join(os.Getenv("JDKS"), strconv.Itoa(release))
	// A conda environment keeps the JDK below its root.
	for _, name := range []string{filepath.Join(home, "lib", "jvm", file), filepath.Join(home, file)} {
		if _, err := os.Stat(name); err == nil {
			return name
		}
	}
	t.Fatalf("%s has no %s; set JDKS to a folder that holds JDK %d as %[3]d/", home, file, release)
	return ""
}
