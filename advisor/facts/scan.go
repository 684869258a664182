package facts

import "github.com/jvmadvise/jvmadvise/rules/fact"

// Scan is what holds for a whole scan. Every subject offers it as "scan".
// A zero field was not given.
type Scan struct {
	Goal Goal
	// JDK is the release to advise for: the user's choice, else the one that
	// all runs agree on.
	JDK                              int
	HeapLimitBytes, MemoryLimitBytes int64
	// Collectors has the collector of each run, and RegionBytes the smallest of their G1 regions.
	Collectors  []string
	RegionBytes int64
	// Found lists the rules with a warning or an error in logs and profiles.
	// It is filled before code is judged.
	Found []string
}

// ScanType declares the facts of a Scan.
var ScanType = fact.NewObject[*Scan]("Scan", "What holds for the whole scan.")

func init() {
	fact.Define(ScanType, "goal", fact.String, "`latency`, `throughput` or `footprint`; empty without `--goal`.",
		func(s *Scan) string { return string(s.Goal) })
	fact.Optional(ScanType, "jdk", fact.Int, "The JDK to advise for: `--jdk`, else the one that the runs report.", "name the JDK with --jdk",
		func(s *Scan) (int, bool) { return s.JDK, s.JDK != 0 })
	fact.Optional(ScanType, "heap_limit", fact.Bytes, "The largest heap a plan may use.", "give --heap-limit",
		func(s *Scan) (int64, bool) { return s.HeapLimitBytes, s.HeapLimitBytes != 0 })
	fact.Optional(ScanType, "memory_limit", fact.Bytes, "The container's memory limit.", "give --memory-limit",
		func(s *Scan) (int64, bool) { return s.MemoryLimitBytes, s.MemoryLimitBytes != 0 })
	fact.Define(ScanType, "collectors", fact.List(fact.String), "The collector of each run.", func(s *Scan) []string { return s.Collectors })
	fact.Optional(ScanType, "region_size", fact.Bytes, "The size of a G1 region; the smallest, if the runs differ.", "give a G1 log written with -Xlog:gc*",
		func(s *Scan) (int64, bool) { return s.RegionBytes, s.RegionBytes != 0 })
	fact.Define(ScanType, "found", fact.List(fact.String), "For rules on code: the ids of the rules that gave a warning or an error on a log or a profile.",
		func(s *Scan) []string { return s.Found })
}
