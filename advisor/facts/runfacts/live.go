package runfacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var (
	liveType  = fact.NewObject[*Run]("Live", "The evidence for a run's live set.")
	trendType = fact.NewObject[*stats.Trend]("Trend", "How the floor of the live set moved after start-up. Progress is measured in bytes allocated.")
)

// LiveSet returns the data that stays reachable once start-up is over.
func (r *Run) LiveSet() (int64, bool) {
	if live := r.Stats.Live(); live != nil {
		return live.Bytes, true
	}
	return 0, false
}

func (r *Run) fill() (float64, bool) {
	live := r.Stats.Live()
	if live == nil || live.Basis == stats.YoungGCs {
		return 0, true
	}
	size, ok := r.HeapSize()
	return min(float64(live.Bytes)/float64(size), 1), ok
}

func init() {
	fact.Optional(RunType, "live_set", fact.Bytes, "The data that stays reachable after start-up. `live.basis` says how exact it is.", supplyLonger+", with some collections", (*Run).LiveSet)
	fact.Optional(RunType, "live", liveType, "The evidence for `live_set`.", supplyLonger+", with some collections",
		func(r *Run) (*Run, bool) { return r, r.Stats.Live() != nil })
	fact.Define(liveType, "basis", fact.String, "`full`: after full GCs, exact. `marking`: after concurrent cycles, a little high. `young`: after young collections, only an upper bound.",
		func(r *Run) string { return string(r.Stats.Live().Basis) })
	fact.Define(liveType, "count", fact.Int, "How many collections it rests on.", func(r *Run) int { return r.Stats.Live().Count })
	fact.Define(liveType, "peak", fact.Bytes, "The most that any of them left.", func(r *Run) int64 { return r.Stats.Live().Peak.Bytes })
	fact.Define(liveType, "fullest", momentType, "The collection that left it.", func(r *Run) moment { return moment{r, r.Stats.Live().Peak.Moment} })
	fact.Optional(liveType, "trend", trendType, "How it moved.", supplyLonger+", with several collections of the old generation",
		func(r *Run) (*stats.Trend, bool) { return r.Stats.Live().Trend, r.Stats.Live().Trend != nil })

	fact.Define(trendType, "from", fact.Bytes, "The floor at first.", func(t *stats.Trend) int64 { return t.From.Bytes })
	fact.Define(trendType, "to", fact.Bytes, "The floor at last.", func(t *stats.Trend) int64 { return t.To.Bytes })
	fact.Optional(trendType, "duration", fact.Duration, "The time between the two.", supplyTimes,
		func(t *stats.Trend) (time.Duration, bool) {
			return t.To.Start - t.From.Start, t.To.Start > t.From.Start
		})
	fact.Optional(trendType, "per_hour", fact.Bytes, "The mean growth in an hour; negative if it fell.", supplyTimes, (*stats.Trend).PerHour)
	fact.Define(trendType, "steadiness", fact.Share, "The share of eight equal steps in which it rose.", func(t *stats.Trend) float64 { return t.Steadiness })
	fact.Define(trendType, "persistence", fact.Float, "The pace of growth at the end against the mean pace: about 1 for a leak, 0 for a cache that has filled.",
		func(t *stats.Trend) float64 { return t.Persistence })
}
