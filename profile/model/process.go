package model

import (
	"slices"
	"strconv"
	"strings"
)

// Release returns the feature release in a version such as "17.0.15+6",
// "1.8.0_472" or JDK 8's own "25.472-b08", or 0.
func Release(version string) int {
	version = strings.TrimPrefix(version, "1.")
	rest := strings.TrimLeft(version, "0123456789")
	release, _ := strconv.Atoi(version[:len(version)-len(rest)])
	// Until JDK 9 HotSpot had numbers of its own: 24 in JDK 7 and 25 in JDK 8.
	if (release == 24 || release == 25) && strings.Count(rest, ".") == 1 && strings.Contains(rest, "-b") {
		return release - 17
	}
	return release
}

// A Process is what an input says about the JVM.
type Process struct {
	PID int64
	// JDK is the feature release, and VM a name such as "OpenJDK 64-Bit Server VM".
	JDK int
	VM  string
	// Options are the -X and -XX options given. They may hold secrets.
	Options []string
	// Flags holds the JVM's numeric flags, and its boolean ones as 0 and 1.
	Flags map[string]int64
}

var optionPrefixes = []string{
	"-XX:", "-Xmx", "-Xms", "-Xmn", "-Xss", "-Xlog", "-Xshare:", "-Xverify:", "-Xint", "-Xcomp", "-Xbatch", "-Xnoclassgc", "-Xcheck:", "-verbose:gc",
}

// Options picks the JVM's -X and -XX options from its arguments. The JVM
// joins those with spaces and no quotes, so a word that only begins with -X
// may belong to the value of a system property, and is left out.
func Options(arguments string) []string {
	options := []string{}
	for word := range strings.FieldsSeq(arguments) {
		if slices.ContainsFunc(optionPrefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) }) {
			options = append(options, word)
		}
	}
	return options
}
