package timeline

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
)

// Correlate returns the pairs of series from different layers that rise and fall
// together. Warm tells the times after the warm-up.
func (t *Timeline) Correlate(warm func(time.Duration) bool) []report.Correlation {
	const leastMoves, leastCoefficient, most = 8, 0.7, 5
	g := t.evenGrid()
	if len(t.profile.Hiccups.Intervals) > 0 {
		g = t.hiccupGrid()
	}
	pairs, all := []report.Correlation{}, g.allSeries()
	for i, a := range all {
		// In warm-up everything is high at once, which says nothing unless it causes hiccups.
		from := 0
		for a.Name != report.HiccupSeries && from < g.steps() && !warm(g.edges[from]) {
			from++
		}
		for _, b := range all[i+1:] {
			if r, moves := correlate(a.Values[from:], b.Values[from:]); layerOf(a) != layerOf(b) && moves >= leastMoves && r >= leastCoefficient {
				pairs = append(pairs, report.Correlation{First: a.Name, Second: b.Name, Coefficient: math.Round(r*100) / 100})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b report.Correlation) int { return cmp.Compare(b.Coefficient, a.Coefficient) })
	return pairs[:min(len(pairs), most)]
}

// layerOf counts perf's counters as the CPU's, since they all follow the load.
func layerOf(s report.TimeSeries) report.Layer {
	if s.Layer == report.CounterLayer {
		return report.CPULayer
	}
	return s.Layer
}

// correlate returns Pearson's coefficient over the steps that both series have; NaN if one is flat.
// moves is how often the steadier of them changed: a series that is coarser than
// the grid, or has one spike, agrees with many others by chance.
func correlate(a, b []float64) (r float64, moves int) {
	var (
		pearson        stats.Correlation
		movesA, movesB int
	)
	for i := range a {
		if !math.IsNaN(a[i]) && !math.IsNaN(b[i]) {
			pearson.Add(a[i], b[i])
			movesA, movesB = movesA+moved(a, i), movesB+moved(b, i)
		}
	}
	r, _ = pearson.Coefficient()
	return r, min(movesA, movesB)
}

// moved is 1 if a value differs from the one before by more than rounding.
func moved(values []float64, i int) int {
	if i > 0 && math.Abs(values[i]-values[i-1]) > 1e-6*values[i] {
		return 1
	}
	return 0
}
