package event

import (
	"cmp"
	"strconv"
	"strings"
)

// A Collector names a garbage collector. It is empty when the input does not say.
type Collector string

// The collectors that can be read.
const (
	Serial     Collector = "Serial"
	Parallel   Collector = "Parallel"
	CMS        Collector = "CMS"
	G1         Collector = "G1"
	ZGC        Collector = "ZGC"
	Shenandoah Collector = "Shenandoah"
	OpenJ9     Collector = "OpenJ9"
	Epsilon    Collector = "Epsilon"
)

// FreesInCycles reports whether concurrent cycles, not pauses, free the memory.
func (c Collector) FreesInCycles() bool { return c == ZGC || c == Shenandoah }

// JVM is what an input says about the process. A zero field is unknown.
type JVM struct {
	Collector Collector
	// Generational is set for a collector with a young generation.
	Generational bool
	// JDK is the feature release, such as 8 or 21.
	JDK     int
	Version string
	// Unified is set for -Xlog output, which proves JDK 9 or later.
	Unified bool
	// PermGen is set if there is a permanent generation, which proves JDK 7 or older.
	PermGen bool
	// Options are the -X and -XX options, as logged, with "..." in place of a
	// secret, and of each option that may be part of one.
	Options []string

	CPUs, ParallelWorkers, ConcurrentWorkers int

	MemoryBytes                                  int64
	MinHeapBytes, InitialHeapBytes, MaxHeapBytes int64
	RegionBytes                                  int64
}

// Learn fills what is unknown from another input about the same process.
func (j *JVM) Learn(other *JVM) {
	if j.Options == nil {
		j.Options = other.Options
	}
	j.Generational, j.Unified = j.Generational || other.Generational, j.Unified || other.Unified
	j.PermGen = j.PermGen || other.PermGen
	j.Collector = cmp.Or(j.Collector, other.Collector)
	j.JDK = cmp.Or(j.JDK, other.JDK)
	j.Version = cmp.Or(j.Version, other.Version)
	j.CPUs = cmp.Or(j.CPUs, other.CPUs)
	j.ParallelWorkers = cmp.Or(j.ParallelWorkers, other.ParallelWorkers)
	j.ConcurrentWorkers = cmp.Or(j.ConcurrentWorkers, other.ConcurrentWorkers)
	j.MemoryBytes = cmp.Or(j.MemoryBytes, other.MemoryBytes)
	j.MinHeapBytes = cmp.Or(j.MinHeapBytes, other.MinHeapBytes)
	j.InitialHeapBytes = cmp.Or(j.InitialHeapBytes, other.InitialHeapBytes)
	j.MaxHeapBytes = cmp.Or(j.MaxHeapBytes, other.MaxHeapBytes)
	j.RegionBytes = cmp.Or(j.RegionBytes, other.RegionBytes)
}

// Release returns the feature release in a version such as "17.0.15+6",
// "1.8.0_472" or JDK 8's own "25.472-b08", or 0.
func Release(version string) int {
	version = strings.TrimPrefix(version, "1.")
	rest := strings.TrimLeft(version, "0123456789")
	release, err := strconv.ParseUint(version[:len(version)-len(rest)], 10, 8)
	if err != nil {
		return 0
	}
	// Until JDK 9 HotSpot had numbers of its own: 24 in JDK 7 and 25 in JDK 8.
	if (release == 24 || release == 25) && strings.Count(rest, ".") == 1 && strings.Contains(rest, "-b") {
		return int(release) - 17
	}
	return int(release)
}
