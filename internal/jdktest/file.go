package jdktest

import (
	"os"
	"path/filepath"
	"testing"
)

// File returns the path of a file of a JDK, such as jmods/java.base.jmod.
func File(t testing.TB, jdk int, name string) string {
	t.Helper()
	// A conda environment only links to the tools of the JDK that it holds.
	java, err := filepath.EvalSymlinks(Tool(t, jdk, "java"))
	path := filepath.Join(java, "..", "..", name)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		t.Fatalf("JDK %d has no %s: %v", jdk, name, err)
	}
	return path
}
