package hotspot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/jvmadvise/jvmadvise/units"
)

// Fault says why a JDK cannot read the option's value, as the end of a
// sentence about the option. It is empty when all is well, and for an option
// that the JDK ignores or does not have.
func (o Option) Fault(jdk int) string {
	support, kind := o.On(jdk), TypeOf(o.Name)
	_, isShort := o.shorthand()
	isSigned := hasPrefix(o.Text, "-XX:+", "-XX:-")
	switch {
	case strayDash.MatchString(o.Text):
		return "starts with a typographic dash"
	case o.unexpanded || kind == "" || support.Status == Obsolete || support.Status == Refused:
		return ""
	case kind == Switch && o.Text != "-XX:+"+o.Name && o.Text != "-XX:-"+o.Name:
		return "is a switch, which takes + or - and no value"
	case kind != Switch && isSigned:
		return "takes a value, and no + or -"
	case kind == Switch || kind == Text:
		return ""
	case !isShort && !strings.HasPrefix(o.Text, "-XX:"+o.Name+"="):
		return "takes = and a number"
	}
	return o.numberFault(kind, support, jdk)
}

func (o Option) numberFault(kind Type, support Support, jdk int) string {
	// Ranges are in the flag's own unit, which for a stack is not bytes.
	value, isNumber := Option{Value: o.Value}.Float()
	_, isWhole := o.Int()
	_, isShort := o.shorthand()
	least, _ := Option{Value: support.least}.Float()
	most, isBounded := Option{Value: support.most}.Float()
	switch {
	case kind == Integer && !isWhole:
		return "takes a whole number, with at most k, m, g or t after it"
	case !isNumber:
		return "takes a plain number"
	case kind == Decimal && jdk == 8 && !strings.Contains(o.Value, "."):
		return "needs a decimal point on JDK 8"
	case jdk == 8 && o.Name == "MaxTenuringThreshold" && value > 15: // JDK 8 lists no ranges, but checks this one.
		return "is over the limit of 15"
	case isBounded && !isShort && value > most:
		return "is over the limit of " + limit(most)
	case isBounded && value < least:
		return "is under the limit of " + limit(least)
	}
	return ""
}

func limit(n float64) string {
	if n >= float64(units.MiB) {
		return spellSize(int64(n))
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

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
	nearest, least := "", min(len(name)/8, 2)+1
	for _, known := range allNames() {
		if edits := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(known)); edits < least {
			nearest, least = known, edits
		}
	}
	return nearest
}

// MissingUnlock returns the switch that a JDK needs before the option at index
// i, and does not get. It is empty where that is not certain.
func (c CommandLine) MissingUnlock(i, jdk int) string {
	o, before := c.Options[i], c.Options[:i]
	if c.Sorted {
		before = c.Options
	}
	unlock := o.On(jdk).Unlock
	// GraalVM unlocks its compiler's flags, and a later JDK may unlock any.
	if before.Enabled(unlock) || c.Unread > 0 || strings.Contains(o.Name, "JVMCI") || jdk > slices.Max(Recorded) ||
		slices.ContainsFunc(nearest(jdk), func(jdk int) bool { return recorded(o.Name, jdk).Unlock != unlock }) {
		return ""
	}
	return unlock
}

// additive are the flags whose values add up.
const additive names = "CompileCommand CompileOnly OnError OnOutOfMemoryError ControlIntrinsic DisableIntrinsic StartFlightRecording VerifyGCType VerifySubSet"

// OverriddenBy returns the later option that leaves the one at index i without effect.
func (opts Options) OverriddenBy(i int) (Option, bool) {
	o, later := opts[i], opts[i+1:]
	if !o.IsFlag() || additive.hold(o.Name) || slices.ContainsFunc(o.Flags(), func(flag string) bool { return !later.Has(flag) }) {
		return Option{}, false
	}
	return later.Last(o.Name)
}
