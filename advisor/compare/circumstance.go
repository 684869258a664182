package compare

import "github.com/jvmadvise/jvmadvise/gclog/stats"

// A circumstance lasts a whole run, so sections cannot show its noise. A change
// counts only if it is still there once the circumstance is allowed for.
type circumstance struct {
	value func(*stats.Stats) (float64, bool)
	// note says what changed; its verb takes the ratio of after to before.
	note string
}

var (
	pace        = circumstance{allocationRate, "the program allocated %s times as fast, as under another load"}
	slowMachine = []circumstance{
		{waitPerCPU, "pauses took %s times as long for the CPU time they got, as on a machine with other work"},
		{timePerByte, "between pauses the program took %s times as long to allocate as much, as on another machine or under another load"},
	}
)

// timePerByte is how slowly the program ran while it was not paused.
func timePerByte(s *stats.Stats) (float64, bool) {
	rate, known := allocationRate(s)
	share, _ := pausedShare(s)
	return (1 - share) / rate, known && rate > 0
}

// waitPerCPU is the length of pauses over the CPU time that they used.
func waitPerCPU(s *stats.Stats) (float64, bool) {
	pauses := s.Pauses()
	cpu := pauses.CPU.User + pauses.CPU.Sys
	return float64(pauses.All.Total) / float64(cpu), cpu > 0
}
