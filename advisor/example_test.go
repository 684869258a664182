package advisor_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/advisor"
)

func ExampleScan() {
	inputs := []string{"../testdata/demo/app.jar", "../testdata/demo/gc.log"}
	r, err := advisor.Scan(context.Background(), inputs, advisor.Options{JVMOptions: "-Xms256m -Xmx256m -XX:+UseG1GC"})
	if err != nil {
		log.Fatal(err)
	}
	first := r.Findings[0]
	fmt.Println(first.Severity, first.Rule)
	fmt.Println(r.Runs[0].Plan.Add)
	// Output:
	// warning humongous-allocation
	// [-XX:G1HeapRegionSize=2m]
}
