package profilefacts

import (
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A place is a site that rules can read and point at.
type place struct {
	profile *Profile
	model.Site
}

var placeType = fact.NewObject[place]("Frame", "A place in code, as a profile names it. A rule can point at it with `at`.")

func init() {
	fact.Define(placeType, "class", fact.String, "The binary name of its class; empty for native code.", func(p place) string { return p.Method.Class })
	fact.Define(placeType, "method", fact.String, "The name of its method or symbol.", func(p place) string { return p.Method.Name })
	fact.Define(placeType, "name", fact.String, "Both, short, as in `Book.total`.", func(p place) string { return p.Method.String() })
	fact.Define(placeType, "line", fact.Int, "Its line; 0 if unknown.", func(p place) int { return p.Location().Line })
	fact.Define(placeType, "own", fact.Bool, "Whether it is in the application: in the scanned code or, without any, outside the JDK.",
		func(p place) bool { return p.profile.build.Own(p.Method) })
	fact.Optional(placeType, "cpu_share", fact.Share, "The part of the CPU samples taken in its method, or in library code that this calls.", supplyRecording,
		func(p place) (float64, bool) {
			heat := p.profile.heat().at(*p.Method, 0)
			return heat.CPU.Share, heat.CPU.Known
		})
}

// Location implements facts.Located.
func (p place) Location() report.Location { return p.profile.build.Locate(p.Site, p.profile.Files[0]) }

func (p place) identity() string { return p.Method.Class + "." + p.Method.Name + p.Method.Descriptor }
