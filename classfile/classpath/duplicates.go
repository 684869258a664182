package classpath

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
)

// dropDuplicates keeps the first class of each name, own code before libraries.
// Libraries often overlap, so only own code that is hidden gets a remark.
func (p *Path) dropDuplicates(jdk int) {
	slices.SortStableFunc(p.Classes, func(a, b Class) int { return cmp.Compare(a.Name, b.Name) })
	var hidden []Class
	kept := p.Classes[:0]
	for _, class := range p.Classes {
		switch last := len(kept) - 1; {
		case last < 0 || kept[last].Name != class.Name:
			kept = append(kept, class)
		case class.Library:
		case kept[last].Library:
			kept[last] = class
		case class.versioned() || kept[last].versioned():
			if class.unpacked() && kept[last].unpacked() && class.fitness(jdk) > kept[last].fitness(jdk) {
				kept[last] = class
			}
		case !class.Equal(kept[last].Class):
			hidden = append(hidden, class)
		}
	}
	clear(p.Classes[len(kept):])
	p.Classes = kept
	if len(hidden) > 0 {
		p.Diagnostics = append(p.Diagnostics, diag.Diagnostic{File: hidden[0].Origin, Skipped: len(hidden), Message: fmt.Sprintf(
			"a different class of this name came first and hides it (%d hidden in all); scan each version by itself", len(hidden))})
	}
}

func (c Class) unpacked() bool  { return !strings.Contains(c.Origin, memberSeparator) }
func (c Class) versioned() bool { return strings.Contains(filepath.ToSlash(c.Origin), versionsFolder) }

// fitness orders the versions of a class in a multi-release jar that was
// unpacked, or is yet to be packed: the JDK would load the highest.
func (c Class) fitness(jdk int) int {
	_, rest, versioned := strings.Cut(filepath.ToSlash(c.Origin), versionsFolder)
	_, release := splitRelease(versionsFolder + rest)
	if versioned && !searches(jdk, release) {
		return -1
	}
	return release
}
