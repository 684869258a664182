package assemble

import (
	"bytes"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// remembered is how many records are kept to know a repeat by. One from further
// back goes back in time or in ids, and so begins a segment of its own.
const remembered = 32

// moments are the latest records that have no id.
type moments struct {
	latest [remembered]moment
	count  uint
}

type moment struct{ at, duration time.Duration }

// has looks no further back than the time. Durations repeat by chance, so a record without one is new.
func (m *moments) has(record moment) bool {
	for back := uint(1); back <= remembered && record.at != 0; back++ {
		if other := m.latest[(m.count-back)%remembered]; other == record || other.at < record.at {
			return other == record
		}
	}
	return false
}

// sightings are the latest records that have an id.
type sightings struct {
	latest    [remembered]sighting
	count     uint
	highestID int32
}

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

func (s *sightings) add(record sighting) {
	s.latest[s.count%remembered] = record
	s.count, s.highestID = s.count+1, max(s.highestID, record.id)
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
	for i := 0; t.ID <= p.sightings.highestID && i < remembered; i++ {
		other := &p.sightings.latest[i]
		switch {
		case other.id != t.ID || other.kind != t.Kind || other.pause != t.Pause:
		case p.isCopy(t, record, *other) || p.repeatsLastLine(t):
			p.repeat(p.place(t))
			return true
		case p.comesOnce(t):
			p.Log.Lose(Loss{Mixed, p.place(t), 1})
		}
	}
	p.sightings.add(record)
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

// repeatsMoment reports whether a safepoint, or a pause of HotSpot 5 to 8, was
// read before. Two short ones can share a millisecond and be alike by chance.
func (p *Parser) repeatsMoment(known *moments, record moment, place event.Place) bool {
	if (record.duration > time.Millisecond || p.doubled) && known.has(record) {
		p.repeat(place)
		return true
	}
	known.latest[known.count%remembered] = record
	known.count++
	return false
}
