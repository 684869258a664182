package compare

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A model makes synthetic runs, whose true figures are known. Pauses are
// log-normal, and each is like the one before it.
type model struct {
	length, interval, pause time.Duration
	// slowdown stretches everything but CPU time, as a busy machine does.
	slowdown float64
	// fullShare is the chance that a pause is a full collection.
	fullShare float64
	heapMiB   int64
}

var steady = model{length: 20 * time.Minute, interval: 300 * time.Millisecond, pause: 10 * time.Millisecond, slowdown: 1, heapMiB: 512}

func (m model) with(change func(*model)) model {
	change(&m)
	return m
}

func (m model) run(random *rand.Rand) *stats.Stats {
	run := &event.Run{Clock: event.Uptime, Last: m.length, Logged: event.Logged{Pauses: true}}
	allocated := m.interval.Milliseconds() * units.MiB / 8
	heap := event.Space{Before: event.SizeOf(100*units.MiB + allocated), After: event.SizeOf(100 * units.MiB), Capacity: event.SizeOf(m.heapMiB * units.MiB)}
	noise := 0.0
	for at := time.Duration(0); at < m.length; {
		noise = 0.9*noise + 0.2*random.NormFloat64()
		cpu := time.Duration(float64(m.pause) * math.Exp(noise))
		p := event.Pause{Start: at, Duration: time.Duration(float64(cpu) * m.slowdown), Heap: heap, User: event.SpanOf(cpu)}
		if p.Real = event.SpanOf(p.Duration); random.Float64() < m.fullShare {
			p.Kind = event.Full
		}
		run.Pauses.Append(p)
		at += p.Duration + time.Duration(float64(m.interval)*m.slowdown)
	}
	return stats.Of(run)
}

func compareModels(seed uint64, goal facts.Goal, before, after []model) *report.Comparison {
	random := rand.New(rand.NewPCG(seed, 0))
	side := func(models []model) Side {
		s := Side{Report: &report.Report{}}
		for _, m := range models {
			s.Runs = append(s.Runs, m.run(random))
		}
		return s
	}
	return Compare(side(before), side(after), Options{Tolerance: DefaultTolerance, Goal: goal})
}

func outcomeOf(c *report.Comparison, name string) report.Outcome {
	return c.Figures[slices.IndexFunc(c.Figures, func(f report.Figure) bool { return f.Name == name })].Outcome
}

func TestOutcomes(t *testing.T) {
	longer := steady.with(func(m *model) { m.pause *= 2 })
	fewerButLonger := steady.with(func(m *model) { m.pause, m.interval = m.pause*2, m.interval*8 })
	larger := steady.with(func(m *model) { m.heapMiB *= 2 })
	for name, c := range map[string]struct {
		after     model
		goal      facts.Goal
		figure    string
		want, all report.Outcome
	}{
		"a third of the length":  {steady.with(func(m *model) { m.length /= 3 }), "", "pauses", report.Same, report.Same},
		"longer pauses":          {longer, facts.Latency, "pause_p50", report.Worse, report.Worse},
		"fewer, longer, no goal": {fewerButLonger, "", "pause_p50", report.Higher, report.Better},
		"shorter pauses":         {steady.with(func(m *model) { m.pause /= 2 }), "", "paused_share", report.Better, report.Better},
		"within the tolerance":   {steady.with(func(m *model) { m.interval += m.interval / 10 }), "", "pauses", report.Same, report.Same},
		"a few pauses":           {longer.with(func(m *model) { m.length = time.Second }), "", "pause_p50", report.Unclear, report.Unclear},
		"many full GCs":          {steady.with(func(m *model) { m.fullShare = 0.01 }), "", "full_gcs", report.Worse, report.Worse},
		"a stray full GC":        {steady.with(func(m *model) { m.fullShare = 0.0005 }), "", "full_gcs", report.Unclear, report.Same},
		"a busy machine":         {steady.with(func(m *model) { m.slowdown = 3 }), facts.Latency, "pause_p50", report.Unclear, report.Unclear},
		"traded for throughput":  {fewerButLonger, facts.Throughput, "paused_share", report.Better, report.Better},
		"a larger heap":          {larger, "", "committed_heap", report.Higher, report.Same},
		"a larger footprint":     {larger, facts.Footprint, "committed_heap", report.Worse, report.Worse},
	} {
		got := compareModels(1, c.goal, []model{steady}, []model{c.after})
		if outcomeOf(got, c.figure) != c.want || got.Outcome != c.all {
			t.Errorf("%s: %s is %s, and in all: %s", name, c.figure, outcomeOf(got, c.figure), got.Verdict)
		}
	}
}

