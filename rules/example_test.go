package rules_test

import (
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

type queue struct {
	name   string
	length int
}

var queueSubject = fact.NewObject[queue]("queue", "Each queue.")

func (queue) Subject() *fact.Object { return queueSubject.Object }

func init() {
	fact.Define(queueSubject, "name", fact.String, "Its name.", func(q queue) string { return q.name })
	fact.Define(queueSubject, "length", fact.Int, "How many jobs wait.", func(q queue) int { return q.length })
}

const longQueue = `
id: long-queue
on: queue
params: {most: 1000}
when: length > params.most
severity: warning
message: '{{ name }} holds {{ plural(length, "job") }}'
`

func Example() {
	specs, err := spec.Parse("long-queue.yaml", []byte(longQueue))
	if err != nil {
		log.Fatal(err)
	}
	vocabulary, err := rules.NewVocabulary([]*fact.Object{queueSubject.Object})
	if err != nil {
		log.Fatal(err)
	}
	rule, err := vocabulary.Compile(specs[0], rules.Settings{})
	if err != nil {
		log.Fatal(err)
	}

	judge := rules.Judge[queue]{Book: rules.NewBook([]*rules.Rule{rule})}
	judge.Try(queue{"mail", 12})
	judge.Try(queue{"print", 4200})
	for _, match := range judge.Matches {
		words, err := match.Words()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(match.Severity, words.Message)
	}
	// Output: warning print holds 4,200 jobs
}
