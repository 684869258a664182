package reference_test

import (
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/rules/reference"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

func ExampleRule() {
	parsed, err := spec.Parse("team.yaml", []byte(`
id: acme-budget
title: A pause breaks the budget
on: run
when: run.pauses.max > duration("50ms")
message: too slow`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(reference.Rule(parsed[0]))
	// Output:
	// ### acme-budget
	//
	// **A pause breaks the budget.**
	//
	// - On `run`; severity warning
}
