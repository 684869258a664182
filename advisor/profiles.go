package advisor

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/profile/stacks"
	"github.com/jvmadvise/jvmadvise/report"
)

var profileSubjects = profilefacts.Subjects

type profileEvidence struct {
	// read has a profile for each process, and bindings the run of each.
	read     []*model.Profile
	bindings []profile.Binding
	joined   profilefacts.Evidence
}

// splitProfiles picks out the profiles. A file can be both a profile and a log.
func splitProfiles(files []input.File) (profiles, logs []input.File, err error) {
	for _, file := range files {
		kind, isProfile := profile.Detect(file.Head)
		if kind.Console() {
			if file, err = file.Reusable(); err != nil {
				return nil, nil, err
			}
		}
		if isProfile {
			profiles = append(profiles, file)
		}
		if !isProfile || kind.Console() {
			logs = append(logs, file)
		}
	}
	return profiles, logs, nil
}

// A profileFile is a file and what came of reading it.
type profileFile struct {
	input.File
	kind        profile.Kind
	profile     *model.Profile
	diagnostics []diag.Diagnostic
	err         error
}

func (f *profileFile) read(decode func(io.Reader)) {
	var content io.ReadCloser
	if content, f.err = f.Open(); f.err == nil {
		defer content.Close()
		decode(content)
	}
}

// readProfiles reads the profiles, beside the GC logs.
func (a *Analysis) readProfiles(ctx context.Context, files []input.File) (reading, error) {
	all := make([]profileFile, len(files))
	for i, file := range files {
		all[i].File = file
		all[i].kind, _ = profile.Detect(file.Head)
	}
	perfMaps := readPerfMaps(all)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range all {
		if f := &all[i]; f.kind != profile.PerfMap {
			group.Go(func() error {
				f.read(func(r io.Reader) { f.profile, f.diagnostics, f.err = profile.Read(f.Name, f.kind, r, perfMaps...) })
				return ctx.Err()
			})
		}
	}
	if err := group.Wait(); err != nil {
		return reading{}, err
	}
	result := reading{empty: map[string]error{}}
	var parts []*model.Profile
	for _, f := range all {
		result.diagnostics = append(result.diagnostics, f.diagnostics...)
		if f.err != nil {
			result.empty[f.Name] = f.err
			result.diagnostics = append(result.diagnostics, diag.Diagnostic{File: f.Name, Message: f.err.Error(), Skipped: 1})
		} else if f.profile != nil {
			parts = append(parts, f.profile)
		}
	}
	groups, diagnostics := profile.Group(parts)
	a.profiles.read, result.diagnostics = groups, append(result.diagnostics, diagnostics...)
	return result, nil
}

func readPerfMaps(files []profileFile) (perfMaps []stacks.Map) {
	needed := slices.ContainsFunc(files, func(f profileFile) bool { return f.kind == profile.PerfScript })
	for i := range files {
		if f := &files[i]; f.kind == profile.PerfMap && !needed {
			f.err = errors.New("a perf map only names addresses; give the output of perf script with it")
		} else if f.kind == profile.PerfMap {
			f.read(func(r io.Reader) {
				var m stacks.Map
				m, f.diagnostics = stacks.ReadMap(f.Name, r)
				perfMaps = append(perfMaps, m)
			})
		}
	}
	return perfMaps
}

// addRecordedRuns joins the runs in recordings to those in the logs.
func (a *Analysis) addRecordedRuns() {
	logs := slices.Clone(a.runs.events)
	for _, p := range a.profiles.read {
		binding := profile.Bind(p, logs, len(a.profiles.read) == 1)
		switch {
		case binding.Run != nil:
			binding.Complete(p)
		case p.Run != nil:
			binding = profile.Binding{Run: p.Run, Synchronized: true}
			a.runs.events = append(a.runs.events, p.Run)
		case len(logs) > 0:
			a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{File: p.Files[0],
				Message: "it is judged apart from the GC logs, since nothing ties it to one of them; scan each JVM's files by themselves"})
		}
		a.profiles.bindings = append(a.profiles.bindings, binding)
	}
}

// prepareProfiles joins the profiles to the code and to the prepared runs.
func (a *Analysis) prepareProfiles() error {
	a.report.Profiles = []report.Profile{}
	for i, p := range a.profiles.read {
		joined := profilefacts.New(p, a.contextOf(a.profiles.bindings[i]))
		if err := joined.CheckSLA(); err != nil {
			return err
		}
		a.profiles.joined = append(a.profiles.joined, joined)
		a.report.Profiles = append(a.report.Profiles, joined.Summary(a.options.Timeline))
		a.report.Diagnostics = append(a.report.Diagnostics, joined.Diagnostics()...)
		if a.options.Since != "" || a.options.Until != "" {
			a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{File: p.Files[0], Message: "--since and --until narrow only GC figures; samples, compilations and hiccups are used whole"})
		}
	}
	if a.code != nil {
		a.code.Profiles = a.profiles.joined
	}
	return a.checkSLAHasEvidence()
}

func (a *Analysis) checkSLAHasEvidence() error {
	hasHiccups := func(p *model.Profile) bool { return len(p.Hiccups.Intervals) > 0 }
	if len(a.runs.sla) > 0 && len(a.runs.prepared) == 0 && !slices.ContainsFunc(a.profiles.read, hasHiccups) {
		const unheld = "there is nothing to hold it against; give a GC log, a recording or a hiccup log"
		if !a.options.StandingSLA {
			return errors.New("--sla: " + unheld)
		}
		a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{Message: "the SLA was not judged: " + unheld})
	}
	return nil
}

func (a *Analysis) contextOf(binding profile.Binding) profilefacts.Context {
	c := profilefacts.Context{Scan: &a.facts, Binding: binding, SLA: a.runs.sla}
	if i := slices.Index(a.runs.events, binding.Run); i >= 0 {
		c.Run = a.runs.prepared[i]
	}
	if a.code != nil {
		c.Program = a.code.Program
	}
	return c
}

func (a *Analysis) profileBatches() (batches []facts.Batch) {
	for _, p := range a.profiles.joined {
		batches = append(batches, p.Batch)
	}
	return batches
}
