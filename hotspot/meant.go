package hotspot

import (
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/suggest"
	"github.com/jvmadvise/jvmadvise/units"
)

// Meant returns the option that the writer of a misspelt or malformed one
// probably meant, if there is one that the JDK takes.
func (o Option) Meant(jdk int) (Option, bool) {
	var meant Option
	switch {
	case o.Secret:
		return Option{}, false
	case strayDash.MatchString(o.Text):
		meant = ParseOption(strayDash.ReplaceAllString(o.Text, "-X"))
	case !o.IsFlag():
		// A start in the wrong case, such as -xx: or -XMX.
		if lower := strings.ToLower(o.Text); strings.HasPrefix(lower, "-xx:") {
			meant = ParseOption("-XX:" + o.Text[len("-xx:"):])
		} else if tail, ok := strings.CutPrefix(lower, "-x"); ok && o.Value == "" {
			meant = ParseOption("-X" + tail)
		}
	case !Known(o.Name):
		if name := nearestName(o.Name); name != "" {
			meant = ParseOption(strings.Replace(o.Text, o.Name, name, 1))
		}
	default:
		meant, _ = Options{o}.Spell(o.Name, o.meantValue())
	}
	return meant, Known(meant.Name) && meant.Text != o.Text && meant.Fault(jdk) == "" && meant.On(jdk).Status != Refused
}

func (o Option) meantValue() string {
	value := strings.ToLower(strings.Trim(o.Value, "=%"))
	if size, err := units.ParseSize(value); err == nil && strings.ContainsAny(value, "kmgt") {
		return strconv.FormatInt(size/units.KiB*units.KiB, 10)
	}
	if strings.HasSuffix(o.Name, "Millis") {
		return strings.TrimSuffix(value, "ms")
	}
	if value == "" && TypeOf(o.Name) == Switch {
		return "true"
	}
	return value
}

// nearestName is strict, since flags of other platforms are often close to a
// recorded one: UseLSE is no misspelling of UseSSE.
func nearestName(name string) string {
	nearest, _ := suggest.Within(name, allNames(), min(len(name)/8, 2))
	return nearest
}