// The runs have from 16 to 500 pauses, so that in the shortest all are alike.
func TestOneConfigurationSeldomRaisesAnAlarm(t *testing.T) {
	const pairs = 600
	alarms := 0
	for seed := range uint64(pairs) {
		m := steady.with(func(m *model) { m.length, m.fullShare = 5*time.Second<<(seed%6), 0.01 })
		if compareModels(seed, "", []model{m}, []model{m}).Outcome == report.Worse {
			alarms++
		}
	}
	if t.Logf("%d false alarms in %d pairs", alarms, pairs); alarms > pairs/100 {
		t.Fail()
	}
}

func TestSeveralRunsShowNoiseThatOneCannot(t *testing.T) {
	scaled := func(factors ...time.Duration) (models []model) {
		for _, factor := range factors {
			models = append(models, steady.with(func(m *model) { m.pause *= factor }))
		}
		return models
	}
	if c := compareModels(1, "", scaled(1, 4, 1), scaled(4, 1, 5)); outcomeOf(c, "pause_p50") != report.Unclear {
		t.Errorf("scattered runs: %s", c.Verdict)
	}
	if c := compareModels(1, facts.Latency, scaled(1, 1, 1), scaled(2, 2, 2)); outcomeOf(c, "pause_p50") != report.Worse {
		t.Errorf("runs that agree: %s", c.Verdict)
	}
}

func TestUntimedRunsAreUnclear(t *testing.T) {
	run := &event.Run{Logged: event.Logged{Pauses: true}}
	run.Pauses.Append(event.Pause{Duration: time.Millisecond})
	side := Side{Report: &report.Report{}, Runs: []*stats.Stats{stats.Of(run)}}
	if c := Compare(side, side, Options{}); c.Outcome != report.Unclear {
		t.Errorf("%s: %s", c.Outcome, c.Verdict)
	}
}

func TestFindingsThatWentAndCame(t *testing.T) {
	scan := func(fingerprints ...string) Side {
		r := &report.Report{}
		for _, fingerprint := range fingerprints {
			rule, _, _ := strings.Cut(fingerprint, ":")
			f := report.Finding{Rule: rule, Fingerprint: fingerprint}
			if rule != "code" {
				f.Run = new(0)
			}
			r.Findings = append(r.Findings, f)
		}
		return Side{Report: r}
	}
	before, after := scan("cured:1", "cured:2", "kept:1", "kept:2", "unlogged:1", "code:1"), scan("kept:1", "new:1", "code:1", "code:2")
	after.Report.NotEvaluated = []report.NotEvaluated{{Rules: []string{"unlogged"}}}
	c := Compare(before, after, Options{})
	var got []string
	for _, f := range slices.Concat(c.Went, c.Came) {
		got = append(got, f.Fingerprint)
	}
	if want := []string{"cured:1", "new:1", "code:2"}; !slices.Equal(got, want) || len(c.Went) != 1 || c.Stayed != 2 {
		t.Errorf("went and came %v, and %d stayed", got, c.Stayed)
	}
}

func TestACollectionThatFailsTwiceCountsOnce(t *testing.T) {
	run := &event.Run{}
	run.Pauses.Append(event.Pause{Kind: event.Young, Flags: event.PromotionFailure})
	run.Pauses.Append(event.Pause{Kind: event.Full, Flags: event.ConcurrentModeFailure})
	run.Pauses.Append(event.Pause{Kind: event.Full, Flags: event.PromotionFailure | event.ConcurrentModeFailure})
	if got, _ := failures(stats.Of(run)); got != 2 {
		t.Errorf("got %d failures, want 2", got)
	}
}
