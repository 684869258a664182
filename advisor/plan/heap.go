package plan

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	// smallestHeap is the least that a plan leaves; hardly a service starts in less.
	smallestHeap = 16 * units.MiB
	// largestHeap is beyond any JVM, and keeps a rule's bound within an int64.
	largestHeap = float64(64 * units.TiB)
	// fullest is the share of a heap beyond which live data leaves no collector room to work.
	fullest = 0.85
)

// sizeHeap meets the demands for the largest and the initial heap together,
// since the JVM does not start if they cross.
func (d *draft) sizeHeap() {
	largest, initial := d.take("MaxHeapSize"), d.take("InitialHeapSize")
	heap := d.HeapBytes
	if largest.remove {
		d.remove(largest.rules, largest.flag)
	} else if len(largest.rules) > 0 {
		heap = d.affordable(wantedSize(largest, heap))
	}
	if unmet := int64(min(largest.unmet, largestHeap)); unmet > heap {
		d.note("A heap of %s would be better, but %s comes first.", units.Size(roundUp(unmet)), strings.Join(largest.rules, ", "))
	}
	start := d.InitialHeapBytes
	if heap != d.HeapBytes {
		d.setSize(largest.rules, "MaxHeapSize", "MaxRAM", heap)
		if d.HeapGuessed && heap > d.HeapBytes {
			d.note("The log does not give the maximum heap. Keep your -Xmx if it is already over %s.", units.Size(heap))
		}
		d.fitOptionsTo(heap, largest.rules)
		if start >= min(heap, d.HeapBytes) && start > 0 && d.setsInitialHeap() {
			start, initial.rules = heap, union(largest.rules, initial.rules)
		}
	}
	if initial.remove {
		d.remove(initial.rules, initial.flag)
		return
	}
	if start = wantedSize(initial, start); heap > 0 {
		start = min(start, heap)
	}
	if start != d.InitialHeapBytes && len(initial.rules) > 0 {
		d.setSize(initial.rules, "InitialHeapSize", "InitialRAM", start)
	}
}

// setsInitialHeap reports whether an option may set the initial heap. If none
// does, the JVM fits it to the maximum by itself.
func (d *draft) setsInitialHeap() bool {
	return !d.Complete || slices.ContainsFunc(d.Options, setsAny("InitialHeapSize", "InitialRAMPercentage", "InitialRAMFraction"))
}

func wantedSize(m *demand, current int64) int64 {
	if current == 0 && m.least == nil && m.most != nil {
		current = math.MaxInt64
	}
	size := int64(min(m.reaches(float64(current)), largestHeap))
	switch {
	case size == current:
		return current
	case m.value == "" && size > current:
		return int64(m.lower(float64(roundUp(size))))
	case m.value == "":
		return max(roundDown(size), smallestHeap)
	}
	return size
}

// grain keeps sizes to figures that a person would type: 4 significant bits.
func grain(size int64) int64 {
	return max(int64(1)<<max(bits.Len64(uint64(size))-4, 0), 2*units.MiB)
}

func roundUp(size int64) int64   { return roundDown(size + grain(size) - 1) }
func roundDown(size int64) int64 { return size - size%grain(size) }

// affordable returns the heap to plan for when a size is wanted.
func (d *draft) affordable(wanted int64) int64 {
	wanted = d.keepCompressedOops(wanted)
	limit, memory := d.Budget.HeapBytes, units.Size(d.Budget.MemoryFor(wanted))
	switch {
	case wanted <= d.HeapBytes && d.LiveBytes > 0 && float64(d.LiveBytes) > fullest*float64(wanted) && wanted != d.HeapBytes:
		d.note("No option fits %s of live data into a heap of %s: raise the limit, or keep less data.", units.Size(d.LiveBytes), units.Size(wanted))
		return d.HeapBytes
	case wanted <= d.HeapBytes:
		return wanted
	case limit == 0:
		d.note("The heap should grow to %s, which takes about %s of memory in all. Give --memory-limit or --heap-limit to have that in the plan.", units.Size(wanted), memory)
		return d.HeapBytes
	case wanted <= limit && d.Budget.Flag == "":
		d.note("With this heap the JVM takes about %s of the machine's %s. If less is free, give --memory-limit.", memory, units.Size(d.MemoryBytes))
		return wanted
	case wanted <= limit:
		return wanted
	}
	return d.capped(wanted)
}

