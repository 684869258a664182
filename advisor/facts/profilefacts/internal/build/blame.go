package build

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

var platformPackages = []string{"java.", "javax.", "jdk.", "sun.", "com.sun.", "kotlin.", "scala."}

// InPlatform reports whether a method is the JDK's, a language runtime's, or no Java method at all.
func InPlatform(method *model.Method) bool {
	return method.Class == "" || strings.Contains(method.Class, "$$Lambda") ||
		slices.ContainsFunc(platformPackages, func(prefix string) bool { return strings.HasPrefix(method.Class, prefix) })
}

// Own reports whether the user can change a method: it is in the scanned code
// or, if the profile saw none of that, outside the platform.
func (b *Build) Own(method *model.Method) bool {
	if !b.HasCode {
		return !InPlatform(method)
	}
	found := b.methods[method]
	return found != nil && found.class.Own()
}

// Blame returns the position of the frame that answers for a stack: the
// innermost of the application, else of a library, else the innermost of all.
func (b *Build) Blame(frames []model.Frame) int {
	if i := slices.IndexFunc(frames, func(f model.Frame) bool { return b.Own(f.Method) }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(frames, func(f model.Frame) bool { return !InPlatform(f.Method) }), 0)
}
