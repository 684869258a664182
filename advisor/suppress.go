package advisor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/diag"
)

// SuppressAnnotation is the simple name of the annotation whose value lists the
// ids or tags of the rules to suppress.
const SuppressAnnotation = "SuppressAdvice"

// A Suppression hides the findings of some rules, in some code or everywhere.
type Suppression struct {
	// Rule is an id or a tag.
	Rule string
	// Class is a package or a class pattern, and Method a name; empty for any.
	Class, Method string
	// Source is where the suppression was written.
	Source diag.Diagnostic
}

func (s Suppression) covers(f *finding) bool {
	if !selects(s.Rule, f.Rule.Spec) {
		return false
	}
	at := f.Item.Location()
	return (s.Class == "" || inScope(s.Class, at.Class)) && (s.Method == "" || inMethod(s.Method, at.Method))
}

// inMethod also matches a method's lambdas, which javac, kotlinc and scalac
// name lambda$total$0, total$lambda$0 and $anonfun$total$1.
func inMethod(name, method string) bool {
	return name == method || slices.Contains(strings.Split(method, "$"), name)
}

// dropUnwanted removes the findings that are out of scope or suppressed.
func (a *Analysis) dropUnwanted() {
	o := &a.options
	used := make([]bool, len(o.Suppressions))
	a.findings = slices.DeleteFunc(a.findings, func(f *finding) bool {
		if !o.wants(f.Item) {
			return true
		}
		suppressed := annotatedAway(f)
		for i, s := range o.Suppressions {
			if s.covers(f) {
				used[i], suppressed = true, true
			}
		}
		if suppressed {
			a.report.Totals.Suppressed++
		}
		return suppressed
	})
	for i, s := range o.Suppressions {
		if !used[i] && a.Judged(s.Rule) {
			s.Source.Message = fmt.Sprintf("this suppression of %s matched nothing; if the scan covered its code, delete it", s.Rule)
			a.report.Diagnostics = append(a.report.Diagnostics, s.Source)
		}
	}
}

func annotatedAway(f *finding) bool {
	annotated, ok := f.Item.(facts.Annotated)
	return ok && slices.ContainsFunc(annotated.AnnotationValues(SuppressAnnotation), func(name string) bool {
		return selects(name, f.Rule.Spec)
	})
}