func (d *draft) capped(wanted int64) int64 {
	limit, reason := d.Budget.HeapBytes, d.Budget.Flag
	if reason == "--heap-limit" {
		limit -= limit % (2 * units.MiB) // The JVM would round up, past the limit.
	} else {
		limit = roundDown(limit)
	}
	if reason == "" {
		reason = "the machine's memory"
	}
	heap := max(limit, d.HeapBytes)
	if float64(d.LiveBytes) > fullest*float64(heap) {
		d.note("No option cures this within %s: %s of live data needs a heap of %s, and about %s of memory. Raise the limit, or keep less data.",
			reason, units.Size(d.LiveBytes), units.Size(wanted), units.Size(d.Budget.MemoryFor(wanted)))
	} else {
		d.note("A heap of %s would be better, but %s allows %s.", units.Size(wanted), reason, units.Size(limit))
	}
	return heap
}

// keepCompressedOops stays under the boundary when going just over it would
// hold no more: references double in size there, which costs about a third.
func (d *draft) keepCompressedOops(wanted int64) int64 {
	boundary := d.options.CompressedOopsLimit()
	under := boundary / 32 * (hotspot.MaxCompressedHeap / units.GiB)
	if d.Collector == event.ZGC || d.HeapBytes >= boundary || wanted <= max(under, d.HeapBytes) {
		return wanted
	}
	if wanted >= boundary*3/2 && (d.Budget.HeapBytes == 0 || d.Budget.HeapBytes >= boundary*3/2) {
		d.note("From %s of heap up, references take twice the space, so live data will grow.", units.Size(boundary))
		return wanted
	}
	if d.Budget.HeapBytes == 0 || d.Budget.HeapBytes > under {
		d.note("The heap stays under %s, where references would double in size.", units.Size(boundary))
		return max(under, d.HeapBytes)
	}
	return wanted
}

// setSize follows the user's style: a share of memory where that is what they
// wrote, and it gives this size.
func (d *draft) setSize(answers []string, flag, stem string, size int64) {
	percentage, fraction := stem+"Percentage", stem+"Fraction"
	given, isGiven := d.Options.Last(flag)
	if (!isGiven || given.Ergonomic) && (d.Options.Has(percentage) || d.Options.Has(fraction)) && d.MemoryBytes >= smallMemory {
		percent := math.Floor(float64(size)/float64(d.MemoryBytes)*1000) / 10
		if percent >= 1 && percent <= 100 && d.add(answers, percentage, spellNumber(percentage, percent), fraction, flag) {
			return
		}
	}
	d.add(answers, flag, strconv.FormatInt(size, 10), percentage, fraction)
}

// smallMemory is where MinRAMPercentage takes over from MaxRAMPercentage.
const smallMemory = 256 * units.MiB

// fitOptionsTo removes the options that a heap of this size contradicts.
func (d *draft) fitOptionsTo(heap int64, answers []string) {
	d.step(answers, func(o hotspot.Option) bool {
		size, _ := o.Int()
		switch o.Name {
		case "NewSize", "MaxNewSize":
			return heap < d.HeapBytes && size > heap/2
		case "OldSize", "MinHeapSize", "SoftMaxHeapSize":
			return size > heap || o.Ergonomic
		case "UseCompressedOops", "UseCompressedClassPointers":
			return o.Bool() && heap >= d.Options.CompressedOopsLimit()
		}
		return false
	})
}
