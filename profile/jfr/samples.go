package jfr

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A source is a type of event that has a stack and can come by the million.
type source struct {
	activity model.Activity
	// weight and class name the fields to tally; without a weight each event counts 1.
	weight, class string
	// family tells apart events that measure the same activity in different
	// ways. Only the family with the most events is kept.
	family int
}

const families = 2

var sources = map[string]source{
	"jdk.ExecutionSample":             {activity: model.CPU},
	"jdk.CPUTimeSample":               {activity: model.CPU, family: 1},
	"jdk.ObjectAllocationInNewTLAB":   {model.Allocation, "tlabSize", "objectClass", 0},
	"jdk.ObjectAllocationOutsideTLAB": {model.Allocation, "allocationSize", "objectClass", 0},
	"jdk.ObjectAllocationSample":      {model.Allocation, "weight", "objectClass", 1},
	"jdk.JavaMonitorEnter":            {model.Monitor, "duration", "monitorClass", 0},
	"jdk.ThreadPark":                  {model.Park, "duration", "parkedClass", 0},
	"jdk.VirtualThreadPinned":         {model.Pinned, "duration", "", 0},
	"jdk.JavaExceptionThrow":          {model.Exception, "", "thrownClass", 0},
	"jdk.ClassLoad":                   {model.ClassLoad, "duration", "loadedClass", 0},
}

// A tally adds up one chunk's events of one source by the ids of their
// constants, which may not have been read yet.
type tally struct {
	source
	// The positions of the fields, or -1.
	stackAt, classAt, weightAt, threadAt int

	index map[tallyKey]int32
	sums  []sum
	// recent has positions in sums by a cheap hash, which spares most events the map.
	recent [1024]int32
	// allocations lists the throttled allocation samples, which are few.
	allocations []allocation
}

type tallyKey struct{ stack, class int64 }

type sum struct {
	tallyKey
	count, weight, heaviest int64
}

// An allocation stands for all that a thread allocated since its last.
type allocation struct {
	ticks, thread, weight int64
	sum                   int32
}

// firstWeightLimit caps a thread's first allocation sample, which stands for
// all that the thread allocated before the recording began.
const firstWeightLimit = 1 << 20

func newTally(of *class, s source) *tally {
	return &tally{
		source: s, index: map[tallyKey]int32{},
		stackAt: of.index("stackTrace"), classAt: of.index(s.class), weightAt: of.index(s.weight), threadAt: of.index("eventThread"),
	}
}

func (t *tally) add(slots []int64) {
	key, weight := tallyKey{}, int64(1)
	if t.stackAt >= 0 {
		key.stack = slots[t.stackAt]
	}
	if t.classAt >= 0 {
		key.class = slots[t.classAt]
	}
	if t.weightAt >= 0 {
		weight = max(slots[t.weightAt], 0)
	}
	at := &t.recent[uint64(key.stack*31+key.class)%uint64(len(t.recent))]
	if len(t.sums) == 0 || t.sums[*at].tallyKey != key {
		var seen bool
		if *at, seen = t.index[key]; !seen {
			*at, t.index[key] = int32(len(t.sums)), int32(len(t.sums))
			t.sums = append(t.sums, sum{tallyKey: key})
		}
	}
	s := &t.sums[*at]
	s.count, s.weight, s.heaviest = s.count+1, s.weight+weight, max(s.heaviest, weight)
	if t.weight == "weight" && t.threadAt >= 0 {
		t.allocations = append(t.allocations, allocation{slots[0], slots[t.threadAt], weight, *at})
	}
}

// collect turns a chunk's tally into samples.
func (r *reader) collect(k *chunk, of *class) {
	t := of.tally
	slices.SortStableFunc(t.allocations, func(a, b allocation) int { return cmp.Compare(a.ticks, b.ticks) })
	for _, a := range t.allocations {
		if !r.allocating[a.thread] {
			excess := max(a.weight-firstWeightLimit, 0)
			r.allocating[a.thread], a.weight = true, a.weight-excess
			t.sums[a.sum].weight -= excess
		}
		r.gc.noteAllocation(k.span(a.ticks), a.weight)
	}
	into := &r.samples[t.activity][t.family]
	for _, s := range t.sums {
		sample := model.Sample{Stack: &model.Stack{}, Count: s.count, Weight: s.weight, Heaviest: s.heaviest}
		if t.stackAt >= 0 {
			sample.Stack = r.stack(k, of.fields[t.stackAt].class, s.stack)
		}
		if t.classAt >= 0 {
			sample.Class = className(k.constant(of.fields[t.classAt].class, s.class))
		}
		if t.weight == "duration" {
			sample.Weight, sample.Heaviest = int64(k.span(s.weight)), int64(k.span(s.heaviest))
		}
		into.add(sample)
	}
}

// A sampleSet gathers samples over chunks.
type sampleSet struct {
	samples []model.Sample
	index   map[sampleKey]int
	events  int64
}

type sampleKey struct {
	stack *model.Stack
	class string
}

func (s *sampleSet) add(sample model.Sample) {
	s.events += sample.Count
	key := sampleKey{sample.Stack, sample.Class}
	if i, seen := s.index[key]; seen {
		kept := &s.samples[i]
		kept.Count, kept.Weight, kept.Heaviest = kept.Count+sample.Count, kept.Weight+sample.Weight, max(kept.Heaviest, sample.Heaviest)
		return
	}
	if s.index == nil {
		s.index = map[sampleKey]int{}
	}
	s.index[key] = len(s.samples)
	s.samples = append(s.samples, sample)
}

// retained reads an old-object sample.
func (r *reader) retained(e record) {
	class := className(e.get("object").get("type"))
	r.samples[model.Retained][0].add(model.Sample{Stack: r.stackOf(e), Class: class, Count: 1, Weight: 1, Heaviest: 1})
}

// sampleSlice is how finely the times of CPU samples are kept.
const sampleSlice = 250 * time.Millisecond

// className returns the name in a constant of java.lang.Class.
func className(class record) string { return model.ClassName(class.text("name")) }
