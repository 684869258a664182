package hotspot

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/units"
)

// An Option is one argument to the JVM.
type Option struct {
	// Name is the flag that the option sets: "MaxHeapSize" for -Xmx. An option
	// with no flag behind it is named by its start: "-Xlog", "-javaagent", "-D".
	Name string
	// Text is the option as it was written, with "..." in place of a secret.
	Text string
	// Value is as written, "true" or "false" for a switch, and empty for a secret.
	Value string
	// Secret is set when Text lacks a part, and so cannot be pasted.
	Secret bool
	// Ergonomic is set when the JVM may have added the option by itself.
	Ergonomic bool

	// unexpanded is set when the value is a variable, as in -Xmx${HEAP}.
	unexpanded bool
}

func (o Option) String() string { return o.Text }

// A shorthand is a -X option that takes a size and stands for -XX flags.
type shorthand struct {
	prefix string
	flags  []string
}

var shorthands = []shorthand{
	{"-Xmx", []string{"MaxHeapSize"}},
	{"-Xms", []string{"InitialHeapSize", "MinHeapSize"}},
	{"-Xmn", []string{"NewSize", "MaxNewSize"}},
	{"-Xss", []string{"ThreadStackSize"}},
}

const (
	hidden = "..."
	// verboseGC has a name of its own, so that it can go while -verbose:class stays.
	verboseGC = "-verbose:gc"
)

// holdSecrets are the flags whose value is a command or the arguments of an agent.
var holdSecrets = []string{"OnError", "OnOutOfMemoryError", "AzCRSArguments"}

var (
	flagSyntax = regexp.MustCompile(`(?s)^-XX:([+-]?)(\w*)([=:]?)(.*)$`)
	// otherSyntax splits off the name of an option that is not a flag.
	otherSyntax = regexp.MustCompile(`(?s)^(-Xrun|-D|[-\w/]*)([=:]?)(.*)$`)
	// strayDash matches the start of an option that went through a word processor.
	strayDash = regexp.MustCompile(`^[\x{2010}-\x{2015}\x{2212}]X`)
	// harmless matches what is, or was meant to be, a number or a switch.
	harmless = regexp.MustCompile(`^(?i:=?-?[\d.,]*(?:[kmgt]i?b?|m?s|%)?|0x[\da-f]+[kmgt]?|true|false)$`)
	// swallowed matches a value that ran on into the next option.
	swallowed = regexp.MustCompile(`[\s,;]-[A-Za-z]|-D[\w.]+=`)
	// variable matches a reference in a shell, a batch file or a template.
	variable = regexp.MustCompile(`\$|%\w+%|\{\{`)
)

// ParseOption reads one argument. Whether a JVM takes it is for [Option.On] to say.
func ParseOption(arg string) Option {
	if dash := strayDash.FindString(arg); dash != "" {
		o := ParseOption("-X" + arg[len(dash):])
		o.Text = dash + o.Text[len("-X"):]
		return o
	}
	if m := flagSyntax.FindStringSubmatch(arg); m != nil {
		sign, name, separator, value := m[1], m[2], m[3], m[4]
		if sign != "" && separator+value == "" {
			return Option{Name: name, Text: arg, Value: strconv.FormatBool(sign == "+")}
		}
		return withValue(name, arg, value, TypeOf(name) == Text)
	}
	for _, s := range shorthands {
		// OpenJ9 has options of its own that start alike, such as -Xmnx and -Xmso.
		if value, ok := strings.CutPrefix(arg, s.prefix); ok && (value == "" || value[0] < 'a') {
			return withValue(s.flags[0], arg, value, false)
		}
	}
	m := otherSyntax.FindStringSubmatch(arg)
	name, value := m[1], m[3]
	switch name {
	case "-D":
		return property(arg, value)
	case "-javaagent", "-agentlib", "-agentpath", "-Xrun":
		return withoutArguments(name, arg, value)
	case "-Xlog", "-Xloggc":
		return withValue(name, arg, value, true)
	}
	if arg == verboseGC {
		return Option{Name: verboseGC, Text: arg}
	}
	return withValue(name, arg, value, hasPrefix(name, "-X", "-x", "-verbose") && !strings.Contains(value, "="))
}

