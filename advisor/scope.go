package advisor

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/glob"
)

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
