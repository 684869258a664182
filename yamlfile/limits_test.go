package yamlfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func numbered(format string, n int) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestParseRefusesWhatWouldExplode(t *testing.T) {
	var stairs strings.Builder
	for i := range 2 * maxDepth {
		stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	for name, c := range map[string]struct{ text, want string }{
		"anchor":        {"a: &a [x, x]\nb: [*a, *a]", "f:1:4: YAML reads a leading * or &"},
		"bare pattern":  {"exclude: [**.generated]", "put the text in quotes"},
		"brackets":      {"a: " + strings.Repeat("[", 100_000), "nested more than"},
		"dashes":        {strings.Repeat("- ", 10_000) + "x", "nested more than"},
		"indentation":   {stairs.String(), "nested more than"},
		"keys":          {numbered("k%d:\n  - a: [x]\n", maxKeys+1), "more than 1,000 keys"},
		"keys in brace": {"{" + numbered("k%d: x, ", maxKeys+1) + "}", "more than 1,000 keys"},
	} {
		if _, err := Parse("f", []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestParseTakesLongFiles(t *testing.T) {
	for _, text := range []string{
		"a:\n" + numbered("  - {b: %d, c: [x]}\n", 2*maxKeys),
		"a:\n" + numbered("- b: %d\n  c: x * y && z\n", 2*maxKeys),
		numbered("---\na: %d\n", 2*maxKeys),
	} {
		if _, err := Parse("f", []byte(text)); err != nil {
			t.Error(err)
		}
	}
}

func TestReadFileRefusesAHugeFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "gc.log")
	if err := os.WriteFile(name, make([]byte, maxBytes+1), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(name); err == nil || !strings.Contains(err.Error(), "larger than the 16 MiB") {
		t.Errorf("got %v", err)
	}
}
