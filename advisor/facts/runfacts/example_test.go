package runfacts_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
)

func ExampleRun_Summary() {
	log := &event.Run{Clock: event.Uptime, Last: 10 * time.Second, JVM: event.JVM{Collector: event.G1}, Logged: event.Logged{Pauses: true}}
	log.Pauses.Append(event.Pause{Start: time.Second, Duration: 20 * time.Millisecond})
	log.Pauses.Append(event.Pause{Start: 5 * time.Second, Duration: 480 * time.Millisecond, Kind: event.Full})
	run := &runfacts.Run{Scan: &facts.Scan{}, Stats: stats.Of(log)}
	summary := run.Summary()
	fmt.Println(*summary.Collector, *summary.FullGCs, *summary.Pauses.MaxMS, *summary.Pauses.Share)
	// Output: G1 1 480 0.05
}
