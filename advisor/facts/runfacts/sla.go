package runfacts

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// An SLA is a budget for pauses.
type SLA []Objective

// An Objective is a limit on one percentile of the pauses.
type Objective struct {
	// Name is "max" or a percentile as written, such as "p99.9".
	Name string
	// Percentile is 100 for the maximum.
	Percentile float64
	// Limit is the least length that misses the objective.
	Limit time.Duration
}

var objectiveSyntax = regexp.MustCompile(`^(max|p(\d+(?:\.\d+)?))(<=?)(.+)$`)

// ParseSLA reads objectives such as "p99.9<20ms,max<=100ms". The empty text has none.
func ParseSLA(text string) (SLA, error) {
	if text == "" {
		return nil, nil
	}
	var sla SLA
	for part := range strings.SplitSeq(text, ",") {
		o, err := parseObjective(strings.ToLower(strings.Join(strings.Fields(part), "")))
		if err != nil {
			return nil, fmt.Errorf("%q is not an objective: %w", strings.TrimSpace(part), err)
		}
		sla = append(sla, o)
	}
	return sla, nil
}

func parseObjective(text string) (Objective, error) {
	m := objectiveSyntax.FindStringSubmatch(text)
	if m == nil {
		return Objective{}, errors.New("write it like 'p99.9<20ms' or 'max<100ms', in quotes, with commas between several")
	}
	o := Objective{Name: m[1], Percentile: 100}
	if m[2] != "" {
		if o.Percentile, _ = strconv.ParseFloat(m[2], 64); o.Percentile <= 0 || o.Percentile > 100 {
			return o, errors.New("a percentile is above 0 and at most 100, as in p99.9")
		}
	}
	limit, err := time.ParseDuration(m[4])
	if err != nil || limit <= 0 {
		return o, errors.New("its limit must be a time with a unit, such as 20ms")
	}
	if o.Limit = limit; m[3] == "<=" && limit < math.MaxInt64 {
		o.Limit++
	}
	return o, nil
}

// stops returns what objectives are held against: the GC pauses, or in a log
// without them, the safepoints.
func (r *Run) stops() (*stats.Distribution, bool) {
	if logged := r.Stats.Run.Logged; !logged.Pauses {
		return &r.Stats.Safepoints().Stopped, logged.Safepoints
	}
	return &r.Stats.Pauses().All, true
}

// CheckSLA returns an error if the run has objectives that its log cannot decide.
func (r *Run) CheckSLA() error {
	if _, measured := r.stops(); len(r.SLA) > 0 && !measured {
		return fmt.Errorf("%s: the log has no pauses to hold the SLA against; %s", r.Location().File, supplyDetail)
	}
	return nil
}

type objectiveItem struct {
	run *Run
	Objective
}

var (
	objectiveSubject = fact.NewObject[*objectiveItem]("objective", "Each objective of `--sla`, for each run.")
	objectiveType    = fact.NewObject[*objectiveItem]("Objective", "A limit on one percentile of a run's GC pauses, or of its safepoints if the log has only those.")
)

func init() {
	fact.Define(objectiveSubject, "objective", objectiveType, "The objective.", func(o *objectiveItem) *objectiveItem { return o })
	defineRunVariables(objectiveSubject, func(o *objectiveItem) *Run { return o.run })

	fact.Define(objectiveType, "name", fact.String, "`max`, or a percentile such as `p99.9`.", func(o *objectiveItem) string { return o.Name })
	fact.Define(objectiveType, "limit", fact.Duration, "The least length that misses it.", func(o *objectiveItem) time.Duration { return o.Limit })
	fact.Define(objectiveType, "measured", fact.Duration, "The run's figure; 0 if it never paused.", func(o *objectiveItem) time.Duration {
		measured, _ := o.stops().Percentile(o.Percentile)
		return measured
	})
	fact.Define(objectiveType, "pauses", distributionType, "The pauses that it is held against.",
		func(o *objectiveItem) distribution { return distribution{o.run, o.stops()} })
	fact.Define(objectiveType, "over", tallyType, "Those that reached the limit.",
		func(o *objectiveItem) tally { return o.run.tally(new(o.stops().Over(o.Limit))) })
}

func (o *objectiveItem) stops() *stats.Distribution {
	stops, _ := o.run.stops()
	return stops
}

func (o *objectiveItem) Subject() *fact.Object     { return objectiveSubject.Object }
func (o *objectiveItem) Identity() string          { return o.Name }
func (o *objectiveItem) RunIndex() int             { return o.run.Index }
func (o *objectiveItem) Location() report.Location { return o.run.Location() }
