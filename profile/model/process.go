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

// Arguments are a JVM's arguments, as it reports them: joined by spaces, with
// no quotes to show where a value ends.
type Arguments struct {
	Text string
	// nested are the settings whose values hold what looks like an option.
	nested []string
}

// Setting notes a system property or a flag, as "name=value", that the JVM
// reports apart.
func (a *Arguments) Setting(setting string) {
	if strings.Contains(setting, " -") && !slices.Contains(a.nested, setting) {
		a.nested = append(a.nested, setting)
	}
}

// Options picks out the -X and -XX options. Those inside a setting's value are
// for another program, and may be secret. A word that only begins with -X may
// belong to a value too, and is left out.
func (a *Arguments) Options() []string {
	arguments, options := a.Text, []string{}
	for _, setting := range a.nested {
		name, _, _ := strings.Cut(setting, "=")
		arguments = strings.ReplaceAll(arguments, setting, name+"=...")
	}
	for word := range strings.FieldsSeq(arguments) {
		if slices.ContainsFunc(optionPrefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) }) {
			options = append(options, word)
		}
	}
	return options
}
