package advisor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// ReadRules parses the rule files at the paths, without checking their expressions.
func ReadRules(paths []string) ([]*spec.Rule, error) {
	var all []*spec.Rule
	var errs []error
	seen := map[string]bool{}
	for _, path := range paths {
		files, err := ruleFiles(path)
		errs = append(errs, err)
		for _, file := range files {
			if absolute, _ := filepath.Abs(file); !seen[absolute] {
				seen[absolute] = true
				rules, err := readRuleFile(file)
				all, errs = append(all, rules...), append(errs, err)
			}
		}
	}
	return all, errors.Join(errs...)
}

func readRuleFile(name string) ([]*spec.Rule, error) {
	data, err := yamlfile.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return spec.Parse(name, data)
}

// ruleFiles lists the YAML in a folder, less what is hidden or in testdata.
func ruleFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("cannot read rules: %w", err)
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		passed := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"
		if extension := strings.ToLower(filepath.Ext(name)); !passed && (extension == ".yaml" || extension == ".yml") {
			files = append(files, filepath.Join(path, name))
		} else if passed && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: holds no .yaml file of rules", path)
	}
	return files, err
}
