package hotspot

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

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
	case o.Name == "NativeMemoryTracking" && !names("off summary detail").hold(o.Value):
		return "takes off, summary or detail"
	case kind == Switch || kind == Text:
		return ""
	case !isShort && !strings.HasPrefix(o.Text, "-XX:"+o.Name+"="):
		return "takes = and a number"
	}
	return o.numberFault(kind, jdk)
}

func (o Option) numberFault(kind Type, jdk int) string {
	value, isNumber := o.Float()
	_, isWhole := o.Int()
	least, most := o.limits(jdk)
	switch {
	case kind == Integer && !isWhole:
		return "takes a whole number, with at most k, m, g or t after it"
	case !isNumber:
		return "takes a plain number"
	case kind == Decimal && jdk == 8 && !strings.Contains(o.Value, "."):
		return "needs a decimal point on JDK 8"
	case o.Name == "ThreadStackSize" && value == 0: // It asks for the default.
		return ""
	case value > most:
		return "is over the limit of " + spellLimit(most)
	case value < least:
		return "is under the limit of " + spellLimit(least)
	case o.Name == "ObjectAlignmentInBytes" && bits.OnesCount64(uint64(value)) != 1:
		return "takes a power of two"
	}
	return ""
}

// limits returns the range of [Option.Float]. Some limits are checked as the
// JVM starts, and are not among the ranges that it lists; JDK 8 lists none.
func (o Option) limits(jdk int) (least, most float64) {
	switch {
	case o.Name == "ThreadStackSize" && jdk == 8:
		return float64(228 * units.KiB), math.Inf(1)
	case o.Name == "ThreadStackSize":
		return float64(136 * units.KiB), float64(units.GiB)
	case o.Name == "ReservedCodeCacheSize":
		return float64(2 * units.MiB), float64(2 * units.GiB)
	case o.Name == "MaxTenuringThreshold" && jdk == 8:
		return 0, 15
	case names("SurvivorRatio MaxRAMFraction").hold(o.Name) && jdk == 8:
		return 1, math.Inf(1)
	}
	support := o.On(jdk)
	return boundOr(support.least, math.Inf(-1)), boundOr(support.most, math.Inf(1))
}

func boundOr(text string, none float64) float64 {
	if n, ok := (Option{Value: text}).Float(); ok {
		return n
	}
	return none
}

func spellLimit(n float64) string {
	if n >= float64(64*units.KiB) {
		return spellSize(int64(n))
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// Fault is [Option.Fault] for the option at index i. It allows for the limits
// that a JVM applies only to the value that wins.
func (opts Options) Fault(i, jdk int) string {
	o := opts[i]
	_, isWhole := o.Int()
	_, isOverridden := opts.OverriddenBy(i)
	if isWhole && TypeOf(o.Name) == Integer && isOverridden && (jdk == 8 || o.Name == "ThreadStackSize" || o.Name == "ReservedCodeCacheSize") {
		return ""
	}
	return o.Fault(jdk)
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
