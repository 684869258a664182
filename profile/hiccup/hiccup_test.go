package hiccup_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/hiccup"
	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
)

func ExampleRead() {
	p, _, _ := hiccup.Read("hiccup.hlog", fixture.Open("stopped.hlog.gz"))
	longest, _ := p.Hiccups.Quantile(1)
	fmt.Println(longest.Round(400 * time.Millisecond))
	// Output: 400ms
}

func TestHistogramsAgreeWithMaxima(t *testing.T) {
	p, diagnostics, _ := hiccup.Read("hiccup.hlog", fixture.Open("stopped.hlog.gz"))
	longest, _ := p.Hiccups.Quantile(1)
	nearly, _ := p.Hiccups.Quantile(0.999999)
	median, _ := p.Hiccups.Quantile(0.5)
	if len(diagnostics) > 0 || (longest-nearly).Abs() > longest/50 || median > 10*time.Millisecond || p.Origin.IsZero() {
		t.Errorf("max %v, in the histograms %v, median %v; %v", longest, nearly, median, diagnostics)
	}
}

func TestCutLine(t *testing.T) {
	content := fixture.Bytes("stopped.hlog.gz")
	p, diagnostics, _ := hiccup.Read("hiccup.hlog", bytes.NewReader(content[:len(content)-20]))
	if _, known := p.Hiccups.Quantile(0.99); !known || len(diagnostics) != 1 || diagnostics[0].Skipped != 1 {
		t.Errorf("percentiles known: %t; %v", known, diagnostics)
	}
}

// The lines are synthetic: dates as times, tags, and histograms that cannot be decoded.
func TestOtherWriters(t *testing.T) {
	p, diagnostics, _ := hiccup.Read("log", strings.NewReader("Tag=a,1700000000.000,1.000,7.5,HISTx\nTag=b,1700000000.000,1.000,99.0,HISTx\nTag=a,1700000001.000,1.000,2.0,HISTx\n"))
	longest, _ := p.Hiccups.Quantile(1)
	if _, known := p.Hiccups.Quantile(0.99); known || longest != 7500*time.Microsecond || p.Last != 2*time.Second || p.Origin.Unix() != 1700000000 || len(diagnostics) != 2 {
		t.Errorf("got %+v; %v", p.Hiccups, diagnostics)
	}
}
