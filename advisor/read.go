package advisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/diag"
)

// A reading is what one reader made of its files.
type reading struct {
	diagnostics []diag.Diagnostic
	// empty says, by file name, why a file held nothing for this reader. That
	// is an error only for a file that the user named.
	empty map[string]error
}

// read fills the analysis with the evidence in the inputs.
func (a *Analysis) read(ctx context.Context, inputs []string) error {
	if len(inputs) == 0 && a.options.JVMOptions == "" {
		return errors.New("nothing to scan; give a jar, a folder of classes, a GC log, or --jvm-options")
	}
	set, err := input.Expand(ctx, inputs, a.options.Stdin, &a.options.Progress.Meter)
	if err != nil {
		return err
	}
	defer set.Close()

	var code, text []input.File
	for _, file := range set.Files {
		if file.Kind == input.Text {
			text = append(text, file)
		} else {
			code = append(code, file)
		}
	}
	profiles, logs, err := splitProfiles(text)
	if err != nil {
		return err
	}
	var readings [3]reading
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) { readings[0], err = a.readCode(ctx, code); return err })
	group.Go(func() (err error) { readings[1], err = a.readLogs(ctx, logs); return err })
	group.Go(func() (err error) { readings[2], err = a.readProfiles(ctx, profiles); return err })
	if err := group.Wait(); err != nil {
		return err
	}
	a.report.Diagnostics = slices.Concat(set.Diagnostics, readings[0].diagnostics, readings[1].diagnostics, readings[2].diagnostics)
	if err := checkAllRead(set.Arguments, readings[:], code, logs, profiles); err != nil {
		return err
	}
	a.addRecordedRuns()
	if err := a.prepareRuns(); err != nil {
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
