// Package rulesets holds the built-in rules: one YAML file each, in the format
// that teams use, with its fixtures in testdata beside it.
package rulesets

import (
	"bytes"
	"embed"
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/rules/spec"
)

//go:embed */*.yaml
var files embed.FS

// parsers has one for each file, in the order of their names.
var parsers = sync.OnceValue(func() (all []parser) {
	names, _ := fs.Glob(files, "*/*.yaml") // fails only for a bad pattern
	for _, name := range names {
		data, _ := files.ReadFile(name) // embedded, so it is there
		_, rest, _ := bytes.Cut(data, []byte("\non: "))
		subject, _, _ := bytes.Cut(rest, []byte("\n"))
		all = append(all, parser{string(bytes.TrimSpace(subject)), sync.OnceValues(func() ([]*spec.Rule, error) { return spec.Parse(name, data) })})
	}
	return all
})

type parser struct {
	subject string
	parse   func() ([]*spec.Rule, error)
}

// Load returns the built-in rules, but for those on the subjects to skip:
// parsing YAML is most of a small scan. File names are relative to this folder.
func Load(skip ...string) ([]*spec.Rule, error) {
	parsed := make([][]*spec.Rule, len(parsers()))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range parsers() {
		if !slices.Contains(skip, p.subject) {
			group.Go(func() (err error) { parsed[i], err = p.parse(); return err })
		}
	}
	err := group.Wait()
	return slices.Concat(parsed...), err
}
