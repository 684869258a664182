package event_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

func ExampleSeries() {
	var pauses event.Series[event.Pause]
	pauses.Append(event.Pause{Start: time.Second, Duration: 4 * time.Millisecond, Heap: event.Space{After: event.SizeOf(64 << 20)}})
	pauses.Append(event.Pause{Start: time.Minute, Duration: 90 * time.Millisecond, Kind: event.Full})

	for pause := range pauses.All() {
		fmt.Println(pause.Kind, pause.Duration, pause.Heap.After.Known())
	}
	// Output:
	// young 4ms true
	// full 90ms false
}
