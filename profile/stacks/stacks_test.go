package stacks_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/profile/stacks"
)

func ExampleReadCollapsed() {
	p, _, _ := stacks.ReadCollapsed("cpu.txt", strings.NewReader("com/acme/Main.main_[0];com/acme/Book.total_[i] 42\n"))
	sample := p.Samples[model.CPU].Tallies[0]
	fmt.Println(sample.Count, sample.Stack.Frames[0].Method, sample.Stack.Frames[0].Kind == model.Inlined)
	// Output: 42 Book.total true
}

func TestFrames(t *testing.T) {
	for _, c := range []struct {
		text, class, name string
		kind              model.FrameKind
	}{
		{"java/util/HashMap.get_[j]", "java.util.HashMap", "get", model.Java},
		{"Main.run_[0]", "Main", "run", model.Interpreted},
		{"com.acme.Book.total(I)J", "com.acme.Book", "total", model.Java},
		{"com/acme/Book.total:88_[i]", "com.acme.Book", "total", model.Inlined},
		{"Lcom/acme/Book:::total_[j]", "com.acme.Book", "total", model.Java},
		{"long com.acme.Book.total(int, java.lang.String)", "com.acme.Book", "total", model.Java},
		{"com/acme/Book$$Lambda.0x00007f01.run", "com.acme.Book$$Lambda", "run", model.Java},
		{"JavaThread::run", "", "JavaThread::run", model.Native},
		{"memcpy.isra.0", "", "memcpy.isra.0", model.Native},
		{"/usr/lib/libc.so.6", "", "libc.so.6", model.Native},
		{"tcp_sendmsg_[k]", "", "tcp_sendmsg", model.Kernel},
		{"[not_walkable_Java]", "", "[unknown]", model.Unresolved},
	} {
		p, _, err := stacks.ReadCollapsed("cpu.txt", strings.NewReader(c.text+";leaf 1"))
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Samples[model.CPU].Tallies[0].Stack.Frames[1]; got.Method.Class != c.class || got.Method.Name != c.name || got.Kind != c.kind {
			t.Errorf("%s: got %#v of kind %d", c.text, *got.Method, got.Kind)
		}
	}
}

func TestWhatWasSampled(t *testing.T) {
	cpu, _, _ := stacks.ReadCollapsed("a", fixture.Open("cpu.collapsed"))
	allocation, _, _ := stacks.ReadCollapsed("b", fixture.Open("allocation.collapsed"))
	if cpu.Samples[model.CPU].Count() != 1120 || allocation.Samples[model.CPU].Count() != 0 || allocation.Samples[model.Allocation].Tallies[0].Class != "byte[]" {
		t.Errorf("got %+v and %+v", cpu.Samples, allocation.Samples)
	}
	if outermost := cpu.Samples[model.CPU].Tallies[0].Stack.Frames[3:]; len(outermost) != 1 {
		t.Errorf("the thread's name was kept: %v", outermost)
	}
	if _, _, err := stacks.ReadCollapsed("c", strings.NewReader("a/B.run;java.lang.Object_[i] 5\n")); err == nil {
		t.Error("a profile of locks passed for something else")
	}
}

func TestMapNamesAsPerfDoes(t *testing.T) {
	java := func(p *model.Profile) (names []string) {
		for _, sample := range p.Samples[model.CPU].Tallies {
			for _, frame := range sample.Stack.Frames {
				if frame.Method.Class != "" {
					names = append(names, fmt.Sprint(frame.Method.Class, frame.Method.Name, sample.Count))
				}
			}
		}
		return names
	}
	perfMap, _ := stacks.ReadMap("map", fixture.Open("whole.map.gz"))
	byPerf, _, _ := stacks.ReadScript("a", fixture.Open("whole.perf.gz"))
	byUs, diagnostics, _ := stacks.ReadScript("b", fixture.Open("whole-unmapped.perf.gz"), perfMap)
	if want := java(byPerf); len(want) == 0 || !slices.Equal(java(byUs), want) || len(diagnostics) > 0 {
		t.Errorf("got %v, want %v; %v", java(byUs), want, diagnostics)
	}
	if got, want := byPerf.Samples[model.CPU].Count(), strings.Count(string(fixture.Bytes("whole.perf.gz")), "cpu-clock:"); got != int64(want) {
		t.Errorf("got %d samples, want %d", got, want)
	}
}
