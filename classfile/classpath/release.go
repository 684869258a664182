package classpath

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/zip"
)

// classMembers picks the class files that the target release would load.
func (l *loader) classMembers(z *zip.Reader) []*zip.File {
	type choice struct{ index, release int }
	var files []*zip.File
	chosen := make(map[string]choice, len(z.File))
	multiRelease := sync.OnceValue(func() bool { return isMultiRelease(z) })
	for _, f := range z.File {
		if !strings.HasSuffix(f.Name, ".class") || isFork(f.Name) {
			continue
		}
		name, release := splitRelease(f.Name)
		if name != f.Name && (!searches(l.JDK, release) || !multiRelease()) {
			continue
		}
		switch old, seen := chosen[name]; {
		case !seen:
			chosen[name] = choice{len(files), release}
			files = append(files, f)
		case release >= old.release: // Of two members with one name, a JVM finds the later.
			chosen[name] = choice{old.index, release}
			files[old.index] = f
		}
	}
	return files
}

// searches reports whether a JDK looks in the folder of a release. From JDK 9
// on, java.util.jar.JarFile goes down as far as 8.
func searches(jdk, release int) bool { return jdk >= 9 && 8 <= release && release <= jdk }

const versionsFolder = "META-INF/versions/"

// splitRelease takes META-INF/versions/N/ off a member's name.
func splitRelease(member string) (name string, release int) {
	rest, versioned := strings.CutPrefix(member, versionsFolder)
	if !versioned {
		return member, 0
	}
	number, name, _ := strings.Cut(rest, "/")
	release, _ = strconv.Atoi(number)
	return name, release
}

func isMultiRelease(z *zip.Reader) bool {
	i := slices.IndexFunc(z.File, func(f *zip.File) bool { return strings.EqualFold(f.Name, "META-INF/MANIFEST.MF") })
	var manifest bytes.Buffer
	if i < 0 || memberOf(z.File[i]).read(&manifest, maxManifestBytes) != nil {
		return false
	}
	for line := range strings.Lines(manifest.String()) {
		if line = strings.TrimSpace(line); line == "" { // The main section ends.
			break
		}
		if strings.EqualFold(line, "Multi-Release: true") {
			return true
		}
	}
	return false
}
