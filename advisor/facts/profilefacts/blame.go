package profilefacts

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

var platformPackages = []string{"java.", "javax.", "jdk.", "sun.", "com.sun.", "kotlin.", "scala."}

// inPlatform reports whether a method is the JDK's, a language runtime's, or no Java method at all.
func inPlatform(method *model.Method) bool {
	return method.Class == "" || strings.Contains(method.Class, "$$Lambda") ||
		slices.ContainsFunc(platformPackages, func(prefix string) bool { return strings.HasPrefix(method.Class, prefix) })
}

// own reports whether the user can change a method: it is in the scanned code
// or, if the profile saw none of that, outside the platform.
func (b *build) own(method *model.Method) bool {
	if !b.hasCode {
		return !inPlatform(method)
	}
	found := b.methods[method]
	return found != nil && found.class.Own()
}

// blame returns the position of the frame that answers for a stack: the
// innermost of the application, else of a library, else the innermost of all.
func (b *build) blame(frames []model.Frame) int {
	if i := slices.IndexFunc(frames, func(f model.Frame) bool { return b.own(f.Method) }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(frames, func(f model.Frame) bool { return !inPlatform(f.Method) }), 0)
}

// blame never lays an exception to its own constructors.
func (p *Profile) blame(activity model.Activity, sample model.Sample) int {
	frames, skipped := sample.Stack.Frames, 0
	if activity == model.Exception {
		// The stack begins in the constructors of the throwable, of which the last is its own class's.
		for i, frame := range frames[:len(frames)-1] {
			if frame.Method.Name == "<init>" && frame.Method.Class == sample.Class {
				skipped = i + 1
			}
		}
	}
	return skipped + p.build.blame(frames[skipped:])
}
