package suggest

import "testing"

func TestHint(t *testing.T) {
	known := []string{"owner", "name", "descriptor"}
	for word, want := range map[string]string{
		"ownr":       `; did you mean "owner"?`,
		"Descripter": `; did you mean "descriptor"?`,
		"receivers":  "; use one of owner, name, descriptor",
	} {
		if got := Hint(word, known); got != want {
			t.Errorf("Hint(%q) = %q, want %q", word, got, want)
		}
	}
}
