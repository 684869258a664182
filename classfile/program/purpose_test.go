package program

import (
	"slices"
	"testing"
)

func TestWords(t *testing.T) {
	for name, want := range map[string][]string{
		"parseXMLConfig2":   {"parse", "xml", "config"},
		"lambda$initUI$0":   {"lambda", "init", "ui"},
		"org.acme.test_kit": {"org", "acme", "test", "kit"},
		"attestation":       {"attestation"},
		"$1":                nil,
	} {
		if got := words(name); !slices.Equal(got, want) {
			t.Errorf("%s has the words %q, want %q", name, got, want)
		}
	}
}
