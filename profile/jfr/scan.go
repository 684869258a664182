package jfr

import (
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A scanned is what the one pass over a chunk's events leaves, beside the
// counts, tallies and constants in its classes.
type scanned struct {
	// waiting are the events that need constants, which may come after them.
	waiting     []pending
	sampleTimes map[time.Duration]float64
	latestTicks int64
	// lost counts the events that could not be decoded.
	lost int
}

type pending struct {
	class *class
	pos   int
}

// scan passes over the events. It touches nothing outside the chunk.
func (k *chunk) scan(handlers map[string]func(record)) {
	k.scanned = scanned{sampleTimes: map[time.Duration]float64{}}
	// HotSpot's own events have small ids, and a slice finds those faster.
	var common [512]*class
	for id, of := range k.classes {
		if s, sampled := sources[of.name]; sampled && of.index("startTime") == 0 {
			of.tally = newTally(of, s)
		}
		if of.handle = handlers[of.name]; uint64(id) < uint64(len(common)) {
			common[id] = of
		}
	}
	var slots []int64
	for id, body := range k.events(headerBytes) {
		var of *class
		if uint64(id) < uint64(len(common)) {
			of = common[id]
		} else {
			of = k.classes[id]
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
			if slots = body.decode(of, slots[:0]); !body.bad && len(slots) > 0 {
				k.take(of, pos, slots)
			}
		}
		if body.bad {
			k.lost++
		}
	}
}

func (k *chunk) take(of *class, pos int, slots []int64) {
	of.events++
	k.latestTicks = max(k.latestTicks, slots[0])
	if of.tally == nil {
		k.waiting = append(k.waiting, pending{of, pos})
	} else if of.tally.add(slots); of.tally.activity == model.CPU {
		k.sampleTimes[k.span(slots[0]).Truncate(sampleSlice)]++
	}
}
