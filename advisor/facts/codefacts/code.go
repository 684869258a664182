// Package codefacts offers classes, their members and their instructions to
// rules. Classes of libraries, and methods that a compiler generated, are never
// offered, though facts can lead to them. The limits of the analysis are those
// of package program.
package codefacts

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// Code is a program as one scan sees it.
type Code struct {
	Program *program.Program
	Scan    *facts.Scan
	// Profiles say what ran; there may be none.
	Profiles profilefacts.Evidence
	keys     keyUses
}

// A siteSubject is a subject whose items are instructions.
type siteSubject struct {
	fact.Type[*site]
	// kind and picks say which instructions; a nil picks takes all of the kind.
	kind  classfile.Kind
	picks func(program.Site) bool
}

var siteSubjects = []siteSubject{
	{callSubject, classfile.Invoke, nil},
	{allocationSubject, classfile.Allocate, nil},
	{accessSubject, classfile.FieldAccess, nil},
	{switchSubject, classfile.Switch, nil},
}

// Subjects are what a rule on code can be on.
var Subjects = func() []*fact.Object {
	subjects := []*fact.Object{classSubject.Object, fieldSubject.Object, methodSubject.Object, loopSubject.Object}
	for _, s := range siteSubjects {
		subjects = append(subjects, s.Object)
	}
	return subjects
}()

// classesPerBatch keeps batches small enough to share out evenly.
const classesPerBatch = 16

// Batches offers the own classes in order.
func (c *Code) Batches() []facts.Batch {
	// While this first batch runs, the others get the rules compiled.
	batches := []facts.Batch{func(func(*fact.Object) bool, func(facts.Item)) { c.Program.Prepare() }}
	for classes := range slices.Chunk(c.Program.Own, classesPerBatch) {
		batches = append(batches, func(wanted func(*fact.Object) bool, visit func(facts.Item)) {
			w := walk{visit: visit, loops: wanted(loopSubject.Object)}
			for _, s := range siteSubjects {
				if wanted(s.Object) {
					w.sites[s.kind] = append(w.sites[s.kind], s)
				}
			}
			for _, t := range classes {
				w.class(c.class(t))
			}
		})
	}
	return batches
}

// A walk visits the items of classes.
type walk struct {
	visit func(facts.Item)
	loops bool
	sites [classfile.Allocate + 1][]siteSubject
}

func (w *walk) class(c *class) {
	w.visit(c)
	for _, f := range c.Fields {
		if !f.Access.Has(classfile.Synthetic) {
			w.visit(&field{c, f})
		}
	}
	for _, m := range c.Methods {
		if !m.Generated() {
			w.method(&method{class: c, Method: m})
		}
	}
}

func (w *walk) method(m *method) {
	w.visit(m)
	for s := range m.Sites {
		for _, subject := range w.sites[s.Op().Kind()] {
			if subject.picks == nil || subject.picks(s) {
				w.visit(&site{m, s, subject.Object})
			}
		}
	}
	if w.loops && m.Graph != nil {
		for _, loop := range m.Graph.Loops {
			w.visit(&site{m, m.At(loop.Header), loopSubject.Object})
		}
	}
}

// The wrappers below carry the Code along, so that any fact can reach the scan.

func (c *Code) class(t *program.Type) *class     { return &class{c, t} }
func (c *Code) method(m *program.Method) *method { return &method{class: c.class(m.Owner), Method: m} }
func (c *Code) field(f *program.Field) *field    { return &field{c.class(f.Owner), f} }
func (c *Code) site(s program.Site) *site        { return &site{method: c.method(s.Method), Site: s} }

// wrap applies one of the wrappers to a list.
func wrap[T, W any](list []T, wrapper func(T) W) []W {
	wrapped := make([]W, len(list))
	for i, element := range list {
		wrapped[i] = wrapper(element)
	}
	return wrapped
}

func self[T any](v T) T { return v }
