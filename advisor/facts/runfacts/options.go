package runfacts

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var optionsType = fact.NewObject[*Run]("RunOptions", "The options that a run had. Each flag is its value in force: as given, or else the JDK's default.")

// The flags that rules on runs can read. Rules on "option" see all others.
var (
	switches = strings.Fields(`AlwaysPreTouch CMSScavengeBeforeRemark DisableExplicitGC ExplicitGCInvokesConcurrent
		G1UseAdaptiveIHOP ParallelRefProcEnabled UseAdaptiveSizePolicy UseCMSInitiatingOccupancyOnly
		UseCountedLoopSafepoints UseTransparentHugePages`)
	numbers = strings.Fields(`CMSInitiatingOccupancyFraction G1MaxNewSizePercent G1NewSizePercent G1ReservePercent
		InitialHeapSize InitiatingHeapOccupancyPercent MaxGCPauseMillis MaxMetaspaceSize MaxNewSize MaxTenuringThreshold
		MetaspaceSize NewRatio NewSize SoftMaxHeapSize SurvivorRatio TargetSurvivorRatio`)
)

func init() {
	fact.Define(RunType, "options", optionsType, "The options that it ran with.", func(r *Run) *Run { return r })
	fact.Define(optionsType, "known", fact.Bool, "Whether the log or `--jvm-options` gives them all.", func(r *Run) bool { return r.OptionsKnown })
	fact.Define(optionsType, "given", fact.List(fact.String), "The flags that the user is known to have set, such as `NewSize` and `MaxNewSize` for `-Xmn`.", (*Run).givenFlags)
	for _, flag := range switches {
		fact.Optional(optionsType, flag, fact.Bool, "`-XX:+"+flag+"`", supplyOptions, func(r *Run) (bool, bool) {
			o := r.inForce(flag)
			return o.Bool(), o.Value != ""
		})
	}
	for _, flag := range numbers {
		fact.Optional(optionsType, flag, fact.Int64, "`-XX:"+flag+"`", supplyOptions, func(r *Run) (int64, bool) { return r.inForce(flag).Int() })
	}
}

func (r *Run) givenFlags() []string {
	var flags []string
	for _, o := range r.Options {
		if o.IsFlag() && !o.Ergonomic {
			flags = append(flags, o.Flags()...)
		}
	}
	slices.Sort(flags)
	return slices.Compact(flags)
}

// inForce returns an option without a value when that is unknown.
func (r *Run) inForce(flag string) hotspot.Option {
	if given, ok := r.Options.Last(flag); ok || !r.OptionsKnown {
		return given
	}
	return hotspot.Option{Name: flag, Value: hotspot.Lookup(flag, r.jvm().JDK).Default}
}
