package draw

import (
	"time"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// rateWindow is how many stretches a rate is averaged over. A log gives sizes
// to the MiB and times to the millisecond, so shorter means are mostly noise.
const rateWindow = 8

// A rate gathers amounts of memory into means per second.
type rate struct {
	grid
	points []report.Point
	// The open window holds so many bytes, between these times.
	bytes      int64
	start, end float64
	begun      bool
}

// add takes a step. One that ends within the open window, as a minor cycle does
// within a major one, counts towards that.
func (r *rate) add(bytes int64, from, to time.Duration) {
	if !r.begun {
		r.begun, r.start, r.end = true, units.Milliseconds(from), units.Milliseconds(from)
	}
	if end := units.Milliseconds(to); end > r.end {
		if r.end-r.start >= (r.to-r.from)/float64(r.stretches)*rateWindow {
			r.close()
		}
		r.end = end
	}
	r.bytes += bytes
}

func (r *rate) close() {
	if r.end <= r.start {
		return
	}
	perSecond := float64(r.bytes) / (r.end - r.start) * 1000
	if len(r.points) == 0 {
		r.points = append(r.points, report.Point{X: r.start, Y: perSecond})
	}
	r.points = append(r.points, report.Point{X: r.end, Y: perSecond})
	r.bytes, r.start = 0, r.end
}

func (r *rate) series(s report.Series) report.Series {
	r.close()
	s.Points = r.points
	return s
}
