package jit_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
	"github.com/jvmadvise/jvmadvise/profile/jit"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

func ExampleReadLog() {
	p, _, _ := jit.ReadLog("jit.xml", fixture.Open("dispatch.xml.gz"))
	for _, call := range p.JIT.Calls {
		if call.Megamorphic() {
			fmt.Println(call.Site.Method, call.Site.Method.Descriptor, call.Site.BCI, "calls", call.Callee, "on", call.Receivers[0].Class, "and others")
		}
	}
	// Output: Dispatch.mixed ([Lplanted/Dispatch$Shape;)J 28 calls Dispatch$Shape.area on planted.Dispatch$Square and others
}

func callIn(p *model.Profile, caller, callee string) model.Call {
	for _, call := range p.JIT.Calls {
		if call.Site.Method.Name == caller && call.Callee.Name == callee {
			return call
		}
	}
	return model.Call{}
}

func TestLog(t *testing.T) {
	for name, jdk := range map[string]int{"dispatch-8.xml.gz": 8, "dispatch.xml.gz": 17} {
		p, diagnostics, _ := jit.ReadLog(name, fixture.Open(name))
		if len(diagnostics) > 0 || p.Process.JDK != jdk || p.Process.PID == 0 || p.Origin.IsZero() {
			t.Errorf("%s: %+v, %v", name, p.Process, diagnostics)
		}
		mixed, alike := callIn(p, "mixed", "area"), callIn(p, "alike", "area")
		if !mixed.Megamorphic() || mixed.Site.Method.Class != "planted.Dispatch" || alike.Virtual || len(alike.Receivers) != 1 {
			t.Errorf("%s: mixed %+v, alike %+v", name, mixed, alike)
		}
		if strings.Contains(fmt.Sprint(p.Process), "hunter2") {
			t.Errorf("%s: a system property was kept", name)
		}
	}
}

// TestKilled cuts the log where a killed JVM leaves it, and reads the compiler's own file too.
func TestKilled(t *testing.T) {
	own, threads, _ := bytes.Cut(fixture.Bytes("dispatch.xml.gz"), []byte("<compilation_log"))
	p, diagnostics, _ := jit.ReadLog("jit.xml", bytes.NewReader(own[:len(own)-200]))
	if len(diagnostics) != 1 || !strings.Contains(diagnostics[0].Message, "hs_c") || len(p.JIT.Compilations) == 0 {
		t.Errorf("%d compilations, %v", len(p.JIT.Compilations), diagnostics)
	}
	_, threads, _ = bytes.Cut(threads, []byte("\n"))
	thread, _, _ := jit.ReadLog("hs_c1_pid1.log", bytes.NewReader(threads))
	if mixed := callIn(thread, "mixed", "area"); !jit.SniffLog(threads) || !mixed.Megamorphic() || thread.Process.PID != p.Process.PID {
		t.Errorf("from the thread's file: %+v", mixed)
	}
}

func TestText(t *testing.T) {
	for _, name := range []string{"console-8.txt.gz", "console-25.txt.gz"} {
		p, _, _ := jit.ReadText(name, fixture.Open(name))
		convert, alike := callIn(p, "total", "convert"), callIn(p, "alike", "area")
		if convert.Failure != "hot method too big" || p.JIT.CodeBytes[*convert.Callee] <= 325 {
			t.Errorf("%s: convert is %+v", name, convert)
		}
		if len(alike.Receivers) != 1 || alike.Receivers[0].Class != "planted.Dispatch$Square" || alike.Site.BCI != 28 {
			t.Errorf("%s: alike is %+v", name, alike)
		}
		osr := func(c model.Compilation) bool { return c.OSR && c.Tier == model.TopTier && c.Method.Name == "mixed" }
		if !slices.ContainsFunc(p.JIT.Compilations, osr) || len(p.JIT.Deoptimizations) < 10 {
			t.Errorf("%s: %d compilations, %d deoptimisations", name, len(p.JIT.Compilations), len(p.JIT.Deoptimizations))
		}
	}
}

func TestTextWithoutTiers(t *testing.T) {
	p, _, _ := jit.ReadText("out", strings.NewReader(`     69    5 %           a.B::total @ 4 (31 bytes)
                            @ 17   a.B::small (5 bytes)   inline (hot)
                              @ 2   a.B::convert (380 bytes)   hot method too big
`))
	if call := callIn(p, "small", "convert"); call.Site.BCI != 2 || p.JIT.Compilations[0].Tier != model.TopTier {
		t.Errorf("got %+v", p.JIT)
	}
}

func TestCodeCacheFull(t *testing.T) {
	text, _, _ := jit.ReadText("out", strings.NewReader("[0.596s][warning][codecache] CodeCache is full. Compiler has been disabled.\n"))
	log, _, _ := jit.ReadLog("xml", strings.NewReader("<code_cache_full total_blobs='709' nmethods='443' adapters='195' free_code_cache='2304' stamp='0.596'/>\n"))
	if text.JIT.CodeCache.Full != 1 || log.JIT.CodeCache.Full != 1 {
		t.Errorf("got %+v and %+v", text.JIT.CodeCache, log.JIT.CodeCache)
	}
}
