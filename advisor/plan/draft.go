package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
)

// A draft is a plan in the making.
type draft struct {
	Setting
	// options are those in force after the steps so far.
	options hotspot.Options
	// demands are those still to be met.
	demands []*demand
	// switched is set once Collector is no longer the one that ran.
	switched bool
	// unseen are flags to remove, should they be among the unknown options.
	unseen []string
	plan   report.Plan
}

func (d *draft) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(d.plan.Notes, text) {
		d.plan.Notes = append(d.plan.Notes, text)
	}
}

// take returns the demand for a flag, which is then the caller's to meet.
func (d *draft) take(flag string) *demand {
	i := slices.IndexFunc(d.demands, func(m *demand) bool { return m.flag == flag })
	if i < 0 {
		return &demand{flag: flag}
	}
	taken := d.demands[i]
	d.demands = slices.Delete(d.demands, i, i+1)
	return taken
}

// step takes out the options that drop accepts and adds others, in answer to
// some rules. Steps that answer the same rules are shown as one.
func (d *draft) step(answers []string, drop func(hotspot.Option) bool, add ...hotspot.Option) {
	var removed []string
	added := hotspot.Options(add).Strings()
	d.options = slices.DeleteFunc(d.options, func(o hotspot.Option) bool {
		restated := o.Ergonomic && slices.Contains(added, o.Text)
		if drop(o) && !restated && !slices.Contains(removed, d.asTyped(o)) {
			removed = append(removed, d.asTyped(o))
		}
		return drop(o)
	})
	d.options = append(d.options, add...)
	if len(added)+len(removed) == 0 {
		return
	}
	d.plan.Add, d.plan.Remove = append(d.plan.Add, added...), append(d.plan.Remove, removed...)
	i := slices.IndexFunc(d.plan.Changes, func(c report.Change) bool { return slices.Equal(c.Rules, answers) })
	if i < 0 {
		i, d.plan.Changes = len(d.plan.Changes), append(d.plan.Changes, report.Change{Add: []string{}, Remove: []string{}, Rules: answers})
	}
	change := &d.plan.Changes[i]
	change.Add, change.Remove = append(change.Add, added...), append(change.Remove, removed...)
}

// asTyped undoes the spelling of JDK 8's list of flags, which has
// -XX:MaxHeapSize=4294967296 where the user will look for -Xmx4g.
func (d *draft) asTyped(o hotspot.Option) string {
	if n, isNumber := o.Int(); isNumber && d.listedByJVM() {
		if spelt, err := (hotspot.Options{}).Spell(o.Name, strconv.FormatInt(n, 10)); err == nil {
			return spelt.Text
		}
	}
	return o.Text
}

func (d *draft) listedByJVM() bool {
	return slices.ContainsFunc(d.Options, func(o hotspot.Option) bool { return o.Ergonomic })
}

func (d *draft) noteUnknowns() {
	switch {
	case d.listedByJVM() && d.Options.Has("NewSize") && !d.options.Has("NewSize"):
		d.note("NewSize and MaxNewSize are as the JVM lists them; you may have written -Xmn.")
	case d.Complete:
	case len(d.unseen) > 0:
		d.note("Also remove these, where set: %s. Give --jvm-options for the exact list.", strings.Join(d.unseen, ", "))
	case len(d.plan.Add) > 0:
		d.note("The options in force are not known, so put these last. Give --jvm-options to see what they replace.")
	}
}

func setsAny(flags ...string) func(hotspot.Option) bool {
	return func(o hotspot.Option) bool { return slices.ContainsFunc(flags, o.Sets) }
}

func union(a, b []string) []string {
	return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(s string) bool { return slices.Contains(a, s) }))
}
