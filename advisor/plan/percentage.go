package plan

import (
	"math"
	"slices"
	"strconv"

	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/units"
)

// smallMemory is where MinRAMPercentage takes over from MaxRAMPercentage.
const smallMemory = 256 * units.MiB

// setSize follows the user's style: a share of memory where that is what they
// wrote, and it gives this size.
func (d *draft) setSize(answers []string, flag, stem string, size int64) {
	percentage, fraction := stem+"Percentage", stem+"Fraction"
	given, isGiven := d.Options.Last(flag)
	if whole := d.wholeMemory(); (!isGiven || given.Ergonomic) && d.hasShare(stem) && whole >= smallMemory {
		percent := math.Floor(float64(size)/float64(whole)*1000) / 10
		if percent >= 1 && percent <= 100 && d.add(answers, percentage, spellNumber(percentage, percent), fraction, flag) {
			return
		}
	}
	d.add(answers, flag, strconv.FormatInt(size, 10), percentage, fraction)
}

func (d *draft) hasShare(stem string) bool {
	return d.Options.Has(stem+"Percentage") || d.Options.Has(stem+"Fraction")
}

// wholeMemory returns what the JVM will take percentages of, or 0 if that is in doubt.
func (d *draft) wholeMemory() int64 {
	if given, ok := d.Options.Int("MaxRAM"); ok {
		return given
	}
	if d.Budget.Flag != "--memory-limit" && d.sawOtherMemory() {
		return 0
	}
	return d.MemoryBytes
}

// sawOtherMemory reports whether the heap that ran is well under the share of
// memory that the options ask for. JDK 8 logs the host's memory in a container,
// and a plan made for that would have the JVM killed, or starve it.
func (d *draft) sawOtherMemory() bool {
	typed := slices.DeleteFunc(slices.Clone(d.Options), func(o hotspot.Option) bool { return o.Ergonomic })
	asked, known := typed.MaxHeap(d.MemoryBytes)
	return known && d.hasShare("MaxRAM") && !d.HeapGuessed && d.HeapBytes < asked/10*9
}
