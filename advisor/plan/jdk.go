package plan

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
)

func (d *draft) accepts(option hotspot.Option) bool {
	var takers []int
	for _, jdk := range d.JDKs {
		if lookup(option.Name, jdk).Status == hotspot.OK && option.Fault(jdk) == "" {
			takers = append(takers, jdk)
		}
	}
	switch {
	case len(takers) == len(d.JDKs):
		return true
	case len(takers) > 0:
		d.note("%s would help, but not every JDK takes it. Name the JDK with --jdk.", option)
	default:
		d.note("%s is left out, since this JDK does not take it.", option)
	}
	return false
}

// support returns what the JDKs in question agree on.
func (d *draft) support(flag string) hotspot.Support {
	var agreed hotspot.Support
	for i, jdk := range d.JDKs {
		s := lookup(flag, jdk)
		if i == 0 {
			agreed = s
		}
		if s.Status != agreed.Status {
			agreed.Status = hotspot.Unknown
		}
		if s.Default != agreed.Default {
			agreed.Default = ""
		}
		agreed.Unlock = max(agreed.Unlock, s.Unlock)
	}
	return agreed
}

// lookup judges a JDK older than any recorded by the oldest, and by what that retired.
func lookup(flag string, jdk int) hotspot.Support {
	oldest := hotspot.Recorded[0]
	support := hotspot.Lookup(flag, max(jdk, oldest))
	if jdk < oldest && support.Status == hotspot.Obsolete && support.Since == oldest {
		return hotspot.Support{Status: hotspot.OK}
	}
	return support
}

// lastWithPermGen is the last JDK that had a permanent generation.
const lastWithPermGen = 7

// Candidates lists the JDKs that a JVM of unknown version may be, by
// the format of its log and its collector.
func Candidates(jvm event.JVM) []int {
	if jvm.JDK != 0 {
		return []int{jvm.JDK}
	}
	if jvm.PermGen {
		return []int{lastWithPermGen}
	}
	if !jvm.Unified && jvm.Collector != event.Shenandoah && jvm.Collector != event.ZGC {
		return hotspot.Recorded[:1]
	}
	works := hotspot.WorksOn(hotspot.Selector(jvm.Collector))
	return slices.DeleteFunc(slices.Clone(hotspot.Recorded[1:]), func(jdk int) bool { return len(works) > 0 && !slices.Contains(works, jdk) })
}
