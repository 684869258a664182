package hotspot

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/units"
)

// Spell writes the option that sets a flag, in the style of opts. The value is
// "true" or "false", a number (a size in bytes), or text. The maximum and
// initial heap and the stack size take their shorthand, unless the user wrote
// the flag in full. NewSize is -Xmn only where the user wrote -Xmn, because
// that also sets MaxNewSize; the name "-Xmn" always gives it. Any other name
// that starts with "-", such as "-Xlog", is joined to its value with a colon.
func (opts Options) Spell(flag, value string) (Option, error) {
	switch kind := TypeOf(flag); {
	case flag == "-Xmn" || kind == Integer:
		return opts.spellInt(flag, value)
	case strings.HasPrefix(flag, "-"):
		return ParseOption(strings.TrimSuffix(flag+":"+value, ":")), nil
	case kind == Switch && value == "true":
		return ParseOption("-XX:+" + flag), nil
	case kind == Switch && value == "false":
		return ParseOption("-XX:-" + flag), nil
	case kind == Text:
		return ParseOption("-XX:" + flag + "=" + value), nil
	case kind == Decimal:
		return spellDecimal(flag, value)
	case kind == Switch:
		return Option{}, fmt.Errorf("%s is true or false, not %q", flag, value)
	}
	return Option{}, fmt.Errorf("no JDK has an option %s that takes a value", flag)
}

func spellDecimal(flag, value string) (Option, error) {
	f, ok := Option{Value: value}.Float()
	if !ok {
		return Option{}, fmt.Errorf("%s is a number, not %q", flag, value)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0" // JDK 8 refuses a decimal without a point.
	}
	return ParseOption("-XX:" + flag + "=" + text), nil
}

func (opts Options) spellInt(flag, value string) (Option, error) {
	n, ok := parseInt(value)
	if !ok {
		return Option{}, fmt.Errorf("%s is a whole number, not %q", flag, value)
	}
	if prefix := opts.shorthandFor(flag); prefix != "" {
		return ParseOption(prefix + spellSize(n)), nil
	}
	text := strconv.FormatInt(n, 10)
	if flag == "ThreadStackSize" {
		text = strconv.FormatInt(n/units.KiB, 10)
	} else if strings.HasSuffix(flag, "Size") && n >= 64*units.KiB || flag == "MaxRAM" {
		text = spellSize(n)
	}
	return ParseOption("-XX:" + flag + "=" + text), nil
}

func (opts Options) shorthandFor(flag string) string {
	given, isGiven := opts.Last(flag)
	_, isShort := given.shorthand()
	for _, s := range shorthands {
		isDefaultStyle := s.prefix != "-Xmn" && (!isGiven || given.Ergonomic)
		if flag == s.prefix || flag == s.flags[0] && (isShort || isDefaultStyle) {
			return s.prefix
		}
	}
	return ""
}

// spellSize uses the largest unit that loses nothing.
func spellSize(bytes int64) string {
	for i, suffix := range []string{"g", "m", "k"} {
		if unit := units.GiB >> (10 * i); bytes != 0 && bytes%unit == 0 {
			return strconv.FormatInt(bytes/unit, 10) + suffix
		}
	}
	return strconv.FormatInt(bytes, 10)
}
