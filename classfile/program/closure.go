package program

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Closure is code handed over as an object: a lambda, a method reference, or
// an instance of an anonymous class, which older Kotlin and Scala use for lambdas.
type Closure struct {
	// Site is where it is made.
	Site
	Bodies []*Method
	// Literal is set unless it refers to a method that has a name of its own.
	Literal bool
	// Repeated is set if it is passed to something that calls it for each element.
	Repeated bool
	// Once is set if it is passed to something that calls it once and keeps the result.
	Once bool
}

const lambdaFactory = "java.lang.invoke.LambdaMetafactory"

// Closure returns the closure that the method is the code of, or nil.
func (m *Method) Closure() *Closure { m.Owner.Program.index(); return m.closure }

// Closure returns the closure that the value is, or nil.
func (v Value) Closure() *Closure {
	v.Method.Owner.Program.index()
	for _, c := range v.Method.calls {
		if c.to.closure != nil && c.to.closure.Result() == v.Uncast() {
			return c.to.closure
		}
	}
	return nil
}

// MakesLambda reports whether the site makes a lambda or a method reference.
func (s Site) MakesLambda() bool {
	return s.Op() == classfile.Invokedynamic && s.Ref().Owner.Name == lambdaFactory
}

// implementation returns the method behind a lambda, and how it is invoked. It
// is the second static argument of both of LambdaMetafactory's bootstraps.
func (s Site) implementation() (*Ref, classfile.HandleKind) {
	arguments, class := s.BootstrapArguments(), s.Method.Owner
	if len(arguments) < 2 {
		return nil, 0
	}
	kind, member := class.File.Pool.Handle(arguments[1])
	return class.linked(member), kind
}

func (s Site) findClosure() *Closure {
	var c *Closure
	switch op := s.Op(); {
	case s.MakesLambda():
		c = &Closure{Site: s}
		if ref, kind := s.implementation(); ref != nil {
			c.Bodies = ref.dispatch(kind == classfile.RefInvokeVirtual || kind == classfile.RefInvokeInterface).targets
			c.Literal = ref.Method != nil && ref.Method.Lambda()
			if body := ref.Method.adapted(); body != nil {
				c.Bodies, c.Literal = []*Method{ref.Method, body}, true
			}
		}
	case op == classfile.New, op == classfile.Getstatic && s.Ref().Name == "INSTANCE": // Kotlin's, if it captures nothing
		if class := s.Ref().Owner; class.Own() && class.Local() && class != s.Method.Owner {
			c = &Closure{Site: s, Literal: true, Bodies: slices.DeleteFunc(slices.Clone(class.Methods), func(m *Method) bool {
				return m.Access.Has(classfile.Static|classfile.Private) || m.Name == Constructor
			})}
		}
	}
	if c != nil {
		c.Repeated, c.Once = s.Result().calledRepeatedly(maxTraceDepth), s.Result().memoised()
	}
	return c
}

// adapted returns the lambda that m boxes and unboxes for, if m is Scala's
// $anonfun$m$1$adapted or m$$anonfun$adapted$1; else nil.
func (m *Method) adapted() *Method {
	if m == nil || !strings.Contains(m.Name, "$adapted") {
		return nil
	}
	for s := range m.Sites {
		if ref := s.Ref(); ref != nil && ref.Method != nil && ref.Method.Lambda() {
			return ref.Method
		}
	}
	return nil
}

// maxIteratorTargets bounds the implementations searched for a loop over a closure.
const maxIteratorTargets = 4

func (v Value) calledRepeatedly(depth int) bool {
	g := v.Method.Graph
	for _, use := range g.Uses(v.ID) {
		s := v.Method.At(use.Node)
		switch {
		case s.Op().Kind() != classfile.Invoke:
		case use.Operand == 0 && s.Op().HasReceiver():
			if s.Op().Dispatches() && g.LoopOf(s.Node) != nil {
				return true
			}
		case iterates(s.Ref()):
			return true
		case depth > 0 && s.Ref().Owner.Own() && len(s.Targets()) <= maxIteratorTargets:
			for _, m := range s.Targets() {
				if m.Graph != nil && use.Operand < m.Graph.Parameters() && (Value{m, m.Graph.Parameter(use.Operand)}).calledRepeatedly(depth-1) {
					return true
				}
			}
		}
	}
	return false
}

// iterates reports whether a method of a standard library calls the function
// that it is given once for each element.
func iterates(ref *Ref) bool {
	owner, name := ref.Owner.Name, ref.Name
	switch {
	case strings.HasPrefix(owner, "java.util.stream."):
		return name != "onClose" && name != "collectingAndThen" && name != "toCollection" && name != "toArray"
	case strings.HasPrefix(owner, "scala.collection."), strings.HasPrefix(owner, "scala.runtime.Rich"):
		return name != Constructor && !strings.Contains(name, "OrElse") && !strings.HasPrefix(name, "$")
	case strings.HasPrefix(owner, "kotlin.collections."), strings.HasPrefix(owner, "kotlin.sequences."), strings.HasPrefix(owner, "kotlinx.coroutines.flow."):
		return name != Constructor
	case owner == "org.codehaus.groovy.runtime.DefaultGroovyMethods":
		return hasAnyPrefix(name, "each", "collect", "find", "count", "groupBy", "inject", "any", "every", "sum", "times", "upto")
	case strings.HasPrefix(owner, "java.") || !ref.Owner.Own() || ref.Method == nil:
		return strings.HasPrefix(name, "forEach") || slices.Contains([]string{"removeIf", "replaceAll", "sort", "parallelSort", "setAll", "parallelSetAll"}, name)
	}
	return false
}

func (v Value) memoised() bool {
	for _, use := range v.Method.Graph.Uses(v.ID) {
		if ref := v.Method.At(use.Node).Ref(); ref != nil && (ref.Name == "lazy" && ref.Owner.Name == "kotlin.LazyKt" ||
			ref.Name == "withInitial" && ref.Owner.Name == "java.lang.ThreadLocal" ||
			ref.Name == "memoize" || ref.Name == "computeIfAbsent" || ref.Name == "getOrElseUpdate") {
			return true
		}
	}
	return false
}
