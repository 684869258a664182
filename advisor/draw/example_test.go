package draw_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/draw"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
)

func ExampleRun() {
	log := &event.Run{Clock: event.Uptime, Last: time.Minute, Logged: event.Logged{Pauses: true}}
	log.Pauses.Append(event.Pause{Start: 10 * time.Second, Duration: 5 * time.Millisecond})
	log.Pauses.Append(event.Pause{Start: 40 * time.Second, Duration: 900 * time.Millisecond, Kind: event.Full})
	timeline := draw.Run(&runfacts.Run{Stats: stats.Of(log)}, draw.Stretches(1))
	for _, series := range timeline.Charts[0].Series {
		fmt.Println(series.Name, series.Points[0].X, series.Points[0].Y)
	}
	// Output:
	// young 10000 5
	// full 40000 900
}
