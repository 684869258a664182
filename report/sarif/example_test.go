package sarif_test

import (
	"fmt"
	"log"
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/sarif"
)

func ExampleWrite() {
	var out strings.Builder
	if err := sarif.Write(&out, &report.Report{}, sarif.Options{Version: "1.0.0", Category: "api"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(regexp.MustCompile(`"id": ".*"`).FindString(out.String()))
	// Output: "id": "api/"
}
