package advisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A reading is what one reader made of its files.
type reading struct {
	diagnostics []diag.Diagnostic
	// empty says, by file name, why a file held nothing for this reader. That
	// is an error only for a file that the user named.
	empty map[string]error
}

// sorted is the files behind the inputs, by the reader that takes them.
type sorted struct {
	*input.Set
	code, logs, profiles []input.File
}

func (a *Analysis) open(ctx context.Context, inputs []string) (files sorted, err error) {
	if len(inputs) == 0 && a.options.JVMOptions == "" {
		return files, errors.New("nothing to scan; give a jar, a folder of classes, a GC log, or --jvm-options")
	}
	if files.Set, err = input.Expand(ctx, inputs, a.options.Stdin, &a.options.Progress.Meter); err != nil {
		return files, err
	}
	var text []input.File
	for _, file := range files.Files {
		if file.Kind == input.Text {
			text = append(text, file)
		} else {
			files.code = append(files.code, file)
		}
	}
	if files.profiles, files.logs, err = splitProfiles(text); err != nil {
		return files, errors.Join(err, files.Close())
	}
	return files, nil
}

// absentSubjects lists those that the inputs cannot give.
func (a *Analysis) absentSubjects(files sorted) (absent []*fact.Object) {
	if len(files.code) == 0 {
		absent = append(absent, codeSubjects...)
	}
	if len(files.profiles) == 0 {
		absent = append(absent, profileSubjects...)
	}
	if len(files.logs)+len(files.profiles) == 0 {
		absent = append(absent, runSubjects...)
		if a.options.JVMOptions == "" {
			absent = append(absent, optionSubjects...)
		}
	}
	return absent
}

// read fills the analysis with the evidence in the files, and closes them.
func (a *Analysis) read(ctx context.Context, files sorted) (err error) {
	defer files.Close()
	var readings [3]reading
	group, measuring := errgroup.WithContext(ctx)
	group.Go(func() (err error) { readings[1], err = a.readLogs(measuring, files.logs); return err })
	group.Go(func() (err error) { readings[2], err = a.readProfiles(measuring, files.profiles); return err })
	if err = group.Wait(); err != nil {
		return err
	}
	a.addRecordedRuns()
	if err = a.prepareRuns(); err != nil {
		return err
	}
	if a.facts.JDK == 0 && len(a.runs.prepared) == 0 && len(a.profiles.read) == 1 {
		a.facts.JDK = a.profiles.read[0].Process.JDK
	}
	// Code comes last, since the JDK picks the classes of a multi-release jar.
	if readings[0], err = a.readCode(ctx, files.code); err != nil {
		return err
	}
	a.report.Diagnostics = slices.Concat(files.Diagnostics, readings[0].diagnostics, readings[1].diagnostics, readings[2].diagnostics, a.report.Diagnostics)
	if err := checkAllRead(files.Arguments, readings[:], files.code, files.logs, files.profiles); err != nil {
		return err
	}
	return a.prepareProfiles()
}

// checkAllRead requires that some reader made something of each argument.
// The lists of files are in the order of the readings.
func checkAllRead(arguments []string, readings []reading, files ...[]input.File) error {
	used, reasons := map[string]bool{}, map[string]error{}
	for i, reading := range readings {
		for _, file := range files[i] {
			if reason := reading.empty[file.Name]; reason == nil {
				used[file.Argument] = true
			} else if file.Named() {
				reasons[file.Name] = reason
			}
		}
	}
	var errs []error
	for _, argument := range arguments {
		if reason := reasons[argument]; !used[argument] && reason != nil {
			errs = append(errs, fmt.Errorf("%s: %w", argument, reason))
		} else if !used[argument] {
			errs = append(errs, fmt.Errorf("%s: holds no classes, GC logs or profiles; build the project, or check the path", argument))
		}
	}
	return errors.Join(errs...)
}
