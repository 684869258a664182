// Package spec is the format of rule files. It checks their shape; package
// rules checks their expressions.
package spec

import (
	"fmt"
	"regexp"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// Version is the newest format that can be read. Every older one can be too.
const Version = 1

// A Rule is one YAML document. The doc tags go into the JSON Schema.
type Rule struct {
	File *yamlfile.File `yaml:"-"`

	Version int            `yaml:"version" doc:"The format's version; 1 when absent."`
	ID      yamlfile.Text  `yaml:"id" required:"true" doc:"Names the smell, in letters, digits and dashes. Baselines hold it, so it never changes."`
	Title   yamlfile.Text  `yaml:"title" doc:"One line for lists of rules."`
	On      yamlfile.Text  `yaml:"on" required:"true" doc:"The subject that the rule judges."`
	Tags    yamlfile.Texts `yaml:"tags" doc:"Words to select rules and findings by."`

	Params map[string]Param `yaml:"params" doc:"Values that a team can override, read as params.NAME."`
	Let    yamlfile.Named   `yaml:"let" doc:"Named CEL values. Each may use those above it, and is computed when first needed."`
	When   yamlfile.Text    `yaml:"when" required:"true" doc:"CEL: true for a finding."`

	Severity   yamlfile.Text `yaml:"severity" doc:"note, warning (the default) or error, or CEL that gives one."`
	Confidence yamlfile.Text `yaml:"confidence" doc:"possible, likely (the default) or measured, or CEL that gives one."`
	Score      yamlfile.Text `yaml:"score" doc:"CEL: a number, best from 0 to 1, that orders findings, higher first."`
	At         yamlfile.Text `yaml:"at" doc:"CEL: the fact to point at in place of the subject, such as one pause."`

	Message  yamlfile.Text  `yaml:"message" required:"true" doc:"Template: what is wrong."`
	Evidence yamlfile.Texts `yaml:"evidence" doc:"Templates: the figures behind it. One that is empty or needs an unknown fact is left out."`
	Fix      yamlfile.Text  `yaml:"fix" doc:"Template: the one thing to do."`
	Group    yamlfile.Text  `yaml:"group" doc:"Template: what reports for people fold the findings by."`
	Changes  []Change       `yaml:"changes" doc:"JVM option changes to propose for the plan."`

	CausedBy        yamlfile.Texts `yaml:"caused_by" doc:"Ids of rules, likeliest first, whose finding in the same run makes this one its symptom."`
	PossibleCauseOf yamlfile.Texts `yaml:"possible_cause_of" doc:"Ids of rules on logs or profiles whose findings this code may explain."`

	Why        yamlfile.Text `yaml:"why" doc:"Markdown: the mechanism and its measured cost."`
	IgnoreWhen yamlfile.Text `yaml:"ignore_when" doc:"Markdown: when a finding does not matter."`
	Tests      []Test        `yaml:"tests" doc:"What jvmadvise rules test runs."`
}

// A Change proposes a value for one JVM option. It has exactly one of Set,
// AtLeast, AtMost and Remove.
type Change struct {
	Option  yamlfile.Text `yaml:"option" required:"true" doc:"The option's name, such as MaxHeapSize. A template may give one name or a list."`
	When    yamlfile.Text `yaml:"when" doc:"CEL: propose it only if true."`
	Set     yamlfile.Text `yaml:"set" doc:"CEL: the value."`
	AtLeast yamlfile.Text `yaml:"at_least" doc:"CEL: the least value."`
	AtMost  yamlfile.Text `yaml:"at_most" doc:"CEL: the greatest value."`
	Remove  bool          `yaml:"remove" doc:"Take the option away."`
}

// A Test is a scan, and what the rule must find in it.
type Test struct {
	Scan        yamlfile.Texts   `yaml:"scan" doc:"The inputs, relative to the rule file."`
	JVMOptions  string           `yaml:"jvm_options" doc:"As --jvm-options."`
	JDK         int              `yaml:"jdk" doc:"As --jdk."`
	Goal        string           `yaml:"goal" doc:"As --goal."`
	HeapLimit   string           `yaml:"heap_limit" doc:"As --heap-limit."`
	MemoryLimit string           `yaml:"memory_limit" doc:"As --memory-limit."`
	SLA         string           `yaml:"sla" doc:"As --sla."`
	Params      map[string]Param `yaml:"params" doc:"Overrides the rule's parameters."`

	Sources  string   `yaml:"sources" doc:"A folder of sources. The rule must find exactly the lines marked // want ID."`
	Findings *int     `yaml:"findings" doc:"How many findings the rule must give."`
	Severity string   `yaml:"severity" doc:"The severity of the rule's first finding."`
	Says     []string `yaml:"says" doc:"Texts that a finding's message, evidence or fix must hold."`
	Plan     []string `yaml:"plan" doc:"Options that the plan must add."`
}

// A Param is a bool, an int64, a float64, a string or a []string.
type Param struct {
	Value any
	At    yamlfile.Position
}

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (p *Param) UnmarshalYAML(node ast.Node) error {
	p.At = yamlfile.PositionOf(node)
	switch node.(type) {
	case *ast.BoolNode:
		return decodeParam[bool](p, node)
	case *ast.IntegerNode:
		return decodeParam[int64](p, node)
	case *ast.FloatNode:
		return decodeParam[float64](p, node)
	case *ast.SequenceNode:
		return decodeParam[[]string](p, node)
	}
	return decodeParam[string](p, node)
}

func decodeParam[V any](p *Param, node ast.Node) error {
	var value V
	err := yaml.NodeToValue(node, &value)
	p.Value = value
	return err
}

// Parse reads the rules of one file.
func Parse(name string, data []byte) ([]*Rule, error) {
	file, err := yamlfile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if len(file.Documents) == 0 {
		return nil, fmt.Errorf("%s: holds no rule; a rule needs id, on, when and message", name)
	}
	var rules []*Rule
	for _, document := range file.Documents {
		rule := &Rule{File: file}
		if err := yamlfile.Decode(file, document, Version, rule); err != nil {
			return nil, err
		}
		if err := rule.validate(yamlfile.PositionOf(document)); err != nil {
			return nil, err
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

var (
	idPattern   = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$`)
	namePattern = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
)

func (r *Rule) validate(start yamlfile.Position) error {
	for _, required := range []struct {
		key  string
		text yamlfile.Text
	}{{"id", r.ID}, {"on", r.On}, {"when", r.When}, {"message", r.Message}} {
		if !required.text.Given() {
			return r.File.Errorf(start, "the rule has no %q", required.key)
		}
	}
	if !idPattern.MatchString(r.ID.Value) {
		return r.File.Errorf(r.ID.At, "an id is at most 100 letters, digits, dashes, dots and underscores")
	}
	for _, let := range r.Let {
		if !IsName(let.Name.Value) || !let.Text.Given() {
			return r.File.Errorf(let.Name.At, "a let is a name of letters, digits and underscores, and an expression")
		}
	}
	for _, change := range r.Changes {
		given := 0
		for _, is := range []bool{change.Set.Given(), change.AtLeast.Given(), change.AtMost.Given(), change.Remove} {
			if is {
				given++
			}
		}
		if !change.Option.Given() {
			return r.File.Errorf(r.ID.At, "a change has no option")
		}
		if given != 1 {
			return r.File.Errorf(change.Option.At, "a change has exactly one of set, at_least, at_most and remove")
		}
	}
	return nil
}

// IsName reports whether text is one CEL identifier.
func IsName(text string) bool { return namePattern.MatchString(text) }
