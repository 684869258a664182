package suggest_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/suggest"
)

func ExampleHint() {
	fmt.Println("there is no such goal" + suggest.Hint("latncy", []string{"latency", "throughput"}))
	// Output: there is no such goal; did you mean "latency"?
}
