package profilefacts

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// Evidence is all the profiles of a scan, as facts about code see them.
type Evidence []*Profile

// A Portion is the part of a profile's samples that some code answers for.
type Portion struct {
	// Known is false without such samples, and for a line when they have no lines.
	Known bool
	Share float64
	Count int64
}

// Heat is what profiles saw of a method or of one of its lines.
type Heat struct {
	CPU, Allocation Portion
	// Unseen is the number of CPU samples in profiles that would have shown
	// the method had it run much. It is 0 if any did show it.
	Unseen int64
}

// wellSampled is the number of samples among which code with 0.3% of the time
// shows up 19 times in 20.
const wellSampled = 1000

// HeatOf returns the heat of a line, or with line 0 of the whole method. Of
// several profiles it takes the one in which the code is hottest.
func (e Evidence) HeatOf(method model.Method, line int) (heat Heat) {
	seen := false
	for _, p := range e {
		if p.build.Stale(method.Class) {
			seen = true
			continue
		}
		m := p.heat()
		own := m.at(method, int32(line))
		heat = Heat{hotter(heat.CPU, own.CPU), hotter(heat.Allocation, own.Allocation), heat.Unseen + m.exhaustive}
		seen = seen || m.seen[method] || m.seen[overloads(method)]
	}
	if seen {
		heat.Unseen = 0
	}
	return heat
}

func hotter(a, b Portion) Portion {
	if !a.Known || b.Share > a.Share {
		return b
	}
	return a
}

// CallAt returns what C2 knew at a call site, or nil. Of several logs it takes
// one in which the call is megamorphic.
func (e Evidence) CallAt(method model.Method, bci int) (found *model.Call) {
	for _, p := range e {
		if call := p.heat().calls[callSite{method, int32(bci)}]; call != nil && !p.build.Stale(method.Class) && (found == nil || call.Megamorphic()) {
			found = call
		}
	}
	return found
}

// A heatMap is one profile, indexed by the code.
type heatMap struct {
	cpu, allocation portions
	seen            map[model.Method]bool
	// exhaustive is the number of CPU samples, if a method that they miss is cold.
	exhaustive int64
	calls      map[callSite]*model.Call
}

type callSite struct {
	method model.Method
	bci    int32
}

type portions struct {
	// byLine has each whole method under line 0.
	byLine map[spotKey]Portion
	lines  bool
}

// overloads stands for all methods of a name, as stacks without descriptors have them.
func overloads(method model.Method) model.Method {
	return model.Method{Class: method.Class, Name: method.Name}
}

func (p *Profile) mapHeat() *heatMap {
	m := &heatMap{cpu: p.portions(model.CPU), allocation: p.portions(model.Allocation), seen: map[model.Method]bool{}, calls: map[callSite]*model.Call{}}
	seen, showsInlined := map[*model.Method]bool{}, false
	for _, samples := range p.Samples {
		for _, sample := range samples.Tallies {
			for _, frame := range sample.Stack.Frames {
				seen[frame.Method], showsInlined = true, showsInlined || frame.Kind == model.Inlined
			}
		}
	}
	for method := range seen {
		m.seen[*method] = true
	}
	for i := range p.JIT.Calls {
		call := &p.JIT.Calls[i]
		m.calls[callSite{*call.Site.Method, call.Site.BCI}] = call
	}
	// perf shows no inlined method, and a profile of other code shows nothing of this.
	cpu := &p.Samples[model.CPU]
	if count := cpu.Count(); count >= wellSampled && (showsInlined || cpu.Sampler == model.FlightRecorder) && p.build.HasCode && len(p.build.StaleClasses()) == 0 {
		m.exhaustive = count
	}
	return m
}

func (p *Profile) portions(activity model.Activity) portions {
	all := portions{byLine: map[spotKey]Portion{}}
	for _, s := range p.spots[activity]() {
		for _, line := range slices.Compact([]int32{0, s.site.Line}) {
			key := spotKey{method: *s.site.Method, line: line}
			all.byLine[key] = Portion{true, all.byLine[key].Share + s.share, all.byLine[key].Count + s.count}
		}
		all.lines = all.lines || s.site.Line != 0
	}
	return all
}

func (m *heatMap) at(method model.Method, line int32) Heat {
	return Heat{CPU: m.cpu.at(method, line), Allocation: m.allocation.at(method, line)}
}

func (all portions) at(method model.Method, line int32) Portion {
	cold := Portion{Known: len(all.byLine) > 0 && (line == 0 || all.lines)}
	return cmp.Or(all.byLine[spotKey{method: method, line: line}], all.byLine[spotKey{method: overloads(method), line: line}], cold)
}
