package units

import (
	"testing"
	"time"
)

func TestFormats(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Size(0), "0 B"},
		{Size(3 * MiB / 2), "1.5 MiB"},
		{Size(GiB - 1), "1 GiB"},
		{Size(-2 * KiB), "-2 KiB"},
		{Duration(42 * time.Microsecond), "0.042 ms"},
		{Duration(412300 * time.Microsecond), "412 ms"},
		{Duration(1540 * time.Millisecond), "1.5 s"},
		{Duration(42 * time.Minute), "42 min"},
		{Percent(0.0021), "0.21%"},
		{Count(-123456), "-123,456"},
		{Count(1204), "1,204"},
		{Plural(1, "class"), "1 class"},
		{Plural(2, "class"), "2 classes"},
		{Plural(0, "library"), "0 libraries"},
		{Plural(2, "array"), "2 arrays"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]int64{
		"512m": 512 * MiB, "4G": 4 * GiB, "1.5 GiB": 3 * GiB / 2, "2Gi": 2 * GiB, "2gb": 2 * GiB, "4096": 4 * KiB,
	} {
		if got, err := ParseSize(text); err != nil || got != want {
			t.Errorf("ParseSize(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "g", "-1g", "4x", "1,5g", "4gg", "nan", "1e30t"} {
		if got, err := ParseSize(text); err == nil {
			t.Errorf("ParseSize(%q) = %d, want an error", text, got)
		}
	}
}
