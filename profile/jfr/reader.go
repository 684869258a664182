package jfr

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"maps"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A reader gathers a profile over the chunks of a recording.
type reader struct {
	profile     *model.Profile
	diagnostics []diag.Diagnostic
	handlers    map[string]func(record)

	methods model.Methods
	seed    maphash.Seed
	stacks  map[uint64][]*model.Stack
	frames  []model.Frame

	samples [model.Activities][families]sampleSet
	// allocating has the threads whose first allocation sample has been seen.
	allocating  map[int64]bool
	sampleTimes map[time.Duration]float64
	readings    map[string][]reading
	throttling  []throttling
	calls       model.CallIndex
	// settings has what the recording says of its own events' settings.
	settings  map[setting]string
	arguments hotspot.Report
	started   time.Time
	gc        collections
}

func newReader(name string) *reader {
	r := &reader{
		profile: &model.Profile{
			Files: []string{name}, Clock: event.Uptime, Events: map[string]int64{},
			Process: model.Process{Flags: map[string]int64{}},
		},
		seed: maphash.MakeSeed(), stacks: map[uint64][]*model.Stack{}, allocating: map[int64]bool{},
		sampleTimes: map[time.Duration]float64{}, readings: map[string][]reading{}, calls: model.CallIndex{},
		settings: map[setting]string{}, gc: newCollections(),
	}
	r.arguments = hotspot.Report{Settings: map[string]string{}, Flags: r.profile.Process.Flags}
	r.handlers = r.vmHandlers()
	maps.Copy(r.handlers, r.gc.handlers())
	return r
}

func (r *reader) lose(records int, format string, args ...any) {
	r.gc.run.Unread += records
	r.diagnostics = append(r.diagnostics, diag.Diagnostic{File: r.profile.Files[0], Message: fmt.Sprintf(format, args...), Skipped: records})
}

// read adds a scanned chunk to the profile.
func (r *reader) read(k *chunk) {
	if r.profile.Origin.IsZero() {
		r.profile.Origin = k.origin()
	}
	start := k.span(k.StartTicks)
	end := start + max(time.Duration(k.DurationNanos), 0)
	if k.cut {
		end = min(k.span(k.latestTicks), start+maxTime)
	}
	r.profile.Cover(start, max(start, end))
	for _, e := range k.waiting {
		e.class.handle(k.record(e.class, e.pos))
	}
	for _, id := range slices.Sorted(maps.Keys(k.classes)) {
		of := k.classes[id]
		if of.events > 0 {
			r.profile.Events[of.name] += of.events
		}
		if of.tally != nil {
			r.collect(k, of)
		}
	}
	for slice, count := range k.sampleTimes {
		r.sampleTimes[slice] += count
	}
}

func (r *reader) finish() *model.Profile {
	p := r.profile
	for activity, sets := range r.samples {
		fullest := slices.MaxFunc(sets[:], func(a, b sampleSet) int { return cmp.Compare(a.events, b.events) })
		p.Samples[activity] = model.Samples{Tallies: fullest.samples, Sampler: model.FlightRecorder, Duration: p.Last - p.First, Until: p.Last}
	}
	// Other writers of the format, such as async-profiler, count ticks from elsewhere.
	if !r.started.IsZero() && r.started.Sub(p.Origin).Abs() > maxClockDrift {
		p.Clock = event.Elapsed
	}
	if p.Events["jdk.JVMInformation"] > 0 {
		p.Process.Options = r.arguments.Options()
	}
	r.finishJIT()
	r.finishSeries()
	p.Run = r.finishRun()
	return p
}
