// Package units formats sizes, times, shares and counts for people, and
// parses sizes as people type them. Every output goes through it, so that one
// figure always reads the same.
package units

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Sizes in bytes.
const (
	KiB int64 = 1 << (10 * (iota + 1))
	MiB
	GiB
	TiB
)

// Size formats bytes, as in "1.5 MiB".
func Size(bytes int64) string {
	value := float64(bytes)
	for _, unit := range []string{"B", "KiB", "MiB", "GiB"} {
		if math.Abs(value) < 1023.5 {
			return Number(value) + " " + unit
		}
		value /= 1024
	}
	return Number(value) + " TiB"
}

// Duration formats a time in the unit that suits it: "3.1 ms", "42 min".
func Duration(d time.Duration) string {
	switch size := d.Abs(); {
	case size < time.Second:
		return Number(Milliseconds(d)) + " ms"
	case size < 2*time.Minute:
		return Number(d.Seconds()) + " s"
	case size < 2*time.Hour:
		return Number(d.Minutes()) + " min"
	case size < 72*time.Hour:
		return Number(d.Hours()) + " h"
	}
	return Number(d.Hours()/24) + " days"
}

// Milliseconds converts d without rounding.
func Milliseconds(d time.Duration) float64 {
	return float64(d) / float64(time.Millisecond)
}

// Percent formats a share of 1, as in "61%".
func Percent(share float64) string {
	return Number(share*100) + "%"
}

// Number rounds to a whole number from 10 up, and to two digits below that.
func Number(value float64) string {
	if size := math.Abs(value); size >= 10 && size < math.MaxInt64 {
		return Count(int64(math.Round(value)))
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 2, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Count groups thousands, as in "1,204".
func Count[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural counts a regular English noun: "1 pause", "2 classes", "3 libraries".
func Plural[N int | int64](n N, noun string) string {
	stem, endsInY := strings.CutSuffix(noun, "y")
	switch {
	case n == 1:
	case endsInY && strings.TrimRight(stem, "aeiou") == stem:
		noun = stem + "ies"
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"):
		noun += "es"
	default:
		noun += "s"
	}
	return Count(n) + " " + noun
}

var sizeUnits = map[string]int64{"": 1, "k": KiB, "m": MiB, "g": GiB, "t": TiB}

// ParseSize reads "512m", "4G", "1.5 GiB", "2GB" or "2Gi". As on the JVM's
// command line, every unit is a power of 1024 and a bare number is bytes.
func ParseSize(text string) (int64, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	number := strings.TrimRight(lower, "kmgtib ")
	suffix := strings.TrimSpace(lower[len(number):])
	unit, known := sizeUnits[strings.TrimSuffix(strings.TrimSuffix(suffix, "b"), "i")]
	value, err := strconv.ParseFloat(number, 64)
	bytes := value * float64(unit)
	if !known || err != nil || !(bytes >= 0 && bytes < math.MaxInt64) {
		return 0, fmt.Errorf("%q is not a size; write it like 512m or 4g", text)
	}
	return int64(bytes), nil
}
