package token

import "github.com/jvmadvise/jvmadvise/gclog/event"

// Hints are what a line gives away about the JVM that wrote it. Most files
// of a rotated set have no header that would say.
type Hints uint16

// The hints.
const (
	G1 Hints = 1 << iota
	ZGC
	Shenandoah
	Epsilon
	J9
	Parallel
	CMS
	Serial
	ParNew // a young collector that usually comes with CMS
	DefNew // a young collector that usually comes with Serial
	Generational
	HasMetaspace
	HasPermGen
	InRegions // generation sizes count regions
)

var collectors = []struct {
	hint      Hints
	collector event.Collector
}{
	{G1, event.G1}, {ZGC, event.ZGC}, {Shenandoah, event.Shenandoah}, {Epsilon, event.Epsilon},
	{J9, event.OpenJ9}, {Parallel, event.Parallel}, {CMS, event.CMS}, {Serial, event.Serial},
	{ParNew, event.CMS}, {DefNew, event.Serial},
}

// Collector returns the collector that the hints point to, if any.
func (h Hints) Collector() event.Collector {
	for _, c := range collectors {
		if h&c.hint != 0 {
			return c.collector
		}
	}
	return ""
}

// Contradict reports whether two sets of hints cannot be from one JVM.
func (h Hints) Contradict(other Hints) bool {
	const unsure = ParNew | DefNew
	a, b := (h &^ unsure).Collector(), (other &^ unsure).Collector()
	return a != "" && b != "" && a != b
}
