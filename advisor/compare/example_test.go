package compare_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/compare"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
)

func ExampleCompare() {
	pausingFor := func(length time.Duration) compare.Side {
		run := &event.Run{Clock: event.Uptime, Last: 1000 * time.Second, Logged: event.Logged{Pauses: true}}
		for second := range time.Duration(1000) {
			run.Pauses.Append(event.Pause{Start: second * time.Second, Duration: length})
		}
		return compare.Side{Report: &report.Report{}, Runs: []*stats.Stats{stats.Of(run)}}
	}
	result := compare.Compare(pausingFor(80*time.Millisecond), pausingFor(20*time.Millisecond), compare.Options{Tolerance: compare.DefaultTolerance})
	fmt.Println(result.Verdict)
	// Output: Better: time paused, p99 pause.
}
