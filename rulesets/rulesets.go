// Package rulesets holds the built-in rules: one YAML file each, in the format
// that teams use, with its fixtures in testdata beside it.
package rulesets

import (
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

// Load parses the built-in rules, once. Their file names are relative to this folder.
var Load = sync.OnceValues(func() ([]*spec.Rule, error) {
	names, err := fs.Glob(files, "*/*.yaml")
	if err != nil {
		return nil, err
	}
	parsed := make([][]*spec.Rule, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			data, err := files.ReadFile(name)
			if err == nil {
				parsed[i], err = spec.Parse(name, data)
			}
			return err
		})
	}
	err = group.Wait()
	return slices.Concat(parsed...), err
})
