package plan

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
)

// generationFlags fix the shape of the generations. They were tuned for the
// old collector, and keep a new one from adapting.
var generationFlags = []string{
	"-Xmn", "NewSize", "MaxNewSize", "NewRatio", "OldSize", "SurvivorRatio", "TargetSurvivorRatio",
	"MaxTenuringThreshold", "InitialTenuringThreshold", "OldPLABSize",
}

func (d *draft) chooseCollector() {
	own := hotspot.Selector(d.Collector)
	status := d.support(own).Status
	gone := own != "" && (status == hotspot.Refused || status == hotspot.Obsolete)
	wanted, answers := d.takeCollectorDemands()
	// A plan is to start without a warning, and a deprecated collector gives one.
	if wanted == "" && len(answers) > 0 && (gone || status == hotspot.Deprecated && d.Goal != "") {
		wanted = event.G1
	}
	switch {
	case wanted == "":
	case wanted == d.Collector:
		if given, ok := d.options.Last(own); !ok || given.Ergonomic || d.misspelt(given) {
			d.add(answers, own, "true")
		}
	case d.Goal == "" && !gone:
		d.note("The plan keeps the collector. To let it switch to %s, give --goal.", wanted)
	default:
		d.switchTo(wanted, answers)
	}
}

// takeCollectorDemands returns the collector that is asked for, if any, and
// the rules that a switch would answer.
func (d *draft) takeCollectorDemands() (wanted event.Collector, answers []string) {
	for _, m := range slices.Clone(d.demands) {
		chosen := hotspot.Selects(m.flag)
		asked := chosen != "" && m.value == "true"
		leaving := m.remove && m.flag == hotspot.Selector(d.Collector)
		if asked && (wanted == "" || wanted == chosen) {
			wanted, answers = chosen, union(answers, m.rules)
		} else if leaving {
			answers = union(answers, m.rules)
		}
		if asked || leaving {
			d.take(m.flag)
		}
	}
	if len(answers) == 0 && len(d.demands) > 0 {
		answers = d.demands[0].rules
	}
	return wanted, answers
}

func (d *draft) switchTo(collector event.Collector, answers []string) {
	selector := hotspot.ParseOption("-XX:+" + hotspot.Selector(collector))
	if !d.accepts(selector) {
		return
	}
	if own := hotspot.Selector(d.Collector); own != "" && !d.Options.Has(own) {
		d.unseen = append(d.unseen, "-XX:+"+own+" and its tuning", "-Xmn")
	}
	d.Collector, d.switched = collector, true
	d.step(answers, func(o hotspot.Option) bool {
		return hotspot.Selects(o.Name) != "" || d.obsoleteAfterSwitch(o.Name)
	}, d.unlocked(selector)...)
}

// obsoleteAfterSwitch reports whether a flag was meant for the collector that the plan leaves.
func (d *draft) obsoleteAfterSwitch(flag string) bool {
	return d.switched && (hotspot.Ignores(d.Collector, flag) || slices.Contains(generationFlags, flag))
}
