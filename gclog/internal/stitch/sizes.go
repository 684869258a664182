package stitch

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

// regionsToBytes converts the sizes that G1 logs as counts of regions. A log
// without its header gives the region size away in the heap's.
func regionsToBytes(run *event.Run) {
	region := cmp.Or(run.JVM.RegionBytes, inferRegion(&run.Pauses))
	run.JVM.RegionBytes = region
	for p := range run.Pauses.All() {
		for _, size := range [...]*event.Size{
			&p.Young.Before, &p.Young.After, &p.Young.Capacity, &p.Old.Before, &p.Old.After,
			&p.Survivor, &p.SurvivorCapacity, &p.HumongousBefore, &p.HumongousAfter,
		} {
			if size.Known() && region != 0 {
				*size = event.SizeOf(size.Bytes() / units.KiB * region)
			} else {
				*size = 0
			}
		}
	}
}

// inferRegion returns the smallest power of two, from 1 MiB, at which the
// regions in use could hold the heap in use at every pause.
func inferRegion(pauses *event.Series[event.Pause]) (region int64) {
	// Archive regions are not counted, and the heap's size is rounded.
	const uncounted = 2
	for p := range pauses.All() {
		if !p.Young.Before.Known() || !p.Old.Before.Known() || !p.HumongousBefore.Known() || !p.Heap.Before.Known() {
			continue
		}
		regions := (p.Young.Before.Bytes()+p.Old.Before.Bytes()+p.HumongousBefore.Bytes())/units.KiB + uncounted
		for region = max(region, units.MiB); region*regions < p.Heap.Before.Bytes(); {
			region *= 2
		}
	}
	return region
}

// applySurvivorRatio corrects the survivor capacities that were worked out
// from the desired size, at the default of 50%.
func applySurvivorRatio(run *event.Run) {
	if run.JVM.Unified || run.JVM.Collector == event.Parallel {
		return
	}
	for _, option := range run.JVM.Options {
		value, ok := strings.CutPrefix(option, "-XX:TargetSurvivorRatio=")
		if ratio, err := strconv.ParseUint(value, 10, 8); ok && err == nil && ratio > 0 {
			for p := range run.Pauses.All() {
				if p.SurvivorCapacity.Known() {
					p.SurvivorCapacity = event.SizeOf(p.SurvivorCapacity.Bytes() * 50 / int64(ratio))
				}
			}
		}
	}
}
