package facts

import (
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/units"
)

// A Budget is the memory that a JVM's heap may grow into.
type Budget struct {
	// HeapBytes is the largest heap; 0 when no limit is known.
	HeapBytes int64
	// Flag names the flag that set it. It is empty where the machine's memory did.
	Flag string
	// OverheadBytes is what the process needs beside the heap and the
	// collector's tables.
	OverheadBytes int64
}

// What a JVM takes outside its heap. A log shows only the class metadata.
const (
	usualMetaspace = 64 * units.MiB
	// codeAndStacks is for compiled code, the compilers' arenas, and threads.
	codeAndStacks = 96 * units.MiB
	// heapShare is the most that the heap gets of any memory. The rest is for the
	// collector's tables, which take up to a tenth of it, and for native libraries.
	heapShare = 0.8
)

// Budget returns the heap's budget under the scan's limits, or without any, on
// a machine with so much memory. Sizes that are unknown are 0.
func (s *Scan) Budget(options hotspot.Options, machineBytes, metaspaceBytes int64) Budget {
	direct, _ := options.Int("MaxDirectMemorySize")
	b := Budget{OverheadBytes: max(metaspaceBytes, usualMetaspace) + codeAndStacks + min(max(direct, 0), units.TiB)}
	if s.MemoryLimitBytes > 0 {
		b.HeapBytes, b.Flag = b.heapIn(s.MemoryLimitBytes), "--memory-limit"
	}
	if s.HeapLimitBytes > 0 && (b.Flag == "" || s.HeapLimitBytes < b.HeapBytes) {
		b.HeapBytes, b.Flag = s.HeapLimitBytes, "--heap-limit"
	}
	if b.Flag == "" && machineBytes > 0 {
		b.HeapBytes = b.heapIn(machineBytes)
	}
	return b
}

// heapIn gives a small container's heap at least the quarter that the JVM would.
func (b Budget) heapIn(memoryBytes int64) int64 {
	return max(int64(float64(memoryBytes-b.OverheadBytes)*heapShare), memoryBytes/4)
}

// MemoryFor returns the memory that a process with this heap needs.
func (b Budget) MemoryFor(heapBytes int64) int64 {
	return int64(float64(heapBytes)/heapShare) + b.OverheadBytes
}
