package diag_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/diag"
)

func Example() {
	fmt.Println(diag.Diagnostic{File: "gc.log", Line: 412, Message: "the record is cut short", Skipped: 1})
	// Output: gc.log:412: the record is cut short
}
