package model_test

import (
	"fmt"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

func ExampleHiccups_Quantile() {
	hiccups := model.Hiccups{Histogram: []model.Bucket{{Delay: time.Millisecond, Count: 999}, {Delay: time.Second, Count: 1}}}
	for _, percent := range []float64{99.9, 99.99} {
		fmt.Println(hiccups.Quantile(percent / 100))
	}
	// Output:
	// 1ms true
	// 1s true
}

func ExampleProfile_Absorb() {
	dump := func(file string, from time.Duration) *model.Profile {
		run := &event.Run{Files: []string{file}, First: from, Last: from + time.Minute}
		run.Pauses.Append(event.Pause{Start: from + time.Second})
		return &model.Profile{Files: run.Files, Run: run}
	}
	whole := dump("first.jfr", 0)
	whole.Absorb(dump("second.jfr", time.Minute))
	for pause := range whole.Run.Pauses.All() {
		fmt.Println(pause.Start, whole.Run.Files[pause.Place.File])
	}
	// Output:
	// 1s first.jfr
	// 1m1s second.jfr
}
