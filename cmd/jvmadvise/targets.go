package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/report"
)

// checkTargets refuses, before any work is done, to write two things to one
// place or over something that the scan reads.
func (s *settings) checkTargets(outputs []output, inputs []string) error {
	read := slices.Concat(inputs, s.rulePaths(), s.list("classpath"))
	if s.config.file != nil {
		read = append(read, s.config.file.Name)
	}
	var taken []string
	claim := func(file string, read ...string) error {
		absolute, _ := filepath.Abs(file)
		if slices.Contains(taken, absolute) {
			return fmt.Errorf("two outputs go to %s; give each its own, as in --format sarif=out.sarif", cmp.Or(file, "standard output"))
		}
		taken = append(taken, absolute)
		if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
			return fmt.Errorf("cannot write %s: its folder does not exist", file)
		}
		return checkUnread(file, read)
	}
	var errs []error
	for _, o := range outputs {
		errs = append(errs, claim(o.file, append(read, s.GetString("baseline"))...))
	}
	if file := s.GetString("write-baseline"); file != "" {
		errs = append(errs, claim(file, read...), checkBaselineTarget(file))
	}
	return errors.Join(errs...)
}

// checkBaselineTarget guards the input that follows a --write-baseline with no file.
func checkBaselineTarget(file string) error {
	if file == "-" || file == "none" {
		return fmt.Errorf("--write-baseline takes the name of a file, not %q", file)
	}
	if info, err := os.Stat(file); err == nil && (info.IsDir() || info.Size() > 0 && !baseline.Resembles(file)) {
		return fmt.Errorf("%s is not a baseline, and would be overwritten; choose another name", file)
	}
	return nil
}

// checkEvidence refuses to write over a log or a profile that was found in a folder.
func checkEvidence(file string, r *report.Report) error {
	var read []string
	for _, run := range r.Runs {
		read = append(read, run.Files...)
	}
	for _, profile := range r.Profiles {
		read = append(read, profile.Files...)
	}
	return checkUnread(file, read)
}

func checkUnread(file string, read []string) error {
	if slices.ContainsFunc(read, func(other string) bool { return sameFile(file, other) }) {
		return fmt.Errorf("%s is read by this scan, and would be overwritten; choose another name", file)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

// writeTo writes to a file, or to standard output if the name is empty.
func writeTo(cmd *cobra.Command, file string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	if file != "" {
		return writeFile(file, content.Bytes())
	}
	_, err := content.WriteTo(cmd.OutOrStdout())
	return err
}

// writeFile replaces a file whole or not at all. An interrupt meanwhile is
// dropped, since it would leave the temporary file behind.
func writeFile(name string, content []byte) error {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)

	write, target := replaceFile, name
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		signal.Stop(held)
		write = func(name string, content []byte) error { return os.WriteFile(name, content, 0o666) }
	} else if real, err := filepath.EvalSymlinks(name); err == nil {
		target = real
	}
	if err := write(target, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}
