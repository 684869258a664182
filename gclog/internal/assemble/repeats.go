package assemble

import (
	"bytes"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A sighting is enough of a record to know it when it comes again.
type sighting struct {
	at, duration time.Duration
	heap         event.Space
	id           int32
	kind         token.Kind
	pause        event.Kind
	// notes and length tell apart the short pauses of one cycle.
	notes  token.Notes
	length uint16
}

// sightings are the latest records of one sort. A repeat from further back
// goes back in time or in ids, and so begins a segment of its own.
type sightings struct {
	latest [32]sighting
	count  uint
	// at and id are the highest so far; a record beyond them is new.
	at time.Duration
	id int32
}

func (s *sightings) add(record sighting) {
	s.latest[s.count%uint(len(s.latest))] = record
	s.count, s.at, s.id = s.count+1, max(s.at, record.at), max(s.id, record.id)
}

func (s *sightings) all() []sighting { return s.latest[:min(s.count, uint(len(s.latest)))] }

// has looks for a record that has no id. It must have a time, since durations repeat by chance.
func (s *sightings) has(record sighting) bool {
	if record.at > s.at || record.at == 0 {
		return false
	}
	// The newest is the likeliest, and a fast log has many records in a millisecond.
	for i := s.count; i > 0 && s.count-i < uint(len(s.latest)); i-- {
		if other := &s.latest[(i-1)%uint(len(s.latest))]; *other == record {
			return true
		} else if other.at < record.at {
			break
		}
	}
	return false
}

// repeat counts a record that was read before.
func (p *Parser) repeat(place event.Place) {
	p.doubled = true
	p.Log.Lose(Loss{Doubled, place, 1})
}

// repeatsID reports whether the end of a pause or a cycle was read before. If
// only its id was, two JVMs are writing.
func (p *Parser) repeatsID(t *token.Token) bool {
	record := sighting{t.At, t.Duration, t.Space, t.ID, t.Kind, t.Pause, t.Notes, uint16(len(t.Text))}
	if t.ID <= p.collections.id {
		same := func(other sighting) bool { return other.id == t.ID && other.kind == t.Kind && other.pause == t.Pause }
		if p.repeatsLastLine(t) || slices.ContainsFunc(p.collections.all(), func(other sighting) bool { return same(other) && p.isCopy(t, record, other) }) {
			p.repeat(p.place(t))
			return true
		}
		if p.comesOnce(t) && slices.ContainsFunc(p.collections.all(), same) {
			p.Log.Lose(Loss{Mixed, p.place(t), 1})
		}
	}
	p.collections.add(record)
	return false
}

// isCopy compares two like records of one collection. Where there can be two,
// they can be alike by chance, and those of ZGC even in one millisecond.
func (p *Parser) isCopy(t *token.Token, record, other sighting) bool {
	if p.comesOnce(t) || t.Space.After.Known() {
		return other.duration == record.duration && other.heap == record.heap
	}
	return other == record && t.Timed() && (t.Hints&token.ZGC == 0 || p.doubled)
}

// comesOnce reports whether a collection has at most one such record.
func (p *Parser) comesOnce(t *token.Token) bool {
	if t.Kind == token.CycleEnd {
		return true
	}
	// A major cycle of ZGC may collect the young generation twice.
	return t.Pause == event.Young || t.Pause == event.Mixed || t.Pause == event.InitialMark && p.Hints&token.Generational == 0
}

// repeatsLastLine is for two -Xlog outputs that share a stream. Only ZGC's Mark End can truly come twice running.
func (p *Parser) repeatsLastLine(t *token.Token) bool {
	last := p.ended
	return t.Kind == token.End && bytes.HasPrefix(last.text, t.Text) && t.Line-last.Place.Line <= 1 && (t.Pause != event.Remark || p.doubled)
}

// repeatsRecord reports whether a pause of HotSpot 5 to 8 was read before.
func (p *Parser) repeatsRecord(d *draft) bool {
	record := sighting{at: d.Start, duration: d.Duration, heap: d.Heap}
	if p.collections.has(record) {
		p.repeat(d.Place)
		return true
	}
	p.collections.add(record)
	return false
}

// repeatsStop reports whether a safepoint was read before. Two short ones can
// end in one millisecond and be alike by chance.
func (p *Parser) repeatsStop(t *token.Token) bool {
	record := sighting{at: t.At, duration: t.Duration}
	if (p.doubled || t.Duration > time.Millisecond) && t.Timed() && p.stops.has(record) {
		p.repeat(p.place(t))
		return true
	}
	p.stops.add(record)
	return false
}
