package event

import "testing"

func TestRelease(t *testing.T) {
	for version, want := range map[string]int{"25.472-b08": 8, "1.8.0_472": 8, "25+36": 25, "25.0.2+10-b1": 25, "25-beta": 25, "17.0.15+6": 17, "": 0} {
		if got := Release(version); got != want {
			t.Errorf("%s: got %d, want %d", version, got, want)
		}
	}
}
