package profilefacts_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

func ExampleNew() {
	run := &event.Run{Clock: event.Uptime, Last: time.Minute, Logged: event.Logged{Pauses: true, Safepoints: true}}
	run.Pauses.Append(event.Pause{Start: 4200 * time.Millisecond, Duration: 300 * time.Millisecond, Kind: event.Full})
	evidence := &model.Profile{Hiccups: model.Hiccups{Intervals: []model.Hiccup{
		{Start: 4 * time.Second, Duration: time.Second, Longest: 301 * time.Millisecond},
		{Start: 9 * time.Second, Duration: time.Second, Longest: 80 * time.Millisecond},
	}}}
	joined := profilefacts.New(evidence, profilefacts.Context{Binding: profile.Binding{Run: run, Synchronized: true}})
	for _, hiccup := range joined.Summary(false).Hiccups.Large {
		fmt.Println(hiccup.DurationMS, hiccup.Cause)
	}
	// Output:
	// 301 gc
	// 80 outside
}
