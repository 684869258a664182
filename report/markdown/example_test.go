package markdown_test

import (
	"log"
	"os"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/markdown"
)

func ExampleWrite() {
	if err := markdown.Write(os.Stdout, &report.Report{Verdict: "No problems found."}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ## jvmadvise
	//
	// **No problems found.** No findings.
}
