package hotspot

import (
	"slices"
	"strconv"
)

// history has the releases in which common options were retired, where that
// was not a recorded one. They are from special_jvm_flags in arguments.cpp; 0
// is a step that was skipped or is not planned.
var history = []struct {
	flags                         names
	deprecated, obsolete, refused int
}{
	{"PrintGCApplication* PrintGCCause PrintGCDateStamps PrintGCTimeStamps PrintHeapAtGC PrintReferenceGC", 0, 0, 9},
	{"PrintTenuringDistribution PrintAdaptiveSizePolicy UseGCLogFileRotation NumberOfGCLogFiles GCLogFileSize", 0, 0, 9},
	{"-Djava.ext.dirs -Djava.endorsed.dirs -Xbootclasspath/p", 0, 0, 9},
	{"-Djava.security.manager", 17, 0, 24}, // JEP 411, JEP 486
	{"AggressiveOpts PrintSafepointStatistics*", 11, 12, 13},
	{"UseConcMarkSweepGC", 9, 14, 15},
	{"CMSInitiatingOccupancyFraction UseCMSInitiatingOccupancyOnly CMSClassUnloadingEnabled CMSParallel* CMSScavengeBeforeRemark", 0, 14, 15},
	{"UseParallelOldGC", 14, 15, 16},
	{"UseBiasedLocking BiasedLockingStartupDelay", 15, 18, 19},
	{"MaxRAM ParallelRefProcEnabled AlwaysActAsServerClassMachine NeverActAsServerClassMachine", 26, 27, 28},
}

// fromHistory returns an option's status on a JDK that was not recorded, and
// the release it dates from.
func fromHistory(name string, jdk int) (Status, int) {
	for _, h := range history {
		switch {
		case jdk == 0 || !h.flags.hold(name):
		case jdk >= h.refused:
			return Refused, 0
		case h.obsolete != 0 && jdk >= h.obsolete:
			return Obsolete, h.obsolete
		case h.deprecated != 0 && jdk >= h.deprecated:
			return Deprecated, h.deprecated
		default:
			return OK, 0
		}
	}
	// The next recorded JDK names the release in its warning.
	if around := nearest(jdk); len(around) == 2 {
		if next := recorded(name, around[1]); next.Since != 0 && next.Since <= jdk {
			return next.Status, next.Since
		} else if next.Status == Deprecated && next.Since != 0 && recorded(name, around[0]).Status == OK {
			return OK, 0
		}
	}
	return Unknown, 0
}

// WorksOn lists the recorded JDKs on which the option with this name has an effect.
func WorksOn(name string) []int {
	return slices.DeleteFunc(slices.Clone(Recorded), func(jdk int) bool {
		status := recorded(name, jdk).Status
		return status != OK && status != Deprecated
	})
}

var (
	renamed = map[string]string{
		"UseParallelOldGC":      "UseParallelGC",
		"CreateMinidumpOnCrash": "CreateCoredumpOnCrash",
		"MaxGCMinorPauseMillis": "MaxGCPauseMillis",

		"ExplicitGCInvokesConcurrentAndUnloadsClasses": "ExplicitGCInvokesConcurrent",
	}
	percentages = map[string]string{
		"MaxRAMFraction":        "MaxRAMPercentage",
		"DefaultMaxRAMFraction": "MaxRAMPercentage",
		"MinRAMFraction":        "MinRAMPercentage",
		"InitialRAMFraction":    "InitialRAMPercentage",
	}
)

// Successor returns the option that does the job of a retired one on every JDK.
// For logging, see [CommandLine.UnifiedLogging].
func (o Option) Successor() (Option, bool) {
	flag, value := renamed[o.Name], o.Value
	if fraction, _ := o.Int(); percentages[o.Name] != "" && fraction > 0 {
		flag, value = percentages[o.Name], strconv.FormatFloat(100/float64(fraction), 'f', 2, 64)
	}
	successor, err := Options{}.Spell(flag, value)
	// Parallel has no way left to turn its old collector off, and -XX:-UseParallelGC is not one.
	return successor, err == nil && (value != "false" || Selects(flag) == "")
}
