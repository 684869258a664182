package ruletest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
)

// checkMarks requires findings on exactly the lines marked "// want ID".
func checkMarks(sources, id string, found []report.Finding) error {
	wanted, err := marks(sources, id)
	if err != nil {
		return err
	}
	var errs []error
	var got []string
	for _, f := range found {
		place := fmt.Sprintf("%s:%d", path.Base(f.Location.File), f.Location.Line)
		if got = append(got, place); !slices.Contains(wanted, place) {
			errs = append(errs, fmt.Errorf("%s: a finding that is not wanted: %s", place, f.Message))
		}
	}
	for _, place := range wanted {
		if !slices.Contains(got, place) {
			errs = append(errs, fmt.Errorf("%s: no finding; is the compiled fixture up to date?", place))
		}
	}
	return errors.Join(errs...)
}

// marks lists the marked lines, as "Name.java:12". One mark can name several rules.
func marks(sources, id string) ([]string, error) {
	var places []string
	err := filepath.WalkDir(sources, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(name)
		for i, line := range strings.Split(string(content), "\n") {
			_, ids, _ := strings.Cut(line, "// want ")
			if slices.Contains(strings.Fields(strings.NewReplacer(",", " ", ":", " ").Replace(ids)), id) {
				places = append(places, fmt.Sprintf("%s:%d", entry.Name(), i+1))
			}
		}
		return err
	})
	return places, err
}
