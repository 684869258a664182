//go:build jvm

package advisor_test

import (
	"archive/zip"
	"io"
	"runtime"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor"
)

const scalaCompiler = "/usr/share/java/scala-compiler.jar"

// BenchmarkScanJar runs all rules on the Scala compiler, and reports the time
// as a multiple of only inflating it.
func BenchmarkScanJar(b *testing.B) {
	start := time.Now()
	inflate(b, scalaCompiler)
	floor := time.Since(start)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := advisor.Scan(b.Context(), []string{scalaCompiler}, advisor.Options{MaxFindings: 10}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(floor), "x-inflate")
}

// BenchmarkMemoryOfJar reports what a finished analysis of the Scala compiler holds.
func BenchmarkMemoryOfJar(b *testing.B) {
	for b.Loop() {
		before := liveBytes()
		analysis, err := advisor.Analyse(b.Context(), []string{scalaCompiler}, advisor.Options{})
		if err != nil {
			b.Fatal(err)
		}
		held := liveBytes() - before
		b.ReportMetric(held/float64(analysis.Report(1).Code.Classes), "B/class")
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The first only moves what pools hold to their victim caches.
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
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
