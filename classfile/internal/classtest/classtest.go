// Package classtest loads and assembles the classes that tests read.
package classtest

import (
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
