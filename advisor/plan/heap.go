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

// sizeHeap meets the demands for the largest heap, the young generation and the
// initial heap together, since the JVM warns or does not start if they cross.
func (d *draft) sizeHeap() {
	largest, initial := d.take("MaxHeapSize"), d.take("InitialHeapSize")
	heap, start := d.sizeLargest(largest), d.InitialHeapBytes
	if heap != d.HeapBytes && start >= min(heap, d.HeapBytes) && start > 0 && d.setsInitialHeap() {
		start, initial.rules = heap, union(largest.rules, initial.rules)
	}
	if young, answers := d.fitYoungTo(heap); young >= start && start > 0 && d.setsInitialHeap() {
		start, initial.rules = roundUp(2*young), union(answers, initial.rules)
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

// sizeLargest returns the largest heap under the plan.
func (d *draft) sizeLargest(m *demand) int64 {
	heap := d.HeapBytes
	if m.remove {
		d.remove(m.rules, m.flag)
	} else if len(m.rules) > 0 {
		wanted := wantedSize(m, heap)
		if heap = d.affordable(wanted); wanted > d.HeapBytes {
			d.noteUnsettled()
		}
	}
	if unmet := int64(min(m.unmet, largestHeap)); unmet > heap {
		d.note("A heap of %s would be better, but %s comes first.", units.Size(roundUp(unmet)), strings.Join(m.rules, ", "))
	}
	if heap == d.HeapBytes {
		return heap
	}
	d.setSize(m.rules, "MaxHeapSize", "MaxRAM", heap)
	if d.HeapGuessed && heap > d.HeapBytes {
		d.note("The log does not give the maximum heap. Keep your -Xmx if it is already over %s.", units.Size(heap))
	}
	d.fitOptionsTo(heap, m.rules)
	return heap
}

// noteUnsettled warns against feeding a leak that the run is too short to show.
func (d *draft) noteUnsettled() {
	if rise := d.Unsettled; len(d.Incurable) == 0 && rise.To-rise.From > d.HeapBytes/8 {
		d.note("The heap in use grew from %s to %s, and the log does not show it levelling off. If that is a leak, more heap only buys time.",
			units.Size(rise.From), units.Size(rise.To))
	}
}

// fitYoungTo returns the young generation that is asked for, if any. It was
// worked out for the heap that ran, so it shrinks as that does.
func (d *draft) fitYoungTo(heap int64) (size int64, answers []string) {
	for _, m := range d.demands {
		asked, isSet := number(m.value)
		if m.flag != "-Xmn" && m.flag != "NewSize" || !isSet || d.obsoleteAfterSwitch(m.flag) {
			continue
		}
		size, answers = int64(min(asked, largestHeap)), m.rules
		if heap < d.HeapBytes {
			size = roundDown(int64(float64(size) * float64(heap) / float64(d.HeapBytes)))
			m.value = strconv.FormatInt(size, 10)
		}
	}
	return size, answers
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
	if d.Budget.Flag == "" && d.sawOtherMemory() {
		limit = 0
	}
	switch {
	case wanted <= d.HeapBytes && d.LiveBytes > 0 && float64(d.LiveBytes) > fullest*float64(wanted) && wanted != d.HeapBytes:
		d.note("No option fits %s of live data into a heap of %s: raise the limit, or keep less data.", units.Size(d.LiveBytes), units.Size(wanted))
		return d.HeapBytes
	case wanted <= d.HeapBytes:
		return wanted
	case d.HeapGuessed && wanted <= d.HeapBytes+d.HeapBytes/10:
		return d.HeapBytes // A logged capacity leaves out a survivor space, so the heap may be that large already.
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
