package hotspot

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Status is what a JDK does with an option.
type Status string

// The statuses.
const (
	// Unknown is the status of a name that no recorded JDK has, and on a JDK
	// that was not recorded, of an option that changed around that release.
	Unknown Status = "unknown"
	OK      Status = "ok"
	// Deprecated options work, with a warning.
	Deprecated Status = "deprecated"
	// Obsolete options are ignored, with a warning.
	Obsolete Status = "obsolete"
	// Refused options stop the JVM.
	Refused Status = "refused"
)

// Support is what one JDK makes of an option.
type Support struct {
	Status Status
	// Unlock is the switch that must come first, if any.
	Unlock string
	// Default is the value without the option, as in [Option.Value]. It is
	// empty where the machine or the collector decides.
	Default string
	// Since is the release that made it deprecated or obsolete, or 0.
	Since int

	least, most string
}

// Lookup says what a JDK makes of the option with this name. A JDK between two
// recorded ones gets what they agree on, and a newer one what the newest says,
// unless the option's history is known. JDK 0 stands for any: it gets what all
// the recorded ones agree on.
func Lookup(name string, jdk int) Support {
	if !Known(name) || jdk != 0 && jdk < Recorded[0] || dependsOnVendor(name, jdk) {
		return Support{Status: Unknown}
	}
	support := agreed(name, nearest(jdk))
	if jdk > slices.Max(Recorded) && support.Status == Obsolete {
		support = Support{Status: Unknown} // It is refused from some later release on.
	}
	if !slices.Contains(Recorded, jdk) {
		if status, since := fromHistory(name, jdk); status != Unknown {
			support.Status, support.Since = status, since
		}
	}
	return support
}

// dependsOnVendor covers Shenandoah, which only some builds of 8 and 11 have.
func dependsOnVendor(name string, jdk int) bool {
	return jdk < 17 && slices.Equal(ActsOn(name), []event.Collector{event.Shenandoah})
}

// nearest returns the recorded JDKs that speak for a JDK.
func nearest(jdk int) []int {
	next, isRecorded := slices.BinarySearch(Recorded, jdk)
	switch {
	case jdk == 0:
		return Recorded
	case isRecorded:
		return []int{jdk}
	}
	return Recorded[max(next-1, 0):min(next+1, len(Recorded))]
}

// agreed returns what all of the JDKs say alike.
func agreed(name string, jdks []int) Support {
	all := recorded(name, jdks[0])
	for _, jdk := range jdks[1:] {
		s := recorded(name, jdk)
		if s.Status != all.Status {
			return Support{Status: Unknown}
		}
		if s.Default != all.Default {
			all.Default = ""
		}
		if s.least != all.least || s.most != all.most {
			all.least, all.most = "", ""
		}
		all.Unlock = max(all.Unlock, s.Unlock) // An unlock that is not needed does no harm.
	}
	return all
}

// On says what a JDK makes of the option's name; see [Lookup].
func (o Option) On(jdk int) Support { return Lookup(o.Name, jdk) }
