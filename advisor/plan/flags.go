package plan

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/hotspot"
)

// meet applies a demand for any flag but those of the collector and the heap.
func (d *draft) meet(m *demand) {
	switch {
	case m.remove:
		d.remove(m.rules, m.flag)
	case m.flag == cumulative:
		d.add(m.rules, m.flag, m.value)
	case !d.obsoleteAfterSwitch(m.flag):
		d.set(m)
	}
}

func (d *draft) remove(answers []string, flag string) {
	if !d.Options.Has(flag) && !d.switched {
		d.lookFor(flag)
	}
	d.step(answers, func(o hotspot.Option) bool { return o.Sets(flag) && !slices.Contains(d.plan.Add, o.Text) })
}

// lookFor has the user look for a flag, in case the options are not all known.
func (d *draft) lookFor(flag string) {
	name := "-XX:" + flag
	switch {
	case flag == "NewSize":
		name = "-Xmn, " + name
	case strings.HasPrefix(flag, "-"):
		name = flag
	}
	if !slices.Contains(d.unseen, name) {
		d.unseen = append(d.unseen, name)
	}
}

func (d *draft) set(m *demand) {
	standard := d.support(m.flag).Default
	given, isGiven := d.options.Last(m.flag)
	current := given.Value
	if !isGiven && d.Complete {
		current = standard
	}
	value := m.valueFor(current)
	switch {
	case isUnlock(m.flag) || isGiven && d.misspelt(given):
		d.add(m.rules, m.flag, value)
	case current != "" && sameValue(value, current):
	case isGiven && standard != "" && sameValue(value, standard):
		d.remove(m.rules, m.flag)
	default:
		d.add(m.rules, m.flag, value)
	}
}

// add gives a flag a value, if every JDK in question takes that in silence.
func (d *draft) add(answers []string, flag, value string, replaces ...string) bool {
	option, err := d.Options.Spell(flag, value)
	if err != nil {
		d.note("A change that %s proposes is left out: %v.", strings.Join(answers, ", "), err)
		return false
	}
	if !d.accepts(option) {
		return false
	}
	if flag != cumulative {
		replaces = append(replaces, option.Flags()...)
	}
	d.step(answers, setsAny(replaces...), d.unlocked(option)...)
	return true
}

func (d *draft) misspelt(option hotspot.Option) bool {
	return slices.ContainsFunc(d.JDKs, func(jdk int) bool { return option.Fault(jdk) != "" })
}

func isUnlock(text string) bool {
	return strings.Contains(text, "Unlock") && strings.HasSuffix(text, "VMOptions")
}

// unlocksFirst moves the switches that unlock other options ahead of them.
func unlocksFirst(options []string) []string {
	unlocks := slices.DeleteFunc(slices.Clone(options), func(text string) bool { return !isUnlock(text) })
	return union(unlocks, options)
}

// unlocked puts the switch that an option needs before it, unless it is on.
func (d *draft) unlocked(option hotspot.Option) []hotspot.Option {
	if unlock := d.support(option.Name).Unlock; unlock != "" && !d.options.Enabled(unlock) {
		return []hotspot.Option{hotspot.ParseOption("-XX:+" + unlock), option}
	}
	return []hotspot.Option{option}
}
