package gclog

import (
	"strings"
	"testing"
)

// FuzzRead holds that nothing panics, and that any two files give runs that keep the model's promises.
func FuzzRead(f *testing.F) {
	for i, trap := range traps {
		f.Add(trap.log, traps[(i+1)%len(traps)].log)
	}
	for _, name := range recordings(f, recordedFolder) {
		text := recorded(f, name)
		f.Add(text[len(text)/2:][:min(1000, len(text)/2)], "")
	}
	for _, prefix := range []string{"[pod/a/b] ", wrapperTime + " stdout P ", "Mar  2 10:15:00 node1 java[812]: ", `{"log":"`} {
		f.Add(prefix+strings.TrimSpace(uptime(jvm{}, 0))+`"}`, safepoints(jvm{}, 0))
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		result, err := read(t.Context(), []Source{source("gc.log", a), source("gc.log.1", b)}, 2<<10)
		if err != nil || len(result.Runs) == 0 && len(result.Refused) != 2 {
			t.Fatalf("got %+v and %v", result, err)
		}
		for _, run := range result.Runs {
			checkOrder(t, run)
			for p := range run.Pauses.All() {
				if p.Duration < 0 || int(p.Place.File) >= len(run.Files) {
					t.Errorf("impossible pause: %+v", *p)
				}
			}
		}
	})
}
