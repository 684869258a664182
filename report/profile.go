package report

import (
	"fmt"
	"path/filepath"

	"github.com/jvmadvise/jvmadvise/units"
)

// A Profile is what recordings, compilation logs, stacks, hiccup logs and
// counters show of one JVM process. Its times are on its run's clock.
type Profile struct {
	Files []string `json:"files"`
	// Run is the index in Report.Runs of the same process, if that is there.
	Run *int `json:"run"`

	CPUSamples        *int64 `json:"cpu_samples"`
	AllocationSamples *int64 `json:"allocation_samples"`
	Compilations      *int64 `json:"compilations"`
	Deoptimizations   *int64 `json:"deoptimizations"`
	// WarmupMS is the uptime at which compilation settled; null if it had not, or nothing shows it.
	WarmupMS *float64 `json:"warmup_ms"`
	// HotSpots and AllocationSpots are the lines of the application with the largest shares.
	HotSpots        []Spot   `json:"hot_spots"`
	AllocationSpots []Spot   `json:"allocation_spots"`
	Hiccups         *Hiccups `json:"hiccups"`
	// Together lists the series of different layers that rise and fall together, closest first.
	Together []Correlation `json:"together"`
	// Events counts the events in its flight recordings, by type.
	Events map[string]int64 `json:"events,omitempty"`

	// The rest is for charts, and is filled only when a timeline is asked for.

	CPU        *CallTree    `json:"-"`
	Allocation *CallTree    `json:"-"`
	Series     []TimeSeries `json:"-"`
}

// A Spot is a line's share of a profile, with that of the library code it calls.
type Spot struct {
	Location Location `json:"location"`
	Share    float64  `json:"share"`
}

// Hiccups sums up a hiccup log.
type Hiccups struct {
	MaxMS  float64  `json:"max_ms"`
	P99MS  *float64 `json:"p99_ms"`
	P999MS *float64 `json:"p99_9_ms"`
	// ByCause sums up the large hiccups, and Large lists the longest of them in time order.
	ByCause []Total  `json:"by_cause"`
	Large   []Hiccup `json:"large"`
}

// A Hiccup is one long delay of the whole application.
type Hiccup struct {
	// TimeMS is the start of the log's interval in which it ended.
	TimeMS     float64     `json:"time_ms"`
	DurationMS float64     `json:"duration_ms"`
	Cause      HiccupCause `json:"cause"`
	// Detail names the pause or the VM operation, or is empty.
	Detail string `json:"detail"`
}

// A HiccupCause is what a hiccup is put down to.
type HiccupCause string

// The causes of a hiccup.
const (
	FromGC             HiccupCause = "gc"
	FromSafepoint      HiccupCause = "safepoint"
	FromDeoptimization HiccupCause = "deoptimization"
	FromOutside        HiccupCause = "outside"
	Unexplained        HiccupCause = "unknown"
)

var hiccupPhrases = map[HiccupCause]string{
	FromGC: "from GC", FromSafepoint: "from other safepoints", FromDeoptimization: "from deoptimisation",
	FromOutside: "from outside the JVM", Unexplained: "unexplained",
}

// Describe words the cause for people.
func (c HiccupCause) Describe() string { return hiccupPhrases[c] }

// A Correlation is two series that move together.
type Correlation struct {
	First  string `json:"first"`
	Second string `json:"second"`
	// Coefficient is Pearson's, up to 1.
	Coefficient float64 `json:"coefficient"`
}

// A CallTree is a frame and all that it called. The root is nameless and
// stands for all samples. Children are in order of name, and those too small
// to draw are left out, so they can weigh less than their parent.
type CallTree struct {
	// Name is as in "com.acme.Book.total", or a native symbol.
	Name string
	// Kind is that of most of its samples.
	Kind FrameKind
	// Weight is in samples for CPU, and in proportion to bytes for allocation.
	Weight   int64
	Children []*CallTree
}

// A FrameKind is the sort of code that a frame ran.
type FrameKind string

