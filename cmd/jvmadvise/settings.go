package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/suggest"
)

const envPrefix = "JVMADVISE"

// settings are a command's flags, over JVMADVISE_* variables, over the
// configuration file. Reading one notes what is wrong with it, for err.
type settings struct {
	*viper.Viper
	cmd    *cobra.Command
	config *config
	errs   []error
}

func loadSettings(cmd *cobra.Command) (*settings, error) {
	s := &settings{Viper: viper.New(), cmd: cmd}
	s.SetEnvPrefix(envPrefix)
	s.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	s.AutomaticEnv()
	err := errors.Join(s.BindPFlags(cmd.Flags()), checkEnvironment())
	if err != nil {
		return nil, err
	}
	if s.config, err = loadConfig(s.GetString("config")); err != nil {
		return nil, err
	}
	return s, s.MergeConfigMap(s.config.flagValues())
}

// checkEnvironment refuses a variable that is nearly a setting. Others with
// the prefix may be a script's own.
func checkEnvironment() error {
	var known []string
	scan, _, _ := newRootCommand().Find([]string{"scan"})
	for _, flags := range []*pflag.FlagSet{scan.Flags(), scan.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			known = append(known, strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")))
		})
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if key, ours := strings.CutPrefix(name, envPrefix+"_"); ours && !slices.Contains(known, key) && len(key) > 3 {
			if nearest, ok := suggest.Nearest(key, known); ok {
				return fmt.Errorf("unknown variable %s; did you mean %s_%s?", name, envPrefix, nearest)
			}
		}
	}
	return nil
}

func (s *settings) err() error { return errors.Join(s.errs...) }

// parse converts a setting. One that is not given is the zero value.
func parse[T any](s *settings, key string, convert func(string) (T, error)) (value T) {
	text := s.GetString(key)
	if text == "" {
		return value
	}
	value, err := convert(text)
	if err != nil {
		s.errs = append(s.errs, fmt.Errorf("%s: %w", s.origin(key), err))
	}
	return value
}

// origin names where a setting came from.
func (s *settings) origin(key string) string {
	switch {
	case s.inFile(key):
		return s.config.file.Name + ": " + key
	case s.cmd.Flags().Changed(key):
		return "--" + key
	}
	return variableOf(key)
}

// inFile reports whether the value in force is that of the configuration file.
func (s *settings) inFile(key string) bool {
	return s.InConfig(key) && !s.cmd.Flags().Changed(key) && os.Getenv(variableOf(key)) == ""
}

func variableOf(key string) string {
	return envPrefix + "_" + strings.ToUpper(strings.ReplaceAll(key, "-", "_"))
}

// list reads a setting with several values. A variable separates them with commas.
func (s *settings) list(key string) []string {
	values := s.GetStringSlice(key)
	if text, single := s.Get(key).(string); single {
		values = strings.Split(text, ",")
	}
	var trimmed []string
	for _, value := range values {
		if value = strings.TrimSpace(value); value != "" {
			trimmed = append(trimmed, value)
		}
	}
	return trimmed
}

// patterns reads a list of packages or class patterns.
func (s *settings) patterns(key string) []string {
	patterns := s.list(key)
	for _, pattern := range patterns {
		if strings.ContainsAny(pattern, `/\, `) || strings.HasSuffix(pattern, ".") {
			s.errs = append(s.errs, fmt.Errorf("%s: %q can match no class; write each like com.acme or com.*.Book, in a list", s.origin(key), pattern))
		}
	}
	return patterns
}

// classpath takes what java does: several paths in one, and lib/* for a folder's jars.
func (s *settings) classpath() (paths []string) {
	for _, joined := range s.list("classpath") {
		for _, path := range filepath.SplitList(joined) {
			if filepath.Base(path) == "*" {
				path = filepath.Dir(path)
			}
			paths = append(paths, path)
		}
	}
	return paths
}

// rulePaths adds to the configuration's rules, which its other settings may name.
func (s *settings) rulePaths() []string {
	return slices.Concat(s.config.paths(s.config.Rules...), s.list("rules"))
}

func (s *settings) selection() advisor.Selection {
	overrides, err := s.config.overrides()
	s.errs = append(s.errs, err)
	selection := advisor.Selection{Paths: s.rulePaths(), Only: s.list("rule"), Overrides: overrides}
	turn := func(on bool, names []string) {
		for _, name := range names {
			selection.Switches = append(selection.Switches, advisor.Switch{Rule: name, On: on})
		}
	}
	// Flags and variables come after the file's lists, and do not replace them.
	turn(false, s.config.Disable.Values())
	turn(true, s.config.Enable.Values())
	turn(false, s.list("disable"))
	turn(true, s.list("enable"))
	return selection
}

// options reads all that steers a scan, but for the baseline and the cuts of the list.
func (s *settings) options() advisor.Options {
	suppressions, err := s.config.suppressions()
	s.errs = append(s.errs, err)
	return advisor.Options{
		Stdin:            s.cmd.InOrStdin(),
		JVMOptions:       s.GetString("jvm-options"),
		JDK:              parse(s, "jdk", parseJDK),
		Goal:             parse(s, "goal", facts.ParseGoal),
		HeapLimitBytes:   parse(s, "heap-limit", parseLimit),
		MemoryLimitBytes: parse(s, "memory-limit", parseLimit),
		SLA:              s.GetString("sla"),
		StandingSLA:      s.inFile("sla"),
		Since:            s.GetString("since"),
		Until:            s.GetString("until"),
		Classpath:        s.classpath(),
		Libraries:        parse(s, "libraries", parseBool),
		SourceRoots:      s.list("source-root"),
		Rules:            s.selection(),
		Include:          s.patterns("include"),
		Exclude:          s.patterns("exclude"),
		Suppressions:     suppressions,
	}
}

// baseline is nil when none is named, or when the one named is about to be made.
func (s *settings) baseline() *baseline.Baseline {
	return parse(s, "baseline", func(name string) (*baseline.Baseline, error) {
		if name == "none" {
			return nil, nil
		}
		b, err := baseline.Read(name)
		if errors.Is(err, os.ErrNotExist) && s.GetString("write-baseline") != "" {
			return nil, nil
		}
		return b, err
	})
}
