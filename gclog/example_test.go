package gclog_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog"
)

func ExampleRead() {
	const text = `[0.004s][info][gc] Using G1
[0.152s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->6M(64M) 2.500ms
[0.940s][info][gc] GC(1) Pause Full (System.gc()) 20M->5M(64M) 18.000ms
`
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	result, err := gclog.Read(context.Background(), []gclog.Source{{Name: "gc.log", Open: open}})
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range result.Runs {
		for pause := range run.Pauses.All() {
			fmt.Println(run.JVM.Collector, pause.Kind, pause.Duration, pause.Cause)
		}
	}
	// Output:
	// G1 young 2.5ms G1 Evacuation Pause
	// G1 full 18ms System.gc()
}
