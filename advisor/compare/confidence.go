package compare

import "math"

// A confidence is the two-sided quantiles of Student's t at one level, rounded
// up: a table from one degree of freedom, then normal + excess/freedom.
type confidence struct {
	table          []float64
	normal, excess float64
}

var (
	confidence95 = confidence{[]float64{12.71, 4.31, 3.19, 2.78, 2.58, 2.45, 2.37, 2.31, 2.27}, 1.96, 2.8}
	confidence99 = confidence{[]float64{63.66, 9.93, 5.85, 4.61, 4.04, 3.71, 3.50, 3.36, 3.25}, 2.576, 6}
)

// margin is half the width of Welch's interval for a difference.
func (c confidence) margin(a, b estimate) float64 {
	variance := a.variance + b.variance
	if variance == 0 {
		return 0
	}
	freedom := variance * variance / (a.variance*a.variance/a.freedom + b.variance*b.variance/b.freedom)
	t := c.normal + c.excess/freedom
	if whole := math.Floor(freedom + 1e-9); whole <= float64(len(c.table)) {
		t = c.table[int(max(whole, 1))-1]
	}
	return t * math.Sqrt(variance)
}
