package json_test

import (
	"log"
	"os"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/json"
)

func ExampleWrite() {
	if err := json.Write(os.Stdout, report.Line{Number: 7, Text: "List<Book> \u202ebooks"}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {
	//   "number": 7,
	//   "text": "List<Book> \u202ebooks"
	// }
}
