package hotspot

import (
	_ "embed"
	"strings"
)

// names is a list of flags, with space between. One that ends in * is a prefix.
type names string

func (n names) hold(flag string) bool {
	for pattern := range strings.FieldsSeq(string(n)) {
		if prefix, isPrefix := strings.CutSuffix(pattern, "*"); flag == pattern || isPrefix && strings.HasPrefix(flag, prefix) {
			return true
		}
	}
	return false
}
