package baseline_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/advisor/baseline"
)

func ExampleBaseline_Match() {
	accepted := baseline.Baseline{Entries: []baseline.Entry{{Site: "a"}, {Site: "mended", Where: "com.acme.Book.total"}}}
	known, stale := accepted.Match([]baseline.Entry{{Site: "a"}, {Site: "a"}})
	fmt.Println(known, stale[0].Where)
	// Output: [true false] com.acme.Book.total
}
