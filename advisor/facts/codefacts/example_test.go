package codefacts_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/codefacts"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// This lists the methods of a jar that a rule with "on: method" is tried on.
func ExampleCode_Batches() {
	ctx := context.Background()
	path, err := classpath.Load(ctx, []classpath.Source{classpath.FileSource("testdata/facts-before.jar")}, classpath.Options{})
	if err != nil {
		log.Fatal(err)
	}
	linked, err := program.New(ctx, path.Classes)
	if err != nil {
		log.Fatal(err)
	}
	methods := func(subject *fact.Object) bool { return subject.Name == "method" }
	for _, batch := range (&codefacts.Code{Program: linked, Scan: &facts.Scan{}}).Batches() {
		batch(methods, func(item facts.Item) {
			if at := item.Location(); methods(item.Subject()) {
				fmt.Println(at.Class, at.Method)
			}
		})
	}
	// Output:
	// Report <init>
	// Report print
	// Report lambda$print$0
	// Report$1 <init>
	// Report$1 run
}
