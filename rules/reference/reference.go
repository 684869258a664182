// Package reference documents rules and facts in Markdown, from their
// declarations. The docs and the explain command both show what it writes.
package reference

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

// Rule explains one rule, under a heading of the third level.
func Rule(r *spec.Rule) string {
	var out strings.Builder
	section := func(format, text string) {
		if text != "" {
			fmt.Fprintf(&out, format+"\n\n", text)
		}
	}
	section("### %s", r.ID.Value)
	section("**%s.**", strings.TrimSuffix(r.Title.Value, "."))
	section("%s", r.Why.Value)
	if !strings.Contains(r.Fix.Value, "{{") {
		section("**Fix:** %s", r.Fix.Value)
	}
	section("**Ignore it when:** %s", r.IgnoreWhen.Value)
	section("%s", summary(r))
	return out.String()
}

func summary(r *spec.Rule) string {
	lines := []string{"- On `" + r.On.Value + "`; severity " + Severity(r)}
	list := func(label string, values []string) {
		if len(values) > 0 {
			lines = append(lines, "- "+label+": `"+strings.Join(values, "`, `")+"`")
		}
	}
	var params, options []string
	for _, name := range slices.Sorted(maps.Keys(r.Params)) {
		params = append(params, fmt.Sprintf("%s: %v", name, r.Params[name].Value))
	}
	for _, change := range r.Changes {
		if name := change.Option.Value; !slices.Contains(options, name) && !strings.Contains(name, "{{") {
			options = append(options, name)
		}
	}
	list("Tags", r.Tags.Values())
	list("Parameters", params)
	list("May change", options)
	list("May be a symptom of", r.CausedBy.Values())
	list("May explain", r.PossibleCauseOf.Values())
	return strings.Join(lines, "\n")
}

// Severity is a rule's severity, or those that its expression can give.
func Severity(r *spec.Rule) string {
	var named []string
	for _, word := range []string{"note", "warning", "error"} {
		if strings.Contains(cmp.Or(r.Severity.Value, "warning"), word) {
			named = append(named, word)
		}
	}
	return cmp.Or(strings.Join(named, " or "), "computed")
}

// Condition shows when a rule matches.
func Condition(r *spec.Rule) string {
	var lines []string
	for _, let := range r.Let {
		lines = append(lines, let.Name.Value+" = "+strings.ReplaceAll(let.Text.Value, "\n", "\n  "))
	}
	lines = append(lines, "when "+strings.ReplaceAll(r.When.Value, "\n", "\n  "))
	return "```\n" + strings.Join(lines, "\n") + "\n```\n"
}

// Rules documents rules under a heading for each folder.
func Rules(rules []*spec.Rule) string {
	var index, body strings.Builder
	index.WriteString("| Rule | Severity | Finds |\n|---|---|---|\n")
	folder := ""
	for _, r := range rules {
		if path.Dir(r.File.Name) != folder {
			folder = path.Dir(r.File.Name)
			fmt.Fprintf(&body, "## Ruleset %s\n\n", folder)
		}
		fmt.Fprintf(&index, "| [%s](#%[1]s) | %s | %s |\n", r.ID.Value, Severity(r), strings.ReplaceAll(r.Title.Value, "|", `\|`))
		body.WriteString(Rule(r))
	}
	return index.String() + "\n" + body.String()
}

// Facts documents subjects, and then the objects that their variables lead to.
func Facts(subjects []*fact.Object) string {
	var out strings.Builder
	out.WriteString("## Subjects\n\n")
	for _, subject := range subjects {
		fmt.Fprintf(&out, "### on: %s\n\n", subject.Name)
		writeObject(&out, subject)
	}
	out.WriteString("## Objects\n\n")
	for _, object := range fact.Reachable(subjects) {
		fmt.Fprintf(&out, "### %s\n\n", object.Name)
		writeObject(&out, object)
	}
	return out.String()
}

func writeObject(out *strings.Builder, o *fact.Object) {
	fmt.Fprintf(out, "%s\n\n", o.Doc)
	for _, field := range o.Fields {
		shape := field.Shape.Name
		if object := field.Shape.Object; object != nil {
			shape = strings.Replace(shape, object.Name, fmt.Sprintf("[%s](#%s)", object.Name, strings.ToLower(object.Name)), 1)
		}
		if field.Key != nil {
			shape += ", indexed"
		}
		fmt.Fprintf(out, "- `%s` (%s): %s", field.Name, shape, field.Doc)
		if field.Supply != "" {
			fmt.Fprintf(out, " May be unknown; then %s.", field.Supply)
		}
		out.WriteString("\n")
	}
	out.WriteString("\n")
}
