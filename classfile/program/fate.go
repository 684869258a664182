package program

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// A Fate is the set of ways in which an object can outlive its use in a method.
type Fate uint8

// The fates.
const (
	// Stored is into a field, or into an array or collection that was there before.
	Stored Fate = 1 << iota
	Returned
	Thrown
	// Passed is as an argument to code that was not followed.
	Passed
)

// Fate follows an object into the methods it is passed to, and on through what
// holds it: a wrapper, a new array, a closure, or the result of a fluent call.
// A method is taken not to keep its own receiver.
func (v Value) Fate() Fate { return (&fates{}).of(v, maxTraceDepth) }

// maxFateSteps bounds the values that one question follows.
const maxFateSteps = 200

type fates struct{ seen []Value }

func (f *fates) of(v Value, depth int) (fate Fate) {
	if slices.Contains(f.seen, v) {
		return 0
	}
	if f.seen = append(f.seen, v); len(f.seen) > maxFateSteps {
		return Passed
	}
	for _, use := range v.Method.Graph.Uses(v.ID) {
		switch s := v.Method.At(use.Node); {
		case s.Op() == classfile.Putstatic, s.Op() == classfile.Putfield && use.Operand == 1:
			fate |= Stored
		case s.Op() == classfile.Aastore && use.Operand == 2:
			fate |= f.within(s.Operand(0), depth)
		case s.Op() == classfile.Areturn:
			fate |= Returned
		case s.Op() == classfile.Athrow:
			fate |= Thrown
		case s.Op().Kind() == classfile.Invoke:
			fate |= f.inCall(s, use, depth)
		}
	}
	return fate
}

// within is the fate of what a holder was given.
func (f *fates) within(holder Value, depth int) Fate {
	if holder = holder.Uncast(); holder.Op().Kind() != classfile.Allocate {
		return Stored
	}
	return f.of(holder, depth)
}

func (f *fates) inCall(s Site, use flow.Use, depth int) Fate {
	ref := s.Ref()
	result := s.Result().Type()
	switch target := s.SoleTarget(); {
	case use.Operand == 0 && s.Op().HasReceiver():
		if result != nil && result.Super != nil && (ref.Owner.Is(result) || result.Is(ref.Owner)) && result.Name != "java.lang.String" {
			return f.of(s.Result(), depth)
		}
		return 0
	case ref.Name == Constructor:
		return Passed | f.within(s.Operand(0), depth)
	case target != nil && depth > 0 && use.Operand < target.Graph.Parameters():
		fate := f.of(Value{target, target.Graph.Parameter(use.Operand)}, depth-1)
		if fate&Returned != 0 {
			fate = fate&^Returned | f.of(s.Result(), depth)
		}
		return fate
	case keepsArgument(ref.Name):
		return Passed | Stored
	case result != nil && result.Name != "java.lang.String" && (!s.Op().HasReceiver() || ref.Owner.Is(result)):
		return Passed | f.of(s.Result(), depth)
	}
	return Passed
}

// keepsArgument goes by the names that collections, holders and setters have.
func keepsArgument(method string) bool {
	return hasAnyPrefix(method, "add", "put", "set", "offer", "push", "register", "compareAndSet", "getAndSet", "lazySet")
}

func hasAnyPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
