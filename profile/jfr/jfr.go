// Package jfr reads JDK Flight Recorder files, from OpenJDK 8u262 on.
//
// A recording describes its own events, so one reader serves every JDK: a
// field is looked up by name, and an unknown event is only counted. One chunk
// is in memory at a time.
//
// Of a file that was cut short, or the repository of a killed JVM, everything
// up to the last flush is read. Before JDK 14 there is no flush, and the
// unfinished chunk is lost. Oracle JDK 8's format 0.9 is not read.
package jfr

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/units"
)

// Sniff reports whether a file that begins with head is a recording.
func Sniff(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }

// Read reads a recording. It fails only if no chunk can be read.
func Read(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	r := newReader(name)
	var buffer bytes.Buffer
	for offset := int64(0); ; {
		k, err := readChunk(from, &buffer)
		if err == nil && offset > 0 && k.origin().Sub(r.profile.Origin).Abs() > maxClockDrift {
			err = errors.New("it is of another JVM; give each recording as a file of its own")
		}
		switch {
		case err != nil && offset == 0:
			return nil, nil, fmt.Errorf("cannot read the recording: %w; dump it again with jcmd PID JFR.dump", err)
		case errors.Is(err, io.EOF):
			return r.finish(), r.diagnostics, nil
		case err != nil:
			r.lose(1, "offset %#x: the rest of the recording was not read: %v", offset, err)
			return r.finish(), r.diagnostics, nil
		}
		r.read(k)
		if k.cut {
			r.lose(1, "the recording is cut short at offset %#x; events and stacks after its last flush are lost", offset+int64(len(k.data)))
			return r.finish(), r.diagnostics, nil
		}
		if k.lost > 0 {
			r.lose(k.lost, "offset %#x: the chunk is damaged; at least %s skipped", offset, units.Plural(k.lost, "event"))
		}
		offset += k.Size
		// A chunk that is still being written may have a tail that its header does not count yet.
		if k.State[0] != 0 {
			r.lose(1, "the JVM was still writing the recording; events after its last flush are lost")
			return r.finish(), r.diagnostics, nil
		}
	}
}

// maxClockDrift is how far the wall clock may move against the tick counter
// within one recording.
const maxClockDrift = time.Minute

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
	calls       model.CallIndex
	// settings has what the recording says of its own events' settings.
	settings map[setting]string
	started  time.Time
	gc       collections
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
	r.handlers = r.vmHandlers()
	maps.Copy(r.handlers, r.gc.handlers())
	return r
}

func (r *reader) lose(records int, format string, args ...any) {
	r.gc.run.Unread += records
	r.diagnostics = append(r.diagnostics, diag.Diagnostic{File: r.profile.Files[0], Message: fmt.Sprintf(format, args...), Skipped: records})
}

// A pending event waits for the constants, which may come after it.
type pending struct {
	class *class
	pos   int
}

func (r *reader) read(k *chunk) {
	if r.profile.Origin.IsZero() {
		r.profile.Origin = k.origin()
	}
	classes := make([]*class, 0, len(k.classes))
	for _, id := range slices.Sorted(maps.Keys(k.classes)) {
		of := k.classes[id]
		if s, sampled := sources[of.name]; sampled && of.index("startTime") == 0 {
			of.tally = newTally(of, s)
		}
		of.handle = r.handlers[of.name]
		classes = append(classes, of)
	}
	waiting, latest := r.scan(k)
	start := k.span(k.StartTicks)
	if end := start + time.Duration(k.DurationNanos); !k.cut {
		latest = end
	}
	r.profile.Cover(start, max(start, latest))
	for _, e := range waiting {
		e.class.handle(k.record(e.class, e.pos))
	}
	for _, of := range classes {
		if of.events > 0 {
			r.profile.Events[of.name] += of.events
		}
		if of.tally != nil {
			r.collect(k, of)
		}
	}
}

// scan makes the one pass over a chunk's events. It returns those that wait
// for constants, and the time of the latest that it decoded.
func (r *reader) scan(k *chunk) (waiting []pending, latest time.Duration) {
	var (
		slots  []int64
		of     *class
		lastID int64
	)
	k.lost = 0
	for id, body := range k.events(headerBytes) {
		if id != lastID {
			of, lastID = k.classes[id], id
		}
		switch {
		case id == metadataEvent:
		case id == checkpointEvent:
			k.indexConstants(body)
		case of == nil:
			body.fail()
		case of.tally == nil && of.handle == nil:
			of.events++
		default:
			pos := body.pos
			if slots = body.decode(of, slots[:0]); body.bad || len(slots) == 0 {
				break
			}
			of.events++
			at := k.span(slots[0])
			latest = max(latest, at)
			if of.tally == nil {
				waiting = append(waiting, pending{of, pos})
			} else if of.tally.add(slots); of.tally.activity == model.CPU {
				r.sampleTimes[at.Truncate(sampleSlice)]++
			}
		}
		if body.bad {
			k.lost++
		}
	}
	return waiting, latest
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
	r.finishJIT()
	r.finishSeries()
	p.Run = r.finishRun()
	return p
}
