package codefacts

import (
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func init() {
	defineHeat(siteType, "its line", func(s *site) profilefacts.Heat {
		if s.line() == 0 {
			return profilefacts.Heat{}
		}
		return s.code().Profiles.HeatOf(profiled(s.Method), s.line())
	})
	defineHeat(methodType, "it", (*method).profile)
	fact.Define(methodType, "unseen", fact.Bool, "Whether a profile of 1,000 or more CPU samples, with inlined frames, never saw it.",
		func(m *method) bool { return m.profile().Unseen > 0 })

	fact.Define(callType, "jit_megamorphic", fact.Bool, "Whether a compilation log shows that C2 left it virtual, with three or more receiver classes and none with 90% of the calls.",
		func(s *site) bool { return s.compiled().Megamorphic() })
	fact.Define(callType, "jit_bound", fact.Bool, "Whether a compilation log shows that C2 always knew its target, or that one or two classes had nearly all the calls.",
		func(s *site) bool { return s.compiled().Callee != nil && !s.compiled().Virtual })
	fact.Define(callType, "jit_count", fact.Int64, "How often it had run when C2 compiled it; 0 if no compilation log says.",
		func(s *site) int64 { return s.compiled().Count })
	fact.Define(callType, "jit_receivers", fact.List(fact.String), "The receiver classes that C2 saw, with their shares, as in `Circle 40%`.",
		func(s *site) []string { return profilefacts.DescribeReceivers(s.compiled()) })
}

func defineHeat[T any](owner fact.Type[T], what string, heat func(T) profilefacts.Heat) {
	const supply = "give a recording made with -XX:StartFlightRecording:settings=profile"
	fact.Optional(owner, "cpu_share", fact.Share, "The part of the CPU samples taken in "+what+", or in library code called from there.", supply,
		func(v T) (float64, bool) { cpu := heat(v).CPU; return cpu.Share, cpu.Known })
	fact.Optional(owner, "allocation_share", fact.Share, "The same for the bytes allocated.", supply,
		func(v T) (float64, bool) { bytes := heat(v).Allocation; return bytes.Share, bytes.Known })
}

func profiled(m *program.Method) model.Method {
	return model.Method{Class: m.Owner.Name, Name: m.Name, Descriptor: m.Descriptor}
}

func (m *method) profile() profilefacts.Heat { return m.code().Profiles.HeatOf(profiled(m.Method), 0) }

var notCompiled model.Call

func (s *site) compiled() *model.Call {
	if call := s.code().Profiles.CallAt(profiled(s.Method), s.bci()); call != nil {
		return call
	}
	return &notCompiled
}

// Recurs implements facts.Runnable.
func (m *method) Recurs() bool { return m.Name != "<clinit>" }

// Recurs implements facts.Runnable.
func (s *site) Recurs() bool { return s.method.Recurs() && !s.Lazy() }
