package ruletest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/ruletest"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

func ExampleRun() {
	builtIn, err := advisor.ReadRules([]string{"../../rulesets/options/option-unknown.yaml"})
	if err != nil {
		log.Fatal(err)
	}
	test := spec.Test{JVMOptions: "-XX:MaxGCPauseMilis=50", JDK: 21, Findings: new(1), Says: []string{"MaxGCPauseMillis"}}
	fmt.Println(ruletest.Run(context.Background(), builtIn[0], test, nil))
	// Output: 1 <nil>
}
