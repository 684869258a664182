// Package advisor is the Go API of jvmadvise. It wires the steps together:
// readers give facts, rules judge them, and the findings become a report.
//
// A scan holds all its classes, and a summary of each pause, in memory.
package advisor

import (
	"context"
	"io"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/advisor/source"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// Options steer a scan. The zero value runs every built-in rule.
type Options struct {
	// Stdin is read for the input "-".
	Stdin io.Reader

	// JVMOptions is the command line that the JVM ran with.
	JVMOptions string
	// JDK is the release to advise for; 0 takes it from the runs.
	JDK                              int
	Goal                             facts.Goal
	HeapLimitBytes, MemoryLimitBytes int64
	// SLA is a pause budget, such as "p99.9<20ms,max<100ms".
	SLA string
	// StandingSLA says that the SLA is set for all scans, also those of code alone.
	StandingSLA bool
	// Since and Until bound the part of each run to look at: an uptime or a date.
	Since, Until string

	// Classpath adds libraries that inform the analysis and get no findings.
	Classpath []string
	// Libraries asks for findings in nested libraries too.
	Libraries bool
	// SourceRoots are where sources are looked for; by default, the
	// repository around the working folder.
	SourceRoots []string

	Rules Selection
	// Include and Exclude are packages or class patterns that bound findings in code.
	Include, Exclude []string
	Suppressions     []Suppression
	Baseline         *baseline.Baseline

	// MinSeverity and MaxFindings cut the list of findings, not the totals.
	// MaxFindings is for each rule; 0 lists all.
	MinSeverity report.Severity
	MaxFindings int
	// Timeline asks for the series that charts need.
	Timeline bool

	// Progress, if set, is kept up to date for another goroutine to show.
	Progress *Progress
}

// Progress says how far a scan has come.
type Progress struct {
	input.Meter
	// Judged and Batches count the work of the rules, once reading is over.
	Judged, Batches atomic.Int64
}

// Scan reads the inputs, which are files, folders or "-", and applies the rules.
func Scan(ctx context.Context, inputs []string, options Options) (*report.Report, error) {
	analysis, err := Analyse(ctx, inputs, options)
	if err != nil {
		return nil, err
	}
	return analysis.Report(options.MaxFindings), nil
}

// An Analysis is a finished scan, from which reports of several lengths and a
// baseline can be made. It is for one goroutine.
type Analysis struct {
	options Options
	facts   facts.Scan
	sources *source.Tree
	// report has all but the findings and what follows from them.
	report report.Report

	runs     runEvidence
	code     codeEvidence
	profiles profileEvidence
	// ballast counts as live heap and, never touched, takes no memory. Nearly all
	// that is made of code stays in use, so collecting early would only cost time.
	ballast []byte

	rules []*rules.Rule
	// judged marks the rules whose subject the inputs held.
	judged map[*rules.Rule]bool
	// findings are those to report, and accepted those in the baseline.
	findings, accepted []*finding
}

// Analyse is Scan without the last step.
func Analyse(ctx context.Context, inputs []string, options Options) (*Analysis, error) {
	a, err := newAnalysis(options)
	if err != nil {
		return nil, err
	}
	files, err := a.open(ctx, inputs)
	if err != nil {
		return nil, err
	}
	group, reading := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		var suppressed []string
		for _, s := range options.Suppressions {
			suppressed = append(suppressed, s.Rule)
		}
		a.rules, err = loadRules(options.Rules, suppressed, a.absentSubjects(files))
		return err
	})
	group.Go(func() error { return a.read(reading, files) })
	if err := group.Wait(); err != nil {
		return nil, err
	}

	// Logs and profiles are judged first, so that rules on code know what they showed.
	// They have few items, with costly facts, so the workers share out the rules as well.
	const hands = 8
	var books []*rules.Book
	for hand := range slices.Chunk(a.rules, len(a.rules)/hands+1) {
		books = append(books, rules.NewBook(hand))
	}
	if err := a.judge(ctx, a.measuredBatches(), books...); err != nil {
		return nil, err
	}
	a.facts.Found = a.alarms()
	if err := a.judge(ctx, a.codeBatches(), rules.NewBook(a.rules)); err != nil {
		return nil, err
	}
	a.checkScope()
	a.dropUnwanted()
	a.applyBaseline()
	a.planRuns(a.proposals())
	slices.SortStableFunc(a.findings, byMerit)
	a.report.Drawings = a.drawings()
	return a, nil
}

func newAnalysis(options Options) (*Analysis, error) {
	if options.Progress == nil {
		options.Progress = &Progress{}
	}
	sources, err := source.New(options.SourceRoots)
	return &Analysis{
		options: options,
		facts:   facts.Scan{Goal: options.Goal, JDK: options.JDK, HeapLimitBytes: options.HeapLimitBytes, MemoryLimitBytes: options.MemoryLimitBytes},
		sources: sources,
		report:  report.Report{Version: report.Version, Code: report.Code{Inputs: []string{}}, Runs: []report.Run{}},
		judged:  map[*rules.Rule]bool{},
	}, err
}

func (a *Analysis) measuredBatches() []facts.Batch {
	return slices.Concat(a.runBatches(), a.optionBatches(), a.profileBatches())
}
