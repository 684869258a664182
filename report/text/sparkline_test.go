package text

import (
	"testing"

	"github.com/jvmadvise/jvmadvise/report"
)

func TestSparkRows(t *testing.T) {
	rows := sparkRows([]report.Spark{{Name: "pause", Heights: []float64{0, 0.3, -1, 0.5, 1}, Scale: "0 to 8 ms"}})
	if got, want := rows[0].Phrases[0], "▁▃ ▅█  0 to 8 ms"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
