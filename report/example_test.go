package report_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/report"
)

func ExampleReport_Fold() {
	r := report.Report{Findings: []report.Finding{
		{Rule: "concat-in-loop", Severity: report.Warning, Location: report.Location{Class: "com.acme.Book", Method: "total"}},
		{Rule: "concat-in-loop", Severity: report.Warning, Location: report.Location{Class: "com.acme.Page", Method: "text"}},
	}}
	problems, _ := r.Fold(false)
	fmt.Println(problems[0].Rule, "in", problems[0].Location.Member(), "and", problems[0].More(), "more")
	// Output: concat-in-loop in Book.total and 1 more
}
