package source_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/source"
	"github.com/jvmadvise/jvmadvise/report"
)

func ExampleTree_Resolve() {
	tree, err := source.New([]string{"../../testdata/demo"})
	if err != nil {
		log.Fatal(err)
	}
	at := report.Location{Class: "com.example.quotes.Feed", File: "com/example/quotes/Feed.java", Line: 19}
	tree.Resolve(&at)
	fmt.Println(strings.TrimSpace(at.Excerpt[len(at.Excerpt)-1].Text))
	// Output: byte[] frame = new byte[MAX_FRAME];
}
