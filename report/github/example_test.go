package github_test

import (
	"log"
	"os"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/github"
)

func ExampleWrite() {
	r := &report.Report{Totals: report.Totals{Warnings: 1}, Findings: []report.Finding{{
		Rule: "concat-in-loop", Severity: report.Warning, Message: "a string grows on every turn",
		Location: report.Location{Path: "src/Book.java", Line: 88},
	}}}
	if err := github.Write(os.Stdout, r); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ::warning file=src/Book.java,line=88,title=concat-in-loop::a string grows on every turn
	// jvmadvise: 1 warning; at most 10 of each are annotated.
}
