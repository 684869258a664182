// Package suggest finds the word that a user probably meant.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word closest to a mistyped one, ignoring case. It
// reports false when none is within a third of the word's length, or two edits.
func Nearest(word string, known []string) (string, bool) {
	return Within(word, known, max(len(word)/3, 2))
}

// Within is Nearest with a choice of the most edits.
func Within(word string, known []string, most int) (string, bool) {
	nearest, least := "", most+1
	for _, candidate := range known {
		if edits := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); edits < least {
			nearest, least = candidate, edits
		}
	}
	return nearest, nearest != ""
}

// Hint is the end of an error about an unknown word: the nearest known one,
// else all of them if they are few, else nothing.
func Hint(word string, known []string) string {
	const few = 12
	if nearest, ok := Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(known) == 0 || len(known) > few {
		return ""
	}
	return "; use one of " + strings.Join(known, ", ")
}
