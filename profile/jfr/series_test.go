package jfr

import (
	"slices"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// The readings are synthetic, since recording them takes a container with a CPU limit.
func TestThrottledShares(t *testing.T) {
	got := throttledShares([]throttling{{30 * time.Second, 1300, 175}, {0, 1000, 100}, {60 * time.Second, 1300, 175}})
	if want := []model.Interval{{Duration: 30 * time.Second, Value: 0.25}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
