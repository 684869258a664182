// The race detector makes this test ten times slower.
//go:build !race

package input

import (
	"io"
	"strings"
	"testing"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessPipedArchiveIsRefused(t *testing.T) {
	_, err := Expand(t.Context(), []string{"-"}, io.MultiReader(strings.NewReader(jar), endless{}), &Meter{})
	if err == nil || !strings.Contains(err.Error(), "more than 512 MiB would have to be held in memory") {
		t.Errorf("got %v", err)
	}
}
