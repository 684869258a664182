package advisor

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/glob"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/units"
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

// inScope matches a class against a pattern, a package or an outer class.
func inScope(pattern, class string) bool {
	return class != "" && (glob.Match(pattern, class) || glob.Match(pattern+".**", class) || glob.Match(pattern+"$*", class))
}

// wants reports whether an item is within Include and Exclude.
func (o *Options) wants(item facts.Item) bool {
	if len(o.Include)+len(o.Exclude) == 0 {
		return true
	}
	class := item.Location().Class
	return class == "" || o.holds(class)
}

func (o *Options) holds(class string) bool {
	fits := func(pattern string) bool { return inScope(pattern, class) }
	return (len(o.Include) == 0 || slices.ContainsFunc(o.Include, fits)) && !slices.ContainsFunc(o.Exclude, fits)
}

// checkScope keeps a mistyped package from passing as clean code. It is no
// error, since one configuration may serve modules of which it covers none.
func (a *Analysis) checkScope() {
	if a.code == nil || len(a.code.Program.Own) == 0 {
		return
	}
	if own := a.code.Program.Own; !slices.ContainsFunc(own, func(t *program.Type) bool { return a.options.holds(t.Name) }) {
		a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
			Message: "include and exclude leave no class to judge; check them against a name such as " + own[0].Name,
			Skipped: len(own),
		})
	}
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

// Judged reports whether a rule of this id or tag had its chance to match.
func (a *Analysis) Judged(name string) bool {
	return slices.ContainsFunc(a.rules, func(r *rules.Rule) bool { return a.judged[r] && selects(name, r.Spec) })
}

// applyBaseline moves the findings that the baseline holds to a.accepted.
func (a *Analysis) applyBaseline() {
	if a.options.Baseline == nil {
		return
	}
	all := a.findings
	accepted, stale := a.options.Baseline.Match(a.entries(all))
	a.findings = nil
	for i, f := range all {
		if accepted[i] {
			a.accepted = append(a.accepted, f)
		} else {
			a.findings = append(a.findings, f)
		}
	}
	a.report.Totals.Baselined = len(a.accepted)
	if stale = slices.DeleteFunc(stale, func(e baseline.Entry) bool { return !a.Judged(e.Rule) }); len(stale) > 0 {
		a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
			File: a.options.Baseline.Name,
			Message: fmt.Sprintf("%s matched nothing, the first being %s in %s; --write-baseline renews the file",
				units.Plural(len(stale), "entry"), stale[0].Rule, stale[0].Where),
		})
	}
}

// Baseline returns the entries that accept every finding of this scan. Entries
// of the baseline in use stay if their rule was not judged, so that a scan of a
// jar alone does not forget what was accepted in a log.
func (a *Analysis) Baseline() []baseline.Entry {
	entries := a.entries(slices.Concat(a.findings, a.accepted))
	if a.options.Baseline != nil {
		_, stale := a.options.Baseline.Match(entries)
		entries = append(entries, slices.DeleteFunc(stale, func(e baseline.Entry) bool { return a.Judged(e.Rule) })...)
	}
	return entries
}

func (a *Analysis) entries(findings []*finding) []baseline.Entry {
	entries := make([]baseline.Entry, len(findings))
	for i, f := range findings {
		entries[i] = baseline.Entry{Rule: f.Rule.ID, Where: f.Rule.Subject.Name, Site: f.site}
		at := f.Item.Location()
		if at.Class == "" {
			continue
		}
		entries[i].Where = strings.TrimSuffix(at.Class+"."+at.Method, ".")
		if a.sources.Resolve(&at); len(at.Excerpt) > 0 {
			entries[i].Text = hash(strings.Fields(at.Excerpt[len(at.Excerpt)-1].Text)...)[:6]
		}
	}
	return entries
}

// hash is part of the baseline format: a change here needs a new version.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}
