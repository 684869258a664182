package hotspot

import (
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

// MaxCompressedHeap is a heap that keeps compressed oops on every JDK. The
// true limit is a little under 32 GiB, by a margin that varies.
const MaxCompressedHeap = 31 * units.GiB

// serverClassMemory is from os::is_server_class_machine.
const serverClassMemory = 1792 * units.MiB

// DefaultCollector is the collector that a JDK chooses for a machine or container.
func DefaultCollector(jdk, cpus int, memoryBytes int64) event.Collector {
	switch {
	case cpus < 2 || memoryBytes < serverClassMemory:
		return event.Serial
	case jdk <= 8:
		return event.Parallel
	}
	return event.G1
}

// MaxHeap is the largest heap that the options allow, before alignment. It is
// unknown when it depends on the memory, and memoryBytes is 0. It follows
// Arguments::set_heap_size, but for the cap that keeps compressed oops.
func (opts Options) MaxHeap(memoryBytes int64) (int64, bool) {
	if size, ok := opts.Int("MaxHeapSize"); ok {
		return size, true
	}
	if size, ok := opts.Int("MaxRAM"); ok {
		memoryBytes = size
	}
	if memoryBytes <= 0 {
		return 0, false
	}
	const smallHeap = 130862280 // The built-in MaxHeapSize.
	size := opts.shareOf(memoryBytes, "MinRAM", 50)
	if size >= smallHeap {
		size = max(opts.shareOf(memoryBytes, "MaxRAM", 25), smallHeap)
	}
	initial, _ := opts.Int("InitialHeapSize")
	return max(size, initial), true
}

func (opts Options) shareOf(memoryBytes int64, stem string, percent float64) int64 {
	if given, ok := opts.Float(stem + "Percentage"); ok {
		percent = given
	} else if fraction, ok := opts.Float(stem + "Fraction"); ok && fraction > 0 {
		percent = 100 / fraction
	}
	return int64(float64(memoryBytes) * percent / 100)
}

// CompressedOopsLimit is the heap size from which the JVM gives up 32-bit
// references, as it always does under ZGC.
func (opts Options) CompressedOopsLimit() int64 {
	alignment, ok := opts.Int("ObjectAlignmentInBytes")
	if !ok {
		alignment = 8
	}
	return scale(alignment, 4*units.GiB)
}
