package counters_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/profile/counters"
	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
)

func ExampleRead() {
	p, _, _ := counters.Read("perf.txt", strings.NewReader("     1.000123456      1,234,567      cache-misses\n"))
	fmt.Printf("%s: %.0f in %v\n", p.Series[0].Name, p.Series[0].Intervals[0].Value, p.Series[0].Intervals[0].Duration)
	// Output: cache-misses: 1234567 in 1.000123s
}

func TestRecorded(t *testing.T) {
	for _, name := range []string{"table.stat.gz", "csv.stat.gz"} {
		p, diagnostics, err := counters.Read(name, fixture.Open(name))
		if err != nil || len(diagnostics) > 0 {
			t.Fatal(name, err, diagnostics)
		}
		if busy := p.Intervals("task-clock"); len(busy) < 4 || busy[1].Start != busy[0].End() || busy[1].Value <= 0 {
			t.Errorf("%s: task-clock is %v", name, busy)
		}
	}
}

// The lines are synthetic, since a virtual machine has no hardware counters.
func TestSpellings(t *testing.T) {
	for text, want := range map[string]float64{
		"1.000000000   2.345.678  cycles  # 2,3 GHz   (83,01%)\n":                        2345678,
		"1.000000000   1.001,25 msec cycles\n":                                           1001.25,
		"1.000000000 S0-D0-C0  2  1,000  cycles\n1.000000000 S0-D0-C1  2  500  cycles\n": 1500,
		"1.000000000;CPU0;70;;cycles;100;100.00;;\n1.000000000;CPU1;7;;cycles;9;100;;\n": 77,
		"1.000000000   <not counted>  cycles\n1.000000000  <not supported>  branches\n":  0,
	} {
		p, diagnostics, err := counters.Read("perf.txt", strings.NewReader(text))
		if err != nil || len(diagnostics) > 0 || len(p.Series) != 1 || p.Intervals("cycles")[0].Value != want {
			t.Errorf("%q: got %+v, %v, %v", text, p, diagnostics, err)
		}
	}
}
