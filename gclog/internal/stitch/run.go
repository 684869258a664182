package stitch

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// maxStartup is more than a JVM takes to log its first line, and less than a
// machine takes from boot to starting one.
const maxStartup = 2 * time.Second

// run completes the chain's log with what only the whole of it can tell.
func (c *chain) run(files []*File) Run {
	run := &event.Run{JVM: c.describe(), Stream: c.tail().stream}
	local := map[uint32]uint32{} // from an index of files to one of run.Files
	for _, s := range slices.Concat(c.segments, c.beside) {
		if _, seen := local[s.file]; !seen {
			local[s.file] = uint32(len(run.Files))
			f := files[s.file]
			run.Files, f.Used = append(run.Files, f.Name), true
			if f.Err != nil {
				c.log.Lose(assemble.Loss{Reason: assemble.Truncated, First: event.Place{File: s.file, Line: f.Lines + 1}, Count: 1})
			}
		}
	}
	c.nameSafepoints()
	c.log.Rows = event.Series[event.Safepoint]{}

	run.Details = c.log.Details()
	for i := range run.Details {
		run.Details[i].Place.File = local[run.Details[i].Place.File]
	}
	c.setClock(run)
	c.audit(run)
	if len(local) > 1 || c.tail().file != 0 {
		each(&c.log, func(_ *time.Duration, place *event.Place) { place.File = local[place.File] })
	}
	run.Pauses, run.Cycles, run.Stalls, run.Safepoints = c.log.Pauses, c.log.Cycles, c.log.Stalls, c.log.Safepoints
	run.Phases, run.Ages, run.OutOfMemory = c.log.Phases(), c.log.Ages(), c.log.OutOfMemory
	run.PermGenBytes = c.log.PermGenBytes
	losses := c.log.Explained()
	for _, loss := range losses {
		run.Unread += loss.Lost()
	}
	if c.hints&token.InRegions != 0 {
		regionsToBytes(run)
	}
	applySurvivorRatio(run)
	run.Logged = c.logged(run)
	return Run{run, losses}
}

// setClock describes the run's times, and moves its events to match.
func (c *chain) setClock(run *event.Run) {
	if c.clock == untimed || c.collects && !c.stamped {
		each(&c.log, func(start *time.Duration, _ *event.Place) { *start = 0 })
		return
	}
	var offset time.Duration
	first := c.log.Start(c.first)
	run.Clock = event.Uptime
	origin := c.segments[0].firstOrigin
	switch {
	case c.clock == dates:
		run.Clock, offset, origin = event.Elapsed, -first, first
	case c.clock == nanos && first > maxStartup:
		run.Clock, offset = event.Elapsed, -first
	case c.segments[0].fresh && c.format == token.Legacy:
		first = 0 // the banner has no stamp
	}
	if origin = cmp.Or(origin, c.origin); origin != 0 {
		run.Origin = time.Unix(0, int64(origin)).UTC()
	}
	run.First, run.Last = first+offset, max(c.last, c.log.End)+offset
	shift(&c.log, offset)
}

func shift(log *assemble.Log, offset time.Duration) {
	if offset != 0 {
		each(log, func(start *time.Duration, _ *event.Place) { *start += offset })
	}
}

// each lets move change the time and place of every event.
func each(log *assemble.Log, move func(start *time.Duration, place *event.Place)) {
	for e := range log.Pauses.All() {
		move(&e.Start, &e.Place)
	}
	for e := range log.Cycles.All() {
		move(&e.Start, &e.Place)
	}
	for e := range log.Stalls.All() {
		move(&e.Start, &e.Place)
	}
	for e := range log.Safepoints.All() {
		move(&e.Start, &e.Place)
	}
	for e := range log.Rows.All() {
		move(&e.Start, &e.Place)
	}
	for i := range log.OutOfMemory {
		move(new(time.Duration), &log.OutOfMemory[i].Place)
	}
}

func (c *chain) logged(run *event.Run) event.Logged {
	// Whatever prints the header prints each collection, except that ZGC
	// keeps its pauses for the phases tag.
	collections := c.collects || c.announced && slices.ContainsFunc(c.segments, func(s *segment) bool { return len(s.starts) > 0 })
	if run.JVM.Options != nil && c.format == token.Legacy && !c.collects {
		collections = slices.ContainsFunc(run.JVM.Options, func(o string) bool { return o == "-XX:+PrintGC" || o == "-XX:+PrintGCDetails" })
	}
	logged := event.Logged{
		Pauses:     collections,
		Stalls:     collections && run.JVM.Collector != event.Shenandoah && run.JVM.Collector != "",
		Safepoints: c.stops || slices.Contains(run.JVM.Options, "-XX:+PrintGCApplicationStoppedTime"),
	}
	if run.JVM.Collector == event.ZGC && run.Pauses.Len() == 0 {
		logged.Pauses = !c.collects && run.JVM.CPUs > 0 // gc,init shows that gc* is on
	}
	return logged
}
