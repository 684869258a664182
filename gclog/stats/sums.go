package stats

import (
	"math"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Sizes sums up the known values of one size.
type Sizes struct {
	Count                        int
	Total, First, Last, Min, Max int64
}

func (s *Sizes) add(bytes int64) {
	if s.Count == 0 {
		s.First, s.Min, s.Max = bytes, bytes, bytes
	}
	s.Count++
	s.Total += bytes
	s.Last, s.Min, s.Max = bytes, min(s.Min, bytes), max(s.Max, bytes)
}

func (s *Sizes) addKnown(size event.Size) {
	if size.Known() {
		s.add(size.Bytes())
	}
}

// Mean returns the mean, or 0 when Count is.
func (s *Sizes) Mean() int64 { return s.Total / int64(max(s.Count, 1)) }

// A Flow is memory that moved during a stretch of time.
type Flow struct {
	Bytes int64
	// Steps counts the collections that Bytes was measured at.
	Steps    int
	from, to time.Duration
	trace    Trace
}

func (f *Flow) add(bytes int64, from, to time.Duration) {
	if f.Steps == 0 {
		f.from = from
	}
	f.Steps++
	f.Bytes += max(bytes, 0)
	f.to = to
	if f.trace != nil {
		f.trace(max(bytes, 0), from, to)
	}
}

// PerSecond returns the mean rate in bytes.
func (f *Flow) PerSecond() (int64, bool) {
	if f.to <= f.from {
		return 0, false
	}
	return int64(float64(f.Bytes) / (f.to - f.from).Seconds()), true
}

// A Correlation is Pearson's coefficient, built up pair by pair (Welford's method).
type Correlation struct{ n, meanX, meanY, xx, yy, xy float64 }

// Add takes one more pair.
func (c *Correlation) Add(x, y float64) {
	c.n++
	dx, dy := x-c.meanX, y-c.meanY
	c.meanX += dx / c.n
	c.meanY += dy / c.n
	c.xx += dx * (x - c.meanX)
	c.yy += dy * (y - c.meanY)
	c.xy += dx * (y - c.meanY)
}

// Coefficient is from -1 to 1. It needs a few pairs, and both sides to vary.
func (c *Correlation) Coefficient() (float64, bool) {
	const fewest = 5
	return c.xy / math.Sqrt(c.xx*c.yy), c.n >= fewest && c.xx > 0 && c.yy > 0
}
