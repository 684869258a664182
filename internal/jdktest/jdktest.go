// Package jdktest finds the JDKs for the tests tagged jvm. JDK N is $JDKS/N; a
// test fails, and does not skip, when one is missing.
package jdktest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

// Tool returns the path of a program such as java or jfr.
func Tool(t testing.TB, jdk int, name string) string {
	t.Helper()
	path, err := exec.LookPath(filepath.Join(os.Getenv("JDKS"), strconv.Itoa(jdk), "bin", name))
	if err != nil {
		t.Fatalf("JDK %d must be in $JDKS/%[1]d: %v", jdk, err)
	}
	return path
}

// Start runs java -version with the options, in an empty folder and environment.
// It returns what the JVM printed, and whether it started.
func Start(t testing.TB, jdk int, options ...string) (output string, started bool) {
	t.Helper()
	cmd := exec.Command(Tool(t, jdk, "java"), slices.Concat(options, []string{"-version"})...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{}
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), err == nil
}
