package stats

import (
	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Young sums up the young collections, mixed ones aside.
type Young struct {
	// Collected is the young generation in use before each; where only the whole
	// heap is logged, what was allocated since the last.
	Collected, Capacity Sizes
	// Survived is what each kept, in survivor space or by promotion.
	Survived, Promoted Sizes
	SurvivorCapacity   Sizes
	// Overflows counts the collections that filled the survivor space, or cut
	// the tenuring threshold to 1 for lack of it.
	Overflows int
}

func (y *Young) add(p *event.Pause, allocated int64) (promoted, survived int64, known bool) {
	if !p.Young.Before.Known() || !p.Young.After.Known() {
		if allocated > 0 {
			y.Collected.add(allocated)
		}
		return 0, 0, false
	}
	before, after := p.Young.Before.Bytes(), p.Young.After.Bytes()
	y.Collected.add(before)
	y.Capacity.addKnown(p.Young.Capacity)
	y.SurvivorCapacity.addKnown(p.SurvivorCapacity)
	room := p.SurvivorCapacity.Bytes()
	if p.TenuringThreshold == 1 || room > 0 && after >= room-room/20 {
		y.Overflows++
	}
	if p.Old.Before.Known() && p.Old.After.Known() {
		promoted = p.Old.After.Bytes() - p.Old.Before.Bytes()
	} else {
		promoted = before - after - (p.Heap.Before.Bytes() - p.Heap.After.Bytes())
	}
	// G1 counts whole regions, so the old generation can seem to gain more than there was.
	promoted = min(max(promoted, 0), before)
	survived = min(after+promoted, before)
	y.Promoted.add(promoted)
	y.Survived.add(survived)
	return promoted, survived, true
}
