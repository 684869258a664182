package units_test

import (
	"fmt"
	"log"
	"time"

	"github.com/jvmadvise/jvmadvise/units"
)

func Example() {
	size, err := units.ParseSize("1536m")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(units.Size(size), units.Duration(412300*time.Microsecond), units.Plural(1204, "pause"))
	// Output: 1.5 GiB 412 ms 1,204 pauses
}
