package runfacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type pauseItem struct {
	run *Run
	*event.Pause
}

var (
	pauseSubject = fact.NewObject[*pauseItem]("pause", "Each stop-the-world GC pause. A log can hold millions, so prefer a rule on `run`.")
	pauseType    = fact.NewObject[*pauseItem]("Pause", "One stop-the-world GC pause.")
	spaceType    = fact.NewObject[*event.Space]("Space", "The heap or a generation around one collection.")
)

func init() {
	fact.Define(pauseSubject, "pause", pauseType, "The pause.", func(p *pauseItem) *pauseItem { return p })
	defineRunVariables(pauseSubject, func(p *pauseItem) *Run { return p.run })

	fact.Key(pauseType, "kind", "`young`, `mixed`, `full`, `initial-mark`, `remark`, `cleanup`, `degenerated` or `other`.",
		func(p *pauseItem) string { return p.Kind.String() })
	fact.Key(pauseType, "cause", "HotSpot's name for what set it off, such as `System.gc()`; empty if not logged.",
		func(p *pauseItem) string { return p.Cause.String() })
	defineMoment(pauseType, (*pauseItem).moment)

	flag := func(name, doc string, flag event.Flags) {
		fact.Define(pauseType, name, fact.Bool, doc, func(p *pauseItem) bool { return p.Flags&flag != 0 })
	}
	flag("concurrent_mode_failure", "Whether it cut a CMS cycle short.", event.ConcurrentModeFailure)
	flag("promotion_failure", "Whether the old generation had no room for what it promoted.", event.PromotionFailure)
	flag("evacuation_failure", "Whether G1 could not copy all that was alive.", event.EvacuationFailure)

	fact.Define(pauseType, "heap", spaceType, "The whole heap.", func(p *pauseItem) *event.Space { return &p.Heap })
	fact.Define(pauseType, "young", spaceType, "The young generation.", func(p *pauseItem) *event.Space { return &p.Young })
	fact.Define(pauseType, "old", spaceType, "The old generation.", func(p *pauseItem) *event.Space { return &p.Old })
	size(spaceType, "before", "In use before.", func(s *event.Space) event.Size { return s.Before })
	size(spaceType, "after", "In use after.", func(s *event.Space) event.Size { return s.After })
	size(spaceType, "capacity", "Committed after.", func(s *event.Space) event.Size { return s.Capacity })
	size(pauseType, "survivors", "Survivor space in use after it.", func(p *pauseItem) event.Size { return p.Survivor })
	size(pauseType, "humongous", "G1's humongous regions before it.", func(p *pauseItem) event.Size { return p.HumongousBefore })
	size(pauseType, "metaspace", "Class metadata in use after it.", func(p *pauseItem) event.Size { return p.Metaspace })

	span := func(name, doc string, get func(*pauseItem) event.Span) {
		fact.Optional(pauseType, name, fact.Duration, doc, supplyDetail, func(p *pauseItem) (time.Duration, bool) { return get(p).Duration(), get(p).Known() })
	}
	span("user", "User time, of all threads.", func(p *pauseItem) event.Span { return p.User })
	span("sys", "System time, of all threads.", func(p *pauseItem) event.Span { return p.Sys })
	span("real", "Time on the clock, as logged beside them.", func(p *pauseItem) event.Span { return p.Real })
	span("references", "The time spent processing references.", func(p *pauseItem) event.Span { return p.References })
}

func size[T any](owner fact.Type[T], name, doc string, get func(T) event.Size) {
	fact.Optional(owner, name, fact.Bytes, doc, supplyDetail, func(v T) (int64, bool) { return get(v).Bytes(), get(v).Known() })
}

func (p *pauseItem) moment() moment {
	return moment{p.run, stats.Moment{Start: p.Start, Duration: p.Duration, Place: p.Place}}
}

func (p *pauseItem) Subject() *fact.Object     { return pauseSubject.Object }
func (p *pauseItem) Identity() string          { return p.Kind.String() + " " + p.Cause.String() }
func (p *pauseItem) RunIndex() int             { return p.run.Index }
func (p *pauseItem) Location() report.Location { return p.moment().Location() }
