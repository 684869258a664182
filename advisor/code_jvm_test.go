//go:build jvm

package advisor_test

import (
	"archive/zip"
	"io"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor"
)

// BenchmarkScanJar runs all rules on the Scala compiler, and reports the time
// as a multiple of only inflating it.
func BenchmarkScanJar(b *testing.B) {
	const jar = "/usr/share/java/scala-compiler.jar"
	start := time.Now()
	inflate(b, jar)
	floor := time.Since(start)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := advisor.Scan(b.Context(), []string{jar}, advisor.Options{MaxFindings: 10}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(floor), "x-inflate")
}

func inflate(b *testing.B, jar string) {
	archive, err := zip.OpenReader(jar)
	if err != nil {
		b.Fatal(err)
	}
	defer archive.Close()
	for _, f := range archive.File {
		member, err := f.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, member)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
