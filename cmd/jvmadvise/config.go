package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

const (
	configName = ".jvmadvise.yaml"
	// configVersion is the newest format that can be read.
	configVersion = 1
)

// A config is a configuration file. It is decoded here, not by viper, which
// lower-cases keys and splits them at dots, and cannot say on which line a
// mistake is. The doc tags go into the JSON Schema.
type config struct {
	Version int `yaml:"version" doc:"The format's version; 1 when absent."`

	Rules   yamlfile.Texts `yaml:"rules" doc:"Files and folders of rules to add."`
	Disable yamlfile.Texts `yaml:"disable" doc:"Ids or tags of rules to turn off."`
	Enable  yamlfile.Texts `yaml:"enable" doc:"Ids or tags of disabled rules to turn on again."`
	Include yamlfile.Texts `yaml:"include" doc:"Packages or class patterns; only they get findings."`
	Exclude yamlfile.Texts `yaml:"exclude" doc:"Packages or class patterns that get no findings."`

	JVMOptions  yamlfile.Text `yaml:"jvm-options" doc:"The options that the JVM ran with."`
	JDK         yamlfile.Text `yaml:"jdk" doc:"The JDK to advise for."`
	Goal        yamlfile.Text `yaml:"goal" doc:"latency, throughput or footprint."`
	HeapLimit   yamlfile.Text `yaml:"heap-limit" doc:"The largest heap a plan may use."`
	MemoryLimit yamlfile.Text `yaml:"memory-limit" doc:"The container's memory limit."`
	SLA         yamlfile.Text `yaml:"sla" doc:"A pause budget, such as p99.9<20ms,max<100ms."`

	Classpath  yamlfile.Texts `yaml:"classpath" doc:"Libraries that inform the analysis and get no findings."`
	Libraries  yamlfile.Text  `yaml:"libraries" doc:"true gives findings in nested libraries too."`
	SourceRoot yamlfile.Texts `yaml:"source-root" doc:"Where sources are looked for."`
	Baseline   yamlfile.Text  `yaml:"baseline" doc:"The file of accepted findings."`

	MinSeverity yamlfile.Text `yaml:"min-severity" doc:"The least severity listed: note, warning or error."`
	MaxFindings yamlfile.Text `yaml:"max-findings" doc:"The most findings listed for one rule; 0 for all."`
	FailOn      yamlfile.Text `yaml:"fail-on" doc:"The least severity that gives exit status 1: error, warning, note or never."`

	Overrides []override    `yaml:"overrides" doc:"Changes to rules. Later ones win."`
	Suppress  []suppression `yaml:"suppress" doc:"Findings to hide."`

	file *yamlfile.File
}

type override struct {
	Rule     yamlfile.Text         `yaml:"rule" required:"true" doc:"An id or a tag."`
	Severity yamlfile.Text         `yaml:"severity" doc:"note, warning or error."`
	Params   map[string]spec.Param `yaml:"params" doc:"New values for the rule's parameters."`
}

type suppression struct {
	Rule   yamlfile.Text `yaml:"rule" required:"true" doc:"An id or a tag."`
	Class  yamlfile.Text `yaml:"class" doc:"A package or a class pattern; everywhere when absent."`
	Method yamlfile.Text `yaml:"method" doc:"A method's name; any when absent."`
	Reason yamlfile.Text `yaml:"reason" required:"true" doc:"Why the finding does not matter."`
}

// loadConfig reads the named file, else the nearest one from the working folder upwards.
func loadConfig(name string) (*config, error) {
	c := &config{}
	if name == "" {
		name = findConfig()
	}
	if name == "" || name == "none" {
		return c, nil
	}
	data, err := yamlfile.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration: %w", err)
	}
	if c.file, err = yamlfile.Parse(name, data); err != nil {
		return nil, err
	}
	switch documents := c.file.Documents; len(documents) {
	case 0:
		return c, nil
	case 1:
		return c, yamlfile.Decode(c.file, documents[0], configVersion, c)
	default:
		return nil, c.file.Errorf(yamlfile.PositionOf(documents[1]), "a configuration is one document; remove the ---")
	}
}

// findConfig returns a path from the working folder, so that no output gains an absolute one.
func findConfig() string {
	working, err := os.Getwd()
	if err != nil {
		return ""
	}
	for up := "."; ; up = filepath.Join(up, "..") {
		for _, name := range []string{configName, strings.TrimSuffix(configName, "aml") + "ml"} {
			if _, err := os.Stat(filepath.Join(up, name)); err == nil {
				return filepath.Join(up, name)
			}
		}
		if folder := filepath.Join(working, up); folder == filepath.Dir(folder) {
			return ""
		}
	}
}

// flagValues returns the settings that a flag or a variable replaces, by the flag's name.
func (c *config) flagValues() map[string]any {
	values := map[string]any{}
	for key, text := range map[string]yamlfile.Text{
		"jvm-options": c.JVMOptions, "jdk": c.JDK, "goal": c.Goal, "heap-limit": c.HeapLimit, "memory-limit": c.MemoryLimit,
		"sla": c.SLA, "libraries": c.Libraries, "min-severity": c.MinSeverity, "max-findings": c.MaxFindings, "fail-on": c.FailOn,
	} {
		if text.Given() {
			values[key] = text.Value
		}
	}
	if c.Baseline.Given() {
		values["baseline"] = c.paths(c.Baseline)[0]
	}
	values["include"], values["exclude"] = c.Include.Values(), c.Exclude.Values()
	values["classpath"], values["source-root"] = c.paths(c.Classpath...), c.paths(c.SourceRoot...)
	return values
}

// paths takes relative paths from the file's folder.
func (c *config) paths(texts ...yamlfile.Text) []string {
	paths := yamlfile.Texts(texts).Values()
	for i, path := range paths {
		if !filepath.IsAbs(path) {
			paths[i] = filepath.Join(filepath.Dir(c.file.Name), path)
		}
	}
	return paths
}

func (c *config) overrides() ([]advisor.Override, error) {
	var overrides []advisor.Override
	var errs []error
	for _, o := range c.Overrides {
		converted := advisor.Override{Rule: o.Rule.Value, Params: o.Params}
		if o.Severity.Given() {
			converted.Severity = new(report.Severity)
			if err := converted.Severity.UnmarshalText([]byte(o.Severity.Value)); err != nil {
				errs = append(errs, c.file.Errorf(o.Severity.At, "%w", err))
			}
		}
		if !o.Rule.Given() {
			errs = append(errs, fmt.Errorf("%s: an override has no rule", c.file.Name))
		}
		overrides = append(overrides, converted)
	}
	return overrides, errors.Join(errs...)
}

func (c *config) suppressions() ([]advisor.Suppression, error) {
	var suppressions []advisor.Suppression
	for _, s := range c.Suppress {
		if !s.Rule.Given() {
			return nil, fmt.Errorf("%s: a suppression has no rule", c.file.Name)
		}
		if !s.Reason.Given() {
			return nil, c.file.Errorf(s.Rule.At, "a suppression needs a reason, for whoever reads it next")
		}
		suppressions = append(suppressions, advisor.Suppression{
			Rule: s.Rule.Value, Class: s.Class.Value, Method: s.Method.Value,
			Source: diag.Diagnostic{File: c.file.Name, Line: s.Rule.At.Line},
		})
	}
	return suppressions, nil
}
