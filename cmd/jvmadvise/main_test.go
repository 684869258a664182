package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the generated docs and the expected outputs")

// repository is the top of the project.
var repository, _ = filepath.Abs("../..")

// TestMain puts this binary on PATH as jvmadvise.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"jvmadvise": main})
}

// TestScripts runs the transcripts in testdata/script. In them, "status N ARGS"
// runs jvmadvise and requires that exit status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repository)
			return os.CopyFS(filepath.Join(env.WorkDir, "demo"), os.DirFS(filepath.Join(repository, "testdata/demo")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec("jvmadvise", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