// withValue keeps the value at the end of arg only where it can hold no secret.
func withValue(name, arg, value string, isText bool) Option {
	if value != hidden && !slices.Contains(holdSecrets, name) && (isText && !swallowed.MatchString(value) || harmless.MatchString(value)) {
		return Option{Name: name, Text: arg, Value: value}
	}
	return Option{Name: name, Text: strings.TrimSuffix(arg, value) + hidden, Secret: true, unexpanded: variable.MatchString(value)}
}

// property names a -D option in full only if it asks for a mechanism that
// some JDK has lost. Start scripts often pass an empty list of folders.
func property(arg, rest string) Option {
	name := "-D"
	switch key, value, _ := strings.Cut(rest, "="); {
	case key == "java.security.manager" && value != "disallow",
		(key == "java.ext.dirs" || key == "java.endorsed.dirs") && value != "":
		name += key
	}
	return withoutArguments(name, arg, rest)
}

// withoutArguments keeps the name of a property or an agent, and no more.
func withoutArguments(name, arg, rest string) Option {
	end := strings.IndexAny(rest, "=,: \t\n")
	if end >= 0 {
		arg = arg[:len(arg)-len(rest)+end+1] + hidden
	}
	return Option{Name: name, Text: arg, Secret: true}
}

// IsFlag reports whether the option sets a -XX flag, in full or by a shorthand.
func (o Option) IsFlag() bool { return !strings.HasPrefix(o.Name, "-") }

// IsTuning reports whether the option is a -X or -XX option that is neither
// logging nor secret: one that belongs in a list of options to paste.
func (o Option) IsTuning() bool {
	return strings.HasPrefix(o.Text, "-X") && !o.Secret && !o.IsLogging()
}

// IsLogging reports whether the option only changes what the JVM writes down.
func (o Option) IsLogging() bool {
	return hasPrefix(o.Name, "Print", "Trace", "Log", "-Xlog", "-verbose", "G1Print", "G1Summarize", "G1Trace") ||
		strings.Contains(o.Name, "GCLogFile")
}

// Flags lists what the option sets: its Name, and for -Xms and -Xmn one more.
func (o Option) Flags() []string {
	if s, ok := o.shorthand(); ok {
		return s.flags
	}
	return []string{o.Name}
}

// Sets reports whether the option gives the flag a value.
func (o Option) Sets(flag string) bool { return slices.Contains(o.Flags(), flag) }

func (o Option) shorthand() (shorthand, bool) {
	for _, s := range shorthands {
		if o.Name == s.flags[0] && strings.HasPrefix(o.Text, s.prefix) {
			return s, true
		}
	}
	return shorthand{}, false
}

// Bool reports whether the option is a switch that is on.
func (o Option) Bool() bool { return o.Value == "true" }

// Int reads the value as the JVM does: a whole number, then perhaps k, m, g or
// t. Sizes are in bytes, even ThreadStackSize, which the JVM counts in KiB.
func (o Option) Int() (int64, bool) {
	n, ok := parseInt(o.Value)
	if _, short := o.shorthand(); o.Name == "ThreadStackSize" && !short {
		return scale(n, units.KiB), ok
	}
	return n, ok
}

// Float reads a value such as 75 or 75.0.
func (o Option) Float() (float64, bool) {
	if n, ok := o.Int(); ok {
		return float64(n), true
	}
	f, err := strconv.ParseFloat(o.Value, 64)
	return f, err == nil && !math.IsNaN(f) && !math.IsInf(f, 0)
}

func parseInt(text string) (int64, bool) {
	text, unit, base := strings.ToLower(text), int64(1), 10
	if text != "" {
		if i := strings.IndexByte("kmgt", text[len(text)-1]); i >= 0 {
			text, unit = text[:len(text)-1], units.KiB<<(10*i)
		}
	}
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		text, base = digits, 16
	}
	if n, err := strconv.ParseUint(text, base, 64); err == nil {
		return scale(int64(min(n, math.MaxInt64)), unit), true
	}
	n, err := strconv.ParseInt(text, base, 64)
	if err != nil {
		return 0, false
	}
	return scale(n, unit), true
}

// scale multiplies, and stops at the largest value, which means "no limit".
func scale(n, unit int64) int64 {
	if n > math.MaxInt64/unit {
		return math.MaxInt64
	}
	return max(n, math.MinInt64/unit) * unit
}

func hasPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}
