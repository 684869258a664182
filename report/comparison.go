package report

import (
	"fmt"
	"math"

	"github.com/jvmadvise/jvmadvise/units"
)

// A Comparison is what changed from one scan to another. Its lists are never nil.
type Comparison struct {
	Version int `json:"version"`
	// Verdict is the sentence that a person should read first.
	Verdict string `json:"verdict"`
	// Outcome sums up the figures that decide: Worse if any is, else Better if
	// any is, else Same if any is, else Unclear.
	Outcome Outcome `json:"outcome"`
	// Tolerance is the relative change up to which a figure counts as the same.
	Tolerance float64  `json:"tolerance"`
	Figures   []Figure `json:"figures"`
	// Went are findings of Before alone, and Came of After alone. Stayed counts the rest.
	Went   []Finding `json:"went"`
	Came   []Finding `json:"came"`
	Stayed int       `json:"stayed"`
	// Notes say what limits the comparison.
	Notes  []string `json:"notes"`
	Before *Report  `json:"before"`
	After  *Report  `json:"after"`
}

// A Figure is one quantity on both sides. A side is nil where it is not known.
type Figure struct {
	Name   string   `json:"name"`
	Label  string   `json:"label"`
	Unit   Unit     `json:"unit"`
	Before *float64 `json:"before"`
	After  *float64 `json:"after"`
	// Margin is half the width of the confidence interval of After minus
	// Before; nil with too little data, and for a figure that is not judged.
	Margin  *float64 `json:"margin"`
	Outcome Outcome  `json:"outcome"`
	// Decides is set for a figure that counts towards the comparison's outcome.
	Decides bool `json:"decides"`
}

// An Outcome is what a change amounts to.
type Outcome string

// The outcomes. Higher and Lower are for figures that are neither good nor bad.
const (
	Better    Outcome = "better"
	Worse     Outcome = "worse"
	Higher    Outcome = "higher"
	Lower     Outcome = "lower"
	Same      Outcome = "same"
	Unclear   Outcome = "unclear"
	NotJudged Outcome = "not_judged"
)

// Describe words the outcome for people.
func (o Outcome) Describe() string {
	switch o {
	case Unclear:
		return "too little data to tell"
	case NotJudged:
		return ""
	}
	return string(o)
}

// IsAbsent reports whether the figure is zero on both sides, and so not worth a row.
func (f Figure) IsAbsent() bool {
	return f.Before != nil && f.After != nil && *f.Before == 0 && *f.After == 0
}

// Show formats one side of the figure, or "-" if that is not known.
func (f Figure) Show(value *float64) string {
	if value == nil {
		return "-"
	}
	switch f.Unit {
	case InShare:
		return units.Percent(*value)
	case InMilliseconds:
		return Milliseconds(*value)
	case InBytes:
		return units.Size(int64(*value))
	case InBytesPerSecond:
		return units.Size(int64(*value)) + "/s"
	}
	// A few events in a long run would read as a string of zeros.
	if *value > 0 && *value < 0.1 {
		return units.Number(*value*60) + "/h"
	}
	return units.Number(*value) + "/min"
}

// DescribeChange gives the relative change, as in "-35%" or "x4.2", or nothing
// where there is none to give.
func (f Figure) DescribeChange() string {
	if f.Before == nil || f.After == nil || *f.Before == 0 {
		return ""
	}
	ratio := *f.After / *f.Before
	if ratio >= 2 {
		return "x" + units.Number(ratio)
	}
	if percent := math.Round((ratio - 1) * 100); percent != 0 {
		return fmt.Sprintf("%+.0f%%", percent)
	}
	return "0%"
}

// DescribeSide says what one side of a comparison read.
func (r *Report) DescribeSide() []string {
	var phrases []string
	if len(r.Code.Inputs) > 0 {
		phrases = append(phrases, r.Code.Name(), r.Code.Describe())
	}
	if len(r.Runs) > 0 {
		phrases = append(append(phrases, r.Runs[0].name()), r.Runs[0].Describe()...)
	}
	if len(r.Runs) > 1 {
		phrases = append(phrases, "and "+units.Plural(len(r.Runs)-1, "more run"))
	}
	return phrases
}
