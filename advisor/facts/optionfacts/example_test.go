package optionfacts_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/optionfacts"
	"github.com/jvmadvise/jvmadvise/hotspot"
)

func ExampleJVM_Batch() {
	line, err := hotspot.Parse("-Xmx4g -XX:+UseG1GC")
	if err != nil {
		panic(err)
	}
	batch := optionfacts.JVM{Line: line, JDK: 21}.Batch(&facts.Scan{})
	batch(nil, func(item facts.Item) { fmt.Println(item.Subject().Name) })
	// Output:
	// command_line
	// option
	// option
}
