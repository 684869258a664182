package program

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// Fixed reports whether a value is the same on each turn of the site's
// loop. Outside a loop, that is a value which the method's closure captured.
func (s Site) Fixed(v Value) bool {
	g := s.Method.Graph
	if loop := g.LoopOf(s.Node); loop != nil {
		return g.Invariant(v.ID, loop)
	}
	for v = v.Uncast(); v.Op() == classfile.Getfield; {
		v = v.Site().Operand(0).Uncast()
	}
	if closure := s.Method.Closure(); closure != nil && closure.MakesLambda() {
		if i, ok := g.ParameterIndex(v.ID); ok {
			return i < len(closure.Arguments())
		}
	}
	return v.This() || v.Op() == classfile.Getstatic
}

// Turns returns, to within one, the most turns of the innermost loop around
// the site, if constants give them.
func (s Site) Turns() (int64, bool) {
	g := s.Method.Graph
	counter, limit, ok := g.Counted(g.LoopOf(s.Node))
	if !ok {
		return 0, false
	}
	first, ok := Value{s.Method, counter.Start}.count()
	last, known := Value{s.Method, limit}.count()
	turns := (last - first) / counter.Step
	return turns, ok && (known || limit == flow.None) && turns >= 0
}

// count returns a constant, or the length of an array that is made with one.
func (v Value) count() (int64, bool) {
	if v = v.Settled(); v.Op() == classfile.Arraylength {
		return v.Site().Operand(0).Length()
	}
	return v.Method.Graph.Int(v.ID)
}

// Length returns the length of an array, if it is always made with the same constant.
func (v Value) Length() (int64, bool) {
	if v = v.Settled(); v.Op() != classfile.Newarray && v.Op() != classfile.Anewarray {
		return 0, false
	}
	length := v.Site().Operand(0).Settled()
	return length.Method.Graph.Int(length.ID)
}

// Iterated returns the collection whose iterator gives the value.
func (v Value) Iterated() (Value, bool) {
	for _, step := range []string{"next", "iterator"} {
		if v = v.Uncast(); !v.Op().HasReceiver() || v.Site().Ref().Name != step {
			return v, false
		}
		v = v.Site().Operand(0)
	}
	return v, true
}
