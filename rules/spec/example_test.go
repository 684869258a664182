package spec_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/rules/spec"
)

func ExampleParse() {
	_, err := spec.Parse("team.yaml", []byte("id: acme-budget\non: run\nmessage: too slow\n"))
	fmt.Println(err)
	// Output: team.yaml:1:3: the rule has no "when"
}
