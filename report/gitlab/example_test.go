package gitlab_test

import (
	"log"
	"os"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/gitlab"
)

func ExampleWrite() {
	finding := report.Finding{Rule: "finalizer", Message: "Book has a finalizer", Fingerprint: "5e1f:1", Location: report.Location{Path: "src/Book.java"}}
	if err := gitlab.Write(os.Stdout, &report.Report{Findings: []report.Finding{finding}}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [
	//   {
	//     "description": "Book has a finalizer",
	//     "check_name": "finalizer",
	//     "fingerprint": "5e1f:1",
	//     "severity": "info",
	//     "location": {
	//       "path": "src/Book.java",
	//       "lines": {
	//         "begin": 1
	//       }
	//     }
	//   }
	// ]
}
