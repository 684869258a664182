package html_test

import (
	"fmt"
	"log"
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/html"
)

func ExampleWrite() {
	var page strings.Builder
	if err := html.Write(&page, &report.Report{Verdict: "No problems found."}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(regexp.MustCompile(`<title>.*</title>`).FindString(page.String()))
	// Output: <title>jvmadvise: No problems found.</title>
}
