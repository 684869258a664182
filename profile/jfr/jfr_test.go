package jfr_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
	"github.com/jvmadvise/jvmadvise/profile/jfr"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

func ExampleRead() {
	p, _, err := jfr.Read("allocation.jfr", fixture.Open("allocation.jfr.gz"))
	if err != nil {
		panic(err)
	}
	most := slices.MaxFunc(p.Samples[model.Allocation].Tallies, func(a, b model.Sample) int { return cmp.Compare(a.Weight, b.Weight) })
	frame := most.Stack.Frames[0]
	fmt.Println("JDK", p.Process.JDK, p.Run.JVM.Collector)
	fmt.Println(most.Class, "in", frame.Method, "line", frame.Line)
	// Output:
	// JDK 21 Parallel
	// byte[] in Allocation.frame line 10
}

func read(t *testing.T, content []byte) (*model.Profile, int) {
	t.Helper()
	p, diagnostics, err := jfr.Read("app.jfr", bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return p, len(diagnostics)
}

// TestAgreesWithLog holds each recorded pause against the same JVM's GC log.
func TestAgreesWithLog(t *testing.T) {
	for _, name := range []string{"allocation", "cms", "g1"} {
		t.Run(name, func(t *testing.T) {
			p, _ := read(t, fixture.Bytes(name+".jfr.gz"))
			open := func() (io.ReadCloser, error) { return io.NopCloser(fixture.Open(name + ".log.gz")), nil }
			result, err := gclog.Read(t.Context(), []gclog.Source{{Name: name, Open: open}})
			if err != nil {
				t.Fatal(err)
			}
			log := result.Runs[0]
			during := log.Pauses.From(func(pause *event.Pause) bool { return pause.Start > p.First })
			logged, recorded := slices.Collect(during.All()), slices.Collect(p.Run.Pauses.All())
			if p.Run.JVM.Collector != log.JVM.Collector || len(recorded) != len(logged) || len(logged) == 0 {
				t.Fatalf("recorded %d pauses of %s, logged %d of %s", len(recorded), p.Run.JVM.Collector, len(logged), log.JVM.Collector)
			}
			for i, got := range recorded {
				want := logged[i]
				const flags = event.ConcurrentModeFailure | event.EvacuationFailure | event.StartsCycle
				heapDiffers := got.Heap.After.Known() && max(got.Heap.After, want.Heap.After)-min(got.Heap.After, want.Heap.After) > 1024
				if got.Kind != want.Kind || got.Flags&flags != want.Flags&flags || heapDiffers || (got.Start-want.Start).Abs() > 20*time.Millisecond {
					t.Errorf("pause %d:\nrecorded %+v\nlogged   %+v", i, *got, *want)
				}
			}
		})
	}
}

func TestConcurrentCollector(t *testing.T) {
	p, _ := read(t, fixture.Bytes("zgc.jfr.gz"))
	run := p.Run
	if run.JVM.Collector != event.ZGC || run.JVM.Generational || !run.Logged.Stalls || run.Cycles.Len() == 0 || run.Pauses.Len() < 3*run.Cycles.Len() {
		t.Errorf("got %+v with %d cycles and %d pauses", run.JVM, run.Cycles.Len(), run.Pauses.Len())
	}
	for cycle := range run.Cycles.All() {
		if !cycle.Heap.After.Known() || cycle.Cause == 0 {
			t.Errorf("cycle lacks its heap or cause: %+v", cycle)
		}
	}
}

func TestKeepsOnlyJVMOptions(t *testing.T) {
	p, _ := read(t, fixture.Bytes("allocation.jfr.gz"))
	if options := strings.Join(p.Run.JVM.Options, " "); !strings.Contains(options, "-Xmx512m") || strings.Contains(options, "hunter2") {
		t.Errorf("got %s", options)
	}
}

// series repeats a chunk, each time beginning a tick later.
func series(chunk []byte, n int) (all []byte) {
	const startTicks = 48
	for i := range n {
		all = append(all, chunk...)
		binary.BigEndian.PutUint64(all[i*len(chunk)+startTicks:], binary.BigEndian.Uint64(chunk[startTicks:])+uint64(i))
	}
	return all
}

func TestChunksAddUpAndCountOnce(t *testing.T) {
	content := fixture.Bytes("dispatch.jfr.gz")
	one, _ := read(t, content)
	two, lost := read(t, slices.Concat(content, series(content, 2)))
	first, both := &one.Samples[model.CPU], &two.Samples[model.CPU]
	if lost != 0 || both.Count() != 2*first.Count() || len(both.Tallies) != len(first.Tallies) {
		t.Errorf("%d samples in %d tallies became %d in %d", first.Count(), len(first.Tallies), both.Count(), len(both.Tallies))
	}
}

func TestCutShort(t *testing.T) {
	content := fixture.Bytes("steady.jfr.gz")
	whole, _ := read(t, content)
	// The last flushes go, and with them the metadata that the header points to.
	cut, lost := read(t, content[:len(content)-3000])
	if got, all := cut.Samples[model.CPU].Count(), whole.Samples[model.CPU].Count(); lost != 1 || cut.Run.Unread == 0 || got == 0 || got > all {
		t.Errorf("%d of %d samples, with %d diagnostics", got, all, lost)
	}
	for _, tail := range []string{"FLR", "FLR\x00" + strings.Repeat("\x00", 100), strings.Repeat("x", 100)} {
		if p, lost := read(t, append(slices.Clone(content), tail...)); lost != 1 || !maps.Equal(p.Events, whole.Events) {
			t.Errorf("after %.4q: %d diagnostics, or events lost", tail, lost)
		}
	}
}

func TestRefuses(t *testing.T) {
	content := fixture.Bytes("contention.jfr.gz")
	patched := func(offset int, value uint64) []byte {
		changed := slices.Clone(content)
		binary.BigEndian.PutUint64(changed[offset:], value)
		return changed
	}
	const size, metadata, duration, startTicks = 8, 24, 40, 48
	for _, c := range []struct {
		want    string
		content []byte
	}{
		{"ends within a header", content[:30]},
		{"not yet written", patched(metadata, 0)},
		{"header is damaged, or its chunk of 1 TiB is over the limit of 1 GiB", patched(size, 1<<40)},
		{"header is damaged", patched(duration, math.MaxInt64)},
		{"header is damaged", patched(startTicks, 1<<63)},
		{"format 0.9", patched(0, 0x464c5200_0000_0009)},
	} {
		if _, _, err := jfr.Read("app.jfr", bytes.NewReader(c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// FuzzRead overwrites parts of a real recording, since one is too large to mutate whole.
func FuzzRead(f *testing.F) {
	content := fixture.Bytes("traps.jfr.gz")
	f.Add(uint32(70), []byte{0xff, 0xff, 0xff}, uint32(len(content)))
	f.Add(uint32(100_000), []byte{0}, uint32(len(content)-500))
	f.Fuzz(func(_ *testing.T, offset uint32, patch []byte, length uint32) {
		changed := slices.Clone(content)
		copy(changed[int(offset)%len(changed):], patch)
		_, _, _ = jfr.Read("app.jfr", bytes.NewReader(changed[:min(int(length), len(changed))]))
	})
}

// BenchmarkRead reads 100 copies of a recording, or the one in $RECORDING. Its floor is a checksum of the bytes.
func BenchmarkRead(b *testing.B) {
	content := series(fixture.Bytes("dispatch.jfr.gz"), 100)
	if name := os.Getenv("RECORDING"); name != "" {
		content, _ = os.ReadFile(name)
	}
	start := time.Now()
	adler32.Checksum(content)
	floor := time.Since(start)
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		if _, _, err := jfr.Read("app.jfr", bytes.NewReader(content)); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/floor.Seconds(), "x-floor")
}
