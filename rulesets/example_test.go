package rulesets_test

import (
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/rulesets"
)

func ExampleLoad() {
	builtIn, err := rulesets.Load()
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range builtIn {
		if rule.ID.Value == "string-switch" {
			fmt.Println(rule.File.Name, "is on", rule.On.Value)
		}
	}
	// Output: jit/string-switch.yaml is on switch
}