// The kinds of frame.
const (
	JavaFrame    FrameKind = "java"
	InlinedFrame FrameKind = "inlined"
	NativeFrame  FrameKind = "native"
	KernelFrame  FrameKind = "kernel"
)

// A TimeSeries is one quantity over time.
type TimeSeries struct {
	Name  string
	Layer Layer
	// Unit is InMilliseconds, for the longest in each step, InPerSecond or InShare.
	Unit Unit
	// Values are those of steps of StepMS from StartMS; NaN where there is none.
	StartMS, StepMS float64
	Values          []float64
}

// HiccupSeries names the series of a hiccup log.
const HiccupSeries = "hiccups"

// A Layer is the part of the system that a series measures.
type Layer string

// The layers.
const (
	ApplicationLayer Layer = "application"
	GCLayer          Layer = "gc"
	SafepointLayer   Layer = "safepoint"
	JITLayer         Layer = "jit"
	CPULayer         Layer = "cpu"
	CounterLayer     Layer = "counter"
)

// Name returns the base name of the first file, and counts the others.
func (p *Profile) Name() string {
	if len(p.Files) > 1 {
		return fmt.Sprintf("%s +%d", filepath.Base(p.Files[0]), len(p.Files)-1)
	}
	return filepath.Base(p.Files[0])
}

// Describe returns phrases for what the profile holds.
func (p *Profile) Describe() (phrases []string) {
	count := func(n *int64, noun string) {
		if n != nil {
			phrases = append(phrases, units.Plural(*n, noun))
		}
	}
	count(p.CPUSamples, "CPU sample")
	count(p.AllocationSamples, "allocation sample")
	count(p.Compilations, "compilation")
	count(p.Deoptimizations, "deoptimisation")
	if p.WarmupMS != nil {
		phrases = append(phrases, "warm after "+Milliseconds(*p.WarmupMS))
	}
	return phrases
}

// A Row of a summary is a label and its phrases.
type Row struct {
	Label   string
	Phrases []string
}

// ProfileRows sums up the profiles. A row with nothing to say has no phrases.
func (r *Report) ProfileRows() (rows []Row) {
	for _, profile := range r.Profiles {
		label := "profile"
		if len(r.Profiles) > 1 || len(r.Runs) != 1 || profile.Run == nil {
			label = profile.Name()
		}
		rows = append(rows,
			Row{label, profile.Describe()},
			Row{"hottest", profile.DescribeHotSpots()},
			Row{"hiccups", profile.DescribeHiccups()},
			Row{"in step", profile.DescribeTogether()})
	}
	return rows
}

// DescribeHotSpots returns a phrase for each of the hottest few lines.
func (p *Profile) DescribeHotSpots() (phrases []string) {
	for _, spot := range p.HotSpots[:min(len(p.HotSpots), 3)] {
		at := spot.Location
		name := at.Member()
		if at.Line != 0 {
			name += fmt.Sprintf(":%d", at.Line)
		}
		phrases = append(phrases, name+" "+units.Percent(spot.Share))
	}
	return phrases
}

// DescribeHiccups returns phrases for the hiccups and their causes.
func (p *Profile) DescribeHiccups() (phrases []string) {
	h := p.Hiccups
	if h == nil {
		return nil
	}
	if h.P99MS != nil {
		phrases = append(phrases, "p99 "+Milliseconds(*h.P99MS))
	}
	phrases = append(phrases, "max "+Milliseconds(h.MaxMS))
	for _, total := range h.ByCause {
		phrases = append(phrases, units.Count(total.Count)+" "+HiccupCause(total.Name).Describe())
	}
	return phrases
}

// DescribeTogether returns a phrase for each of the closest few pairs of series.
func (p *Profile) DescribeTogether() (phrases []string) {
	for _, pair := range p.Together[:min(len(p.Together), 3)] {
		phrases = append(phrases, fmt.Sprintf("%s and %s (r = %.2f)", pair.First, pair.Second, pair.Coefficient))
	}
	return phrases
}
