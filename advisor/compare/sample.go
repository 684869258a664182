package compare

import (
	"math"

	"github.com/jvmadvise/jvmadvise/gclog/stats"
)

const (
	// sections is how many a run is cut into. Neighbouring pauses are alike, so
	// it takes a few long sections to get values that are nearly independent.
	sections = 8
	// leastRuns is how many runs show the noise between runs well enough.
	leastRuns = 3
)

// A sample is the runs of one side, and the parts whose scatter shows its noise.
type sample struct {
	runs, parts []*stats.Stats
}

func newSample(runs []*stats.Stats) sample {
	s := sample{runs: runs}
	if s.isReplicated() {
		return sample{runs, runs}
	}
	for _, run := range runs {
		s.parts = append(s.parts, run.Sections(sections)...)
	}
	return s
}

func (s sample) isReplicated() bool { return len(s.runs) >= leastRuns }

// An estimate is a figure and its uncertainty.
type estimate struct {
	// value is nil if the figure is not known.
	value *float64
	// variance is that of the value, with so many degrees of freedom; there are
	// none if the data are too few to say.
	variance, freedom float64
}

func (e estimate) isSound() bool { return e.value != nil && e.freedom > 0 }
func (e estimate) isZero() bool  { return e.value != nil && *e.value == 0 }

func (e estimate) times(factor float64) estimate {
	return estimate{new(*e.value * factor), e.variance * factor * factor, e.freedom}
}

// estimate takes the value from whole runs, and its variance from how the
// parts scatter around it: the method of batch means, or for percentiles, sectioning.
func (s sample) estimate(m metric) estimate {
	value, known := s.mean(m.value)
	if !known {
		return estimate{}
	}
	if m.isMaximum {
		for _, run := range s.runs {
			longest, _ := m.value(run)
			value = max(value, longest)
		}
	}
	e := estimate{value: &value}
	var deviations []float64
	pauses := 0
	for _, part := range s.parts {
		if v, known := m.value(part); known {
			deviations = append(deviations, v-value)
			pauses += part.Run.Pauses.Len()
		}
	}
	if len(deviations) < leastRuns || pauses < m.leastPauses*len(deviations) {
		return e
	}
	n := float64(len(deviations))
	e.variance, e.freedom = sumOfProducts(deviations, deviations)/(n-1)/n, n-1
	if !s.isReplicated() {
		e.variance *= persistence(deviations)
	}
	if least := s.countingVariance(m); least > e.variance {
		e.variance, e.freedom = least, math.Inf(1)
	}
	return e
}

// persistence is the factor by which the variance of a mean grows when each
// value follows the one before: (1+r)/(1-r) for an autocorrelation r.
func persistence(deviations []float64) float64 {
	const strongest = 0.8
	squares := sumOfProducts(deviations, deviations)
	if squares == 0 {
		return 1
	}
	r := sumOfProducts(deviations[1:], deviations) / squares
	r += (1 + 3*r) / float64(len(deviations)) // In a short series the estimate is low by about this.
	r = min(max(r, 0), strongest)
	return (1 + r) / (1 - r)
}

func sumOfProducts(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// mean is over the runs, the longer weighing more.
func (s sample) mean(value func(*stats.Stats) (float64, bool)) (float64, bool) {
	var sum, weights float64
	for _, run := range s.runs {
		if v, known := value(run); known {
			length, _ := run.Duration()
			weight := float64(max(length, 1))
			sum, weights = sum+v*weight, weights+weight
		}
	}
	return sum / weights, weights > 0
}

// countingVariance is that of a Poisson rate. One event is added, since seeing
// none does not prove that there are none.
func (s sample) countingVariance(m metric) float64 {
	if m.count == nil {
		return 0
	}
	events, minutes := 1, 0.0
	for _, run := range s.runs {
		n, logged := m.count(run)
		if length, timed := run.Duration(); logged && timed {
			events, minutes = events+n, minutes+length.Minutes()
		}
	}
	return float64(events) / (minutes * minutes)
}
