package advisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/hotspot"
)

var runSubjects = runfacts.Subjects

type runEvidence struct {
	// events are the runs as read, before any window cuts them.
	events []*event.Run
	// prepared are those of the report, in its order.
	prepared []*runfacts.Run
	// given is what the user said the JVM ran with.
	given hotspot.CommandLine
	sla   runfacts.SLA
}

// readLogs reads the GC logs, beside the profiles.
func (a *Analysis) readLogs(ctx context.Context, files []input.File) (reading, error) {
	sources := make([]gclog.Source, len(files))
	for i, file := range files {
		sources[i] = gclog.Source{Name: file.Name, Open: file.Open}
	}
	result, err := gclog.Read(ctx, sources)
	a.runs.events = result.Runs
	read := reading{diagnostics: result.Diagnostics, empty: map[string]error{}}
	for _, refusal := range result.Refused {
		read.empty[refusal.Name] = refusal.Err
		if !errors.Is(refusal.Err, gclog.ErrNoEvents) {
			read.diagnostics = append(read.diagnostics, diag.Diagnostic{File: refusal.Name, Message: refusal.Err.Error(), Skipped: 1})
		}
	}
	return read, err
}

// prepareRuns derives each run's facts and figures, and the scan's JDK.
func (a *Analysis) prepareRuns() (err error) {
	if a.runs.given, err = hotspot.Parse(a.options.JVMOptions); err != nil {
		return fmt.Errorf("--jvm-options: %w", err)
	}
	if a.runs.sla, err = runfacts.ParseSLA(a.options.SLA); err != nil {
		return fmt.Errorf("--sla: %w", err)
	}
	runs, err := a.runsInWindow()
	if err != nil {
		return err
	}
	for i, run := range runs {
		prepared := &runfacts.Run{Index: i, Scan: &a.facts, Stats: stats.Of(run), SLA: a.runs.sla}
		line := a.commandLine(run)
		prepared.Options, prepared.OptionsKnown = line.Options, (run.JVM.Options != nil || a.options.JVMOptions != "") && line.Unread == 0
		if err := prepared.CheckSLA(); err != nil {
			return err
		}
		a.facts.Collectors = append(a.facts.Collectors, string(prepared.Collector()))
		if size, ok := prepared.RegionSize(); ok && (a.facts.RegionBytes == 0 || size < a.facts.RegionBytes) {
			a.facts.RegionBytes = size
		}
		a.runs.prepared = append(a.runs.prepared, prepared)
		a.report.Runs = append(a.report.Runs, prepared.Summary())
	}
	if a.facts.JDK == 0 && len(runs) > 0 && !slices.ContainsFunc(runs, func(r *event.Run) bool { return r.JVM.JDK != runs[0].JVM.JDK }) {
		a.facts.JDK = runs[0].JVM.JDK
	}
	return nil
}

// commandLine returns the options that a run had: the user's word, else the log's.
func (a *Analysis) commandLine(run *event.Run) hotspot.CommandLine {
	if a.options.JVMOptions != "" {
		return a.runs.given
	}
	return hotspot.FromArguments(run.JVM.Options)
}

// runsInWindow cuts the runs to the window. It leaves out those that lie
// outside, and fails if all do.
func (a *Analysis) runsInWindow() ([]*event.Run, error) {
	since, err := stats.ParseBound(a.options.Since)
	if err != nil {
		return nil, fmt.Errorf("--since: %w", err)
	}
	until, err := stats.ParseBound(a.options.Until)
	if err != nil {
		return nil, fmt.Errorf("--until: %w", err)
	}
	var whole, runs []*event.Run
	var outside []error
	for _, run := range a.runs.events {
		part, err := stats.Cut(run, since, until)
		switch {
		case errors.Is(err, stats.ErrOutside):
			outside = append(outside, fmt.Errorf("%s: %w", run.Files[0], err))
			a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{File: run.Files[0], Message: err.Error()})
		case err != nil:
			return nil, fmt.Errorf("%s: %w", run.Files[0], err)
		default:
			whole, runs = append(whole, run), append(runs, part)
		}
	}
	if a.runs.events = whole; len(runs) == 0 {
		return nil, errors.Join(outside...)
	}
	return runs, nil
}

func (a *Analysis) runBatches() []facts.Batch {
	batches := make([]facts.Batch, len(a.runs.prepared))
	for i, run := range a.runs.prepared {
		batches[i] = run.Batch
	}
	return batches
}
