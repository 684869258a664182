package program

import (
	"slices"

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

// The methods through which a loop learns of the end of a container, or of input.
var (
	measures  = []string{"hasNext", "hasMoreElements", "hasMoreTokens", "size", "length", "isEmpty"}
	views     = []string{"iterator", "listIterator", "elements", "keys", "keySet", "values", "entrySet", "toCharArray"}
	lineReads = []string{"readLine", "nextLine", "hasNextLine", "readRecord", "nextRecord"}
	readers   = []string{"java.io.InputStream", "java.io.Reader", "java.io.RandomAccessFile", "java.util.Scanner", "java.sql.ResultSet",
		"javax.xml.stream.XMLStreamReader", "javax.xml.stream.XMLEventReader"}
)

// Over returns the collection, array, string, stream or count that the
// innermost loop around the site runs through.
func (s Site) Over() (Value, bool) {
	g := s.Method.Graph
	loop := g.LoopOf(s.Node)
	if loop == nil {
		return Value{s.Method, flow.None}, false
	}
	if counter, limit, ok := g.Counted(loop); ok {
		if counter.Step < 0 {
			limit = counter.Start
		}
		return Value{s.Method, limit}.container(), limit != flow.None
	}
	for _, exit := range g.Exits(loop) {
		if test, ok := s.Method.At(exit).asks(); ok {
			return test.Operand(0).container(), true
		}
	}
	return Value{s.Method, flow.None}, false
}

// asks returns the call through which a branch learns that a container or input has ended.
func (s Site) asks() (Site, bool) {
	for _, tested := range s.Method.Graph.Compared(s.Node) {
		for _, source := range (Value{s.Method, tested}).Sources() {
			if !source.Op().HasReceiver() {
				continue
			}
			if ref := source.Site().Ref(); slices.Contains(measures, ref.Name) || slices.Contains(lineReads, ref.Name) || ref.Owner.Reader() {
				return source.Site(), true
			}
		}
	}
	return s, false
}

// Reader reports whether the type gives input of any length, piece by piece.
func (t *Type) Reader() bool { return slices.ContainsFunc(readers, t.IsNamed) }

// container goes from a size or a view to what it is of.
func (v Value) container() Value {
	for ; ; v = v.Site().Operand(0) {
		v = v.Uncast()
		switch op := v.Op(); {
		case op == classfile.Arraylength, op == classfile.Isub, op == classfile.Iadd:
		case op.HasReceiver() && (slices.Contains(measures, v.Site().Ref().Name) || slices.Contains(views, v.Site().Ref().Name)):
		default:
			return v
		}
	}
}
