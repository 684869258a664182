package text_test

import (
	"log"
	"os"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/text"
)

func ExampleWrite() {
	r := &report.Report{Verdict: "No problems found.", Code: report.Code{Inputs: []string{"app.jar"}, Classes: 318, Java: 21}}
	if err := text.Write(os.Stdout, r, text.Style{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// No problems found.
	//
	// app.jar  318 classes, Java 21
	//
	// No findings.
}
