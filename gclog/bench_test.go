package gclog

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"
)

// benchmark reports the time to read logs as a multiple of the time to visit their lines.
func benchmark(b *testing.B, logs ...string) {
	sources, all := make([]Source, len(logs)), []byte(strings.Join(logs, ""))
	for i, log := range logs {
		sources[i] = source(fmt.Sprint(i), log)
	}
	b.SetBytes(int64(len(all)))
	b.ReportAllocs()
	for b.Loop() {
		if result := readSources(b, sources...); len(result.Diagnostics) > 0 {
			b.Fatal(result.Diagnostics)
		}
	}
	start, pauses := time.Now(), 0
	for line := range bytes.Lines(all) {
		if bytes.Contains(line, []byte("Pause")) {
			pauses++
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Since(start)), "x-search")
}

func BenchmarkRead(b *testing.B) {
	const size = 8 << 20
	for _, name := range []string{"jdk8-serial", "jdk8-g1-noisy", "jdk25-g1", "jdk25-zgc"} {
		text := recorded(b, name)
		b.Run(name, func(b *testing.B) { benchmark(b, strings.Repeat(text, size/len(text))) })
	}
	b.Run("one long run", func(b *testing.B) { benchmark(b, jvm{noon, dated}.log(0, 200_000)) })
	b.Run("500 files", func(b *testing.B) {
		logs := make([]string, 500)
		for i := range logs {
			logs[i] = jvm{noon, dated}.log(i*100, i*100+100)
		}
		benchmark(b, logs...)
	})
}
