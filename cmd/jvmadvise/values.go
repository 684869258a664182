package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/suggest"
	"github.com/jvmadvise/jvmadvise/units"
)

// parseJDK takes "21", "21.0.5" and "1.8".
func parseJDK(text string) (int, error) {
	feature, _, _ := strings.Cut(strings.TrimPrefix(text, "1."), ".")
	jdk, err := strconv.Atoi(feature)
	if err != nil || jdk < 5 || jdk > 99 {
		return 0, fmt.Errorf("%q is not a JDK release; write it like 8 or 21", text)
	}
	return jdk, nil
}

// parseLimit refuses a size so small that its unit must have been forgotten.
func parseLimit(text string) (int64, error) {
	size, err := units.ParseSize(text)
	if err == nil && size < 2*units.MiB {
		err = fmt.Errorf("%q is %s, in which no JVM starts; add a unit, as in 512m or 4g", text, units.Size(size))
	}
	return size, err
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		err = fmt.Errorf("%q is neither true nor false", text)
	}
	return value, err
}

func parseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%q is not a whole number from 0 up", text)
	}
	return n, nil
}

// oneOf returns a converter that takes these words, in any letter case.
func oneOf(words ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		if word := strings.ToLower(text); slices.Contains(words, word) {
			return word, nil
		}
		return "", fmt.Errorf("%q is not known%s", text, suggest.Hint(text, words))
	}
}

var severities = []string{"note", "warning", "error"}

func parseSeverity(text string) (severity report.Severity, err error) {
	err = severity.UnmarshalText([]byte(text))
	return severity, err
}

// parseFailOn returns nil for "never".
func parseFailOn(text string) (*report.Severity, error) {
	word, err := oneOf(append(severities, "never")...)(text)
	if err != nil || word == "never" {
		return nil, err
	}
	severity, err := parseSeverity(word)
	return &severity, err
}

// parsePercent takes "10" and "10%", and returns 0.1.
func parsePercent(text string) (float64, error) {
	percent, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	if err != nil || !(percent >= 0 && percent <= 10000) {
		return 0, fmt.Errorf("%q is not a percentage; write it like 10 or 10%%", text)
	}
	return percent / 100, nil
}

// expandWildcards does what the shells of Windows leave undone. A name that
// exists, or that matches nothing, stays as it is.
func expandWildcards(args []string) (names []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(arg)
		if _, err := os.Lstat(arg); err == nil || matches == nil {
			matches = []string{arg}
		}
		names = append(names, matches...)
	}
	return names
}
