// Package glob matches class and package names against patterns.
package glob

import "strings"

// Match reports whether a dotted name fits a pattern in which "*" stands for
// any text without a dot, and "**" for any text. It takes time proportional to
// the product of their lengths at worst.
func Match(pattern, name string) bool {
	literal, _, wild := strings.Cut(pattern, "*")
	if !wild || !strings.HasPrefix(name, literal) {
		return pattern == name
	}
	pattern, name = pattern[len(literal):], name[len(literal):]

	// fits[i] says that the pattern so far matches name[:i].
	fits := make([]bool, len(name)+1)
	fits[0] = true
	for p := range len(pattern) {
		if pattern[p] == '*' {
			crossesDots := p > 0 && pattern[p-1] == '*'
			for i := range len(name) {
				fits[i+1] = fits[i+1] || fits[i] && (crossesDots || name[i] != '.')
			}
			continue
		}
		for i := len(name); i > 0; i-- {
			fits[i] = fits[i-1] && name[i-1] == pattern[p]
		}
		fits[0] = false
	}
	return fits[len(name)]
}
