package report

import (
	"slices"
	"testing"
)

func TestRunNames(t *testing.T) {
	run := func(stream string, files ...string) Run { return Run{Files: files, Stream: stream} }
	for _, test := range []struct {
		runs []Run
		want []string
	}{
		{[]Run{run("", "logs/gc.log", "logs/gc.log.1")}, []string{"gc.log +1"}},
		{[]Run{run("", "logs/pod-a/gc.log"), run("", "logs/pod-b/gc.log")}, []string{"pod-a/gc.log", "pod-b/gc.log"}},
		{[]Run{run("", "gc.log"), run("", "old.log", "gc.log")}, []string{"gc.log #1", "old.log +1"}},
		{[]Run{run("pod/a", "all.log"), run("pod/b", "all.log")}, []string{"all.log (pod:a)", "all.log (pod:b)"}},
		{[]Run{run("")}, []string{"--jvm-options"}},
	} {
		if got := (&Report{Runs: test.runs}).RunNames(); !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
