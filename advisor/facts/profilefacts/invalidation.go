package profilefacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/build"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// An invalidation is a class whose loading threw compiled code away.
type invalidation struct {
	profile *Profile
	model.Invalidation
}

func (p *Profile) invalidations() (all []*invalidation) {
	for _, i := range p.JIT.Invalidations {
		all = append(all, &invalidation{p, i})
	}
	return all
}

var (
	invalidationSubject = fact.NewObject[*invalidation]("invalidation", "Each class whose loading broke an assumption of compiled code, in a compilation log.")
	invalidationType    = fact.NewObject[*invalidation]("Invalidation", "A class being loaded that made the JVM throw compiled code away.")
)

func init() {
	fact.Define(invalidationSubject, "invalidation", invalidationType, "The event.", func(i *invalidation) *invalidation { return i })
	defineProfileVariables(invalidationSubject, func(i *invalidation) *Profile { return i.profile })

	fact.Define(invalidationType, "class", fact.String, "The class that was loaded.", func(i *invalidation) string { return i.Witness })
	fact.Define(invalidationType, "own", fact.Bool, "Whether it is outside the JDK.", func(i *invalidation) bool { return !build.InPlatform(&model.Method{Class: i.Witness}) })
	fact.Define(invalidationType, "supertype", fact.String, "The type that was assumed to have no such subtype.", func(i *invalidation) string { return i.Context })
	fact.Define(invalidationType, "assumption", fact.String, "HotSpot's name for the assumption, such as `leaf_type`.", func(i *invalidation) string { return i.Assumption })
	fact.Define(invalidationType, "time", fact.Duration, "The uptime.", func(i *invalidation) time.Duration { return i.At })
	fact.Define(invalidationType, "after_warmup", fact.Bool, "Whether compilation had settled by then.", func(i *invalidation) bool { return i.profile.warm(i.At) })
	fact.Define(invalidationType, "discarded", fact.List(fact.String), "The methods that lost their C2 code, as in `Book.total`.", func(i *invalidation) (names []string) {
		for _, method := range i.Discarded {
			names = append(names, method.String())
		}
		return names
	})
}

func (i *invalidation) Subject() *fact.Object { return invalidationSubject.Object }
func (i *invalidation) RunIndex() int         { return i.profile.RunIndex() }
func (i *invalidation) Identity() string      { return i.Witness }

func (i *invalidation) Location() report.Location {
	at := i.profile.Location()
	at.TimeMS = new(i.profile.timeline.OnRunClock(i.At))
	return at
}
