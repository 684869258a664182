// Package facts is the ground shared by the vocabularies that rules see. Its
// subpackages each turn one kind of evidence into items for rules to judge.
package facts

import (
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// An Item is one thing that a rule can match: a call site, a run, an option.
//
// Its subject is an object declared for the item's own Go type. The subject's
// name is what a rule gives as "on", and its fields are the rule's variables.
// An item that matched is read again later, so it is never reused.
type Item interface {
	Located
	Subject() *fact.Object
	// Identity tells the item from others of its subject in a fingerprint. It
	// holds nothing that recompiling or rerunning changes, such as a line, a
	// bytecode index or a date. Items that share one are numbered in order.
	Identity() string
}

// Located is an item, or a fact that a rule can point at with "at".
type Located interface {
	Location() report.Location
}

// OfRun is an item about one JVM process. Its findings can be causes and
// symptoms of each other, and their option changes go into that run's plan.
type OfRun interface {
	// RunIndex is the position of the run in the report.
	RunIndex() int
}

// Annotated is an item in code, which an annotation can exempt from rules.
type Annotated interface {
	// AnnotationValues returns the strings in the "value" element of the
	// annotations with this simple name on the item and on what encloses it.
	AnnotationValues(simpleName string) []string
}

// A Batch visits items in a fixed order. Batches run in parallel, each on one
// goroutine. It need not build the items of a subject that no rule wants.
type Batch func(wanted func(subject *fact.Object) bool, visit func(Item))
