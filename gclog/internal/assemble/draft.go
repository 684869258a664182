package assemble

import (
	"cmp"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// maxPhases and maxText bound what one pause can gather.
const (
	maxPhases = 64
	maxText   = 1024
)

// A draft is a pause that is still being read.
type draft struct {
	event.Pause
	progress
	id     int32
	phases []phase
	text   []byte
}

type progress struct {
	eden, survivor, metaspace event.Space
	// desired is the desired survivor size.
	desired event.Size
	notes   token.Notes
	format  token.Format
	// begun is set from a pause's first line, and complete once it has a duration.
	begun, complete bool
	// collects is set once an OpenJ9 stop is known to hold a collection.
	collects bool
	// interrupts is set if CMS was in a cycle when a full collection began.
	interrupts bool
	hasAges    bool
}

type phase struct {
	name     event.Label
	duration time.Duration
}

func (d *draft) reset(id int32) {
	d.Pause, d.progress, d.id, d.phases, d.text = event.Pause{}, progress{}, id, d.phases[:0], d.text[:0]
}

// quote adds a piece of the record to its text.
func (d *draft) quote(piece []byte) {
	if len(piece) == 0 || len(d.text)+len(piece) > maxText {
		return
	}
	if len(d.text) > 0 && piece[0] != ':' && piece[0] != ',' {
		d.text = append(d.text, ' ')
	}
	d.text = append(d.text, piece...)
}

func (d *draft) addPhase(name event.Label, notes token.Notes, duration time.Duration) {
	if len(d.phases) < maxPhases && name != 0 {
		d.phases = append(d.phases, phase{name, duration})
	}
	if notes&token.AllReferences != 0 {
		d.References = event.SpanOf(duration)
	} else if notes&token.SomeReferences != 0 {
		d.References = event.SpanOf(d.References.Duration() + duration)
	}
}

func (d *draft) space(area token.Area) *event.Space {
	switch area {
	case token.Young:
		return &d.Young
	case token.Old:
		return &d.Old
	case token.Eden:
		return &d.eden
	case token.Survivor:
		return &d.survivor
	}
	return &d.Heap
}

func (d *draft) setSize(area token.Area, space event.Space) {
	switch area {
	case token.NoArea:
	case token.Metaspace:
		d.Metaspace, d.metaspace = space.After, space
	case token.Humongous:
		d.HumongousBefore, d.HumongousAfter = space.Before, space.After
	default:
		*d.space(area) = space
	}
}

// absorb takes in a collection that ran within this pause.
func (d *draft) absorb(inner *draft) {
	if inner.Kind == event.Full {
		d.Kind = event.Full
	}
	d.Flags |= inner.Flags
	d.Young, d.Old, d.survivor = cmp.Or(d.Young, inner.Young), cmp.Or(d.Old, inner.Old), cmp.Or(d.survivor, inner.survivor)
	d.Metaspace, d.References = cmp.Or(d.Metaspace, inner.Metaspace), cmp.Or(d.References, inner.References)
	d.TenuringThreshold = cmp.Or(d.TenuringThreshold, inner.TenuringThreshold)
	d.phases = append(d.phases, inner.phases...)
	d.quote([]byte("around"))
	d.quote(inner.text)
}

func (d *draft) detail() detail {
	var sums totals
	for _, phase := range d.phases {
		sums.addPhase(phase.name, false, phase.duration)
	}
	return detail{event.Detail{Place: d.Place, Text: string(d.text), Phases: sums.phases}, d.Duration}
}
