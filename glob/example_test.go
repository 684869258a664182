package glob_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/glob"
)

func ExampleMatch() {
	for _, pattern := range []string{"com.acme.*", "com.acme.**"} {
		fmt.Println(pattern, glob.Match(pattern, "com.acme.billing.Invoice"))
	}
	// Output:
	// com.acme.* false
	// com.acme.** true
}
