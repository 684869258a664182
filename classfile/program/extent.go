package program

import (
	"path"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// An Extent is what is known of how many items a loop or a callback runs through.
type Extent string

// The extents.
const (
	UnknownExtent Extent = ""
	// Few is by nature, as the parts of a name or the output of a command are.
	Few Extent = "few"
	// Input is all the lines, records or bytes of a file, a stream or a query.
	Input Extent = "input"
	// Many is a constant count of ManyItems or more.
	Many Extent = "many"
	// Elements is the characters or lines of a string, or those of a primitive array.
	Elements Extent = "elements"
	// Argument is any other collection, array or count that a caller supplies.
	Argument Extent = "argument"
)

// The most items that are few, and the fewest that are many.
const (
	FewItems  = 16
	ManyItems = 1000
)

// Extent tells of the innermost loop around the site, or outside loops, of the
// callback that it is in.
func (s Site) Extent() Extent {
	if turns, known := s.Turns(); known && turns >= ManyItems {
		return Many
	}
	over, ok := s.Over()
	if closure := s.Method.Closure(); s.Method.Graph.LoopOf(s.Node) == nil && closure != nil && closure.Repeated {
		over, ok = closure.over()
	}
	if !ok {
		return UnknownExtent
	}
	_, given := over.Method.Graph.ParameterIndex(over.ID)
	switch t := over.Type(); {
	case over.few(new(maxFewSteps)):
		return Few
	case s.readsToEnd() || over.lines():
		return Input
	case t != nil && t.Reader():
		return UnknownExtent
	case t != nil && (t.Name == "java.lang.String" || t.Name == "java.lang.CharSequence" || len(t.Element()) == 1),
		over.Op().Kind() == classfile.Invoke && over.Site().splitsLines():
		return Elements
	case given && !over.This():
		return Argument
	}
	return UnknownExtent
}

// over returns the start of the chain of calls that the closure is passed to.
func (c *Closure) over() (Value, bool) {
	for _, use := range c.Method.Graph.Uses(c.Result().ID) {
		if s := c.Method.At(use.Node); use.Operand > 0 && s.Op().Kind() == classfile.Invoke && s.Ref().Name != Constructor {
			v := s.Operand(0).container()
			for v.Op().HasReceiver() && !v.lines() && (iterates(v.Site().Ref()) || v.Site().Ref().Name == "stream") {
				v = v.Site().Operand(0).container()
			}
			return v, true
		}
	}
	return Value{}, false
}

var lineSources = []string{"lines", "readLines", "readAllLines", "getLines", "lineSequence"}

func (v Value) lines() bool {
	return v.Op().Kind() == classfile.Invoke && slices.Contains(lineSources, v.Site().Ref().Name)
}

// readsToEnd reports whether nothing but a throw stops the innermost loop before
// its input ends. One that looks for a header or a delimiter does not.
func (s Site) readsToEnd() bool {
	g := s.Method.Graph
	loop := g.LoopOf(s.Node)
	if loop == nil {
		return false
	}
	if _, _, counted := g.Counted(loop); counted {
		return false
	}
	exits := slices.DeleteFunc(g.Exits(loop), func(exit int) bool { return s.Method.At(exit).validates() })
	if len(exits) != 1 {
		return false
	}
	for _, tested := range g.Compared(exits[0]) {
		if n, constant := g.Int(tested); constant && n > 0 || !constant && (Value{s.Method, tested}).numeric() && g.Invariant(tested, loop) {
			return false
		}
	}
	test, ok := s.Method.At(exits[0]).asks()
	if !ok {
		return false
	}
	if ref := test.Ref(); strings.HasPrefix(ref.Name, "read") && slices.Contains([]string{"()I", "()B", "()S", "()C"}, ref.Descriptor) {
		return ref.Name == "read" && s.Method.At(exits[0]).testsSign()
	}
	return test.Ref().Owner.Reader() || slices.Contains(lineReads, test.Ref().Name)
}

// testsSign reports whether a branch tells -1 from all bytes, zero among them.
func (s Site) testsSign() bool {
	return s.Op().String() == "iflt" || s.Op().String() == "ifge" || slices.ContainsFunc(s.Arguments(), func(v Value) bool {
		n, constant := s.Method.Graph.Int(v.ID)
		return constant && n == -1
	})
}

// maxFewSteps bounds the values that one question follows.
const maxFewSteps = 64

// few reports whether a container or a stream is short wherever it comes from.
func (v Value) few(steps *int) bool {
	if *steps--; *steps < 0 {
		return false
	}
	origins := v.Origins()
	return len(origins) > 0 && !slices.ContainsFunc(origins, func(origin Value) bool { return !origin.fewAtOrigin(steps) })
}

func (v Value) fewAtOrigin(steps *int) bool {
	if n, ok := v.Length(); ok {
		return n <= FewItems
	}
	if t := v.Type(); t != nil && describesProgram(strings.TrimSuffix(t.Name, "[]")) {
		return true
	}
	if i, ok := v.Method.Graph.ParameterIndex(v.ID); ok {
		passed := v.Passed()
		return v.Method.Name == "main" || v.Method.Access.Has(classfile.Varargs) && i == v.Method.Graph.Parameters()-1 ||
			len(passed) > 0 && !slices.ContainsFunc(passed, func(argument Value) bool { return !argument.few(steps) })
	}
	switch op := v.Op(); {
	case op == classfile.Getstatic:
		return v.Site().Ref().Owner.Name == "java.lang.System"
	case op.Kind() == classfile.Constant:
		text, isText := v.Method.Graph.Text(v.ID)
		n, _ := v.Method.Graph.Int(v.ID)
		return isText && text != "" || !isText && n <= FewItems
	case op == classfile.New:
		constructor, ok := v.Method.Graph.Constructor(v.ID)
		return ok && v.Method.At(constructor).yieldsFew(steps)
	case op.Kind() == classfile.Invoke:
		return v.Site().yieldsFew(steps)
	}
	return false
}

// describesProgram reports whether a class is of those that tell of the
// program itself or its process, of which any list or stream is short.
func describesProgram(class string) bool {
	return strings.HasPrefix(class, "java.lang.reflect.") || strings.HasPrefix(class, "java.lang.annotation.") ||
		slices.Contains([]string{"java.lang.Class", "java.lang.ClassLoader", "java.lang.Process", "java.lang.System", "java.lang.StackTraceElement",
			"java.lang.Throwable", "java.sql.DatabaseMetaData", "java.util.Properties"}, class)
}

// yieldsFew reports whether a call or a constructor gives something short.
func (s Site) yieldsFew(steps *int) bool {
	ref, arguments := s.Ref(), s.Arguments()
	switch {
	case describesProgram(ref.Owner.Name), strings.HasPrefix(ref.Name, "getResource"), ref.Name == "getErrorStream", ref.Owner.Name == "java.io.StringReader",
		ref.Name == "values" && s.Op() == classfile.Invokestatic:
		return true
	case ref.Name == "split", ref.Owner.Name == "java.util.StringTokenizer":
		return !s.splitsLines()
	case len(arguments) > 0 && arguments[0].namesDataFile(), ref.Owner.Own() && ref.Name != Constructor:
		return false
	case s.Op().Dispatches():
		return s.Operand(0).few(steps)
	}
	// A wrapper is as short as what it wraps, and other files with fixed names hold settings.
	return len(arguments) > 0 && arguments[0].Type() != nil && arguments[0].few(steps)
}

func (v Value) namesDataFile() bool {
	name, _ := v.Method.Graph.Text(v.ID)
	return slices.Contains([]string{".bin", ".csv", ".dat", ".gz", ".log", ".tsv", ".txt"}, path.Ext(name))
}

func (s Site) splitsLines() bool {
	return (s.Ref().Name == "split" || s.Ref().Name == Constructor) && slices.ContainsFunc(s.Arguments(), func(v Value) bool {
		separator, _ := v.Method.Graph.Text(v.ID)
		return strings.Contains(separator, "\n") || strings.Contains(separator, `\n`) || strings.Contains(separator, `\R`)
	})
}

// Passed returns what own code passes for a parameter, in the calls that can
// run no other method. It is nil if they are too many, and for any other value.
func (v Value) Passed() (arguments []Value) {
	i, ok := v.Method.Graph.ParameterIndex(v.Uncast().ID)
	if !ok || v.This() {
		return nil
	}
	callers := v.Method.Callers()
	if len(callers) > maxOrigins {
		return nil
	}
	for _, caller := range callers {
		if caller.Op().Kind() == classfile.Invoke && !caller.MakesLambda() && caller.SoleTarget() == v.Method && i < len(caller.Method.Graph.Operands(caller.Node)) {
			arguments = append(arguments, caller.Operand(i))
		}
	}
	return arguments
}
