package assemble

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
	"github.com/jvmadvise/jvmadvise/units"
)

// derive fills in the sizes that follow from those that were logged.
func (d *draft) derive(hints token.Hints) {
	if d.eden.After.Known() && d.survivor.After.Known() {
		d.Young = event.Space{
			Before:   d.eden.Before.Plus(d.survivor.Before),
			After:    d.eden.After.Plus(d.survivor.After),
			Capacity: d.eden.Capacity.Plus(d.survivor.After),
		}
	}
	if d.format == token.OpenJ9 && d.survivor.After.Known() {
		// The half of the nursery that is kept empty is logged as used.
		d.Heap, d.Young = without(d.Heap, d.survivor), without(d.Young, d.survivor)
		d.survivor = event.Space{}
	}
	d.Survivor, d.SurvivorCapacity = d.survivor.After, d.survivor.Capacity
	if hints&token.InRegions != 0 {
		return
	}
	d.deriveGenerations()
	if hints&token.HasPermGen != 0 && d.wasForPermGen() {
		d.Cause = event.LabelOf("Permanent Generation Full")
	}
	if !d.Survivor.Known() && d.Kind == event.Young && d.Flags == 0 {
		d.Survivor = d.Young.After // eden is empty
	}
	// Parallel's desired size is the capacity. That of the others is
	// TargetSurvivorRatio of it, by default half.
	if hints&token.Parallel != 0 {
		d.SurvivorCapacity = cmp.Or(d.SurvivorCapacity, d.desired)
	} else {
		d.SurvivorCapacity = cmp.Or(d.SurvivorCapacity, d.desired.Plus(d.desired))
	}
}

func (d *draft) deriveGenerations() {
	switch {
	case !d.Old.After.Known():
		d.Old = without(d.Heap, d.Young)
	case d.Kind != event.Full && d.Kind != event.Remark:
	case d.format != token.Legacy:
		// Up to JDK 22, Serial prints the generations as they were before the young
		// pause that led to this one. The heap's size is rounded down to a MiB.
		if d.Young.Before.Plus(d.Old.Before).Bytes() > d.Heap.Before.Bytes()+units.MiB {
			d.Young.Before, d.Old.Before = 0, 0
		}
	case !d.Young.After.Known():
		d.Young = without(d.Heap, d.Old)
	default:
		// Where a young collection gave way to a full one or a remark, each
		// printed the sizes around itself, not around the pause.
		d.Young.After = d.Heap.After.Minus(d.Old.After)
		d.Old.Before = d.Heap.Before.Minus(d.Young.Before)
	}
}

// wasForPermGen tells the cause that JDK 7 and older print only with PrintGCCause:
// the permanent generation was full, and the old one was not.
func (d *draft) wasForPermGen() bool {
	if d.Kind != event.Full || d.Cause != 0 || d.Flags&event.PromotionFailure != 0 {
		return false
	}
	old := d.Old
	if !old.Before.Known() {
		old = d.Heap
	}
	filled := func(space event.Space, percent int64) bool {
		return space.Before.Bytes()*100 >= space.Capacity.Bytes()*percent
	}
	return d.metaspace.Capacity.Known() && filled(d.metaspace, 99) && old.Before.Known() && !filled(old, 90)
}

func without(whole, part event.Space) event.Space {
	return event.Space{
		Before:   whole.Before.Minus(part.Before),
		After:    whole.After.Minus(part.After),
		Capacity: whole.Capacity.Minus(part.Capacity),
	}
}
