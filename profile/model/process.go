package model

import (
	"slices"
	"strings"
)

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
