package facts_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/units"
)

func ExampleScan_Budget() {
	scan := facts.Scan{MemoryLimitBytes: 4 * units.GiB}
	budget := scan.Budget(hotspot.Options{}, 0, 0)
	fmt.Println(budget.Flag, "leaves a heap of", units.Size(budget.HeapBytes))
	// Output: --memory-limit leaves a heap of 3.1 GiB
}
