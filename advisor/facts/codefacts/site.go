package codefacts

import (
	"fmt"
	"math"
	"path"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A site stands behind every object that is about one instruction.
type site struct {
	method *method
	program.Site
	// subject is nil unless the site is offered as an item.
	subject *fact.Object
}

var siteType = fact.NewObject[*site]("Site", "The place of an instruction, and how often it runs.")

func (s *site) Subject() *fact.Object { return s.subject }
func (s *site) code() *Code           { return s.method.code() }
func (s *site) graph() *flow.Graph    { return s.Method.Graph }

func (s *site) Location() report.Location {
	at := s.method.class.place()
	at.Method, at.Descriptor, at.BCI, at.Line = s.Method.Name, s.Method.Descriptor, new(s.bci()), s.line()
	return at
}

func (s *site) bci() int  { return int(s.Instruction().PC) }
func (s *site) line() int { line, _ := s.Method.Line(s.bci()); return line }

// defineSiteSubject gives a subject its own variable, and those around it.
func defineSiteSubject(subject fact.Type[*site], name string, object fact.Type[*site]) {
	fact.Define(subject, name, object, object.Object.Doc, self)
	fact.Define(subject, "site", siteType, "Its place.", self)
	fact.Define(subject, "method", methodType, "The method that holds it.", func(s *site) *method { return s.method })
	defineContext(subject, func(s *site) *class { return s.method.class })
	fact.Define(object, "site", siteType, "Its place.", self)
}

func init() {
	fact.Define(siteType, "method", methodType, "The method that holds it.", func(s *site) *method { return s.method })
	fact.Define(siteType, "bci", fact.Int, "Its bytecode index.", (*site).bci)
	fact.Define(siteType, "line", fact.Int, "Its source line; 0 without debug information.", (*site).line)
	fact.Define(siteType, "title", fact.String, "The place for messages, as in `Book.total (Book.java:88)`.", (*site).title)
	fact.Define(siteType, "inlined", fact.Bool, "Whether a Kotlin inline function pasted it here.", func(s *site) bool { _, inlined := s.Method.Line(s.bci()); return inlined })
	fact.Define(siteType, "loop_depth", fact.Int, "How many loops of its method are around it.", (*site).loopDepth)
	fact.Optional(siteType, "innermost_loop", loopType, "The nearest of those loops.", supplyGuard, func(s *site) (*site, bool) {
		if loop := s.graph().LoopOf(s.Node); loop != nil {
			return s.at(loop.Header), true
		}
		return nil, false
	})
	fact.Define(siteType, "throws", fact.Bool, "Whether every path from here ends in a throw.", func(s *site) bool { return s.graph().Throws(s.Node) })
	fact.Define(siteType, "in_handler", fact.Bool, "Whether it runs only after an exception was caught.", func(s *site) bool { return s.graph().InHandler(s.Node) })
	fact.Define(siteType, "in_assert", fact.Bool, "Whether it runs only with assertions enabled.", (*site).InAssert)
	fact.Define(siteType, "exceptional", fact.Bool, "`throws`, `in_handler` or `in_assert`.", (*site).Exceptional)
	fact.Define(siteType, "lazy", fact.Bool, "Whether it runs only while a field is unset, and the field is then set.", (*site).Lazy)
	fact.Define(siteType, "runs_once", fact.Bool, "Whether it is `lazy`, in set-up code, or outside the loops of a method that runs once.", (*site).RunsOnce)
	fact.Define(siteType, "cold", fact.Bool, "`exceptional` or `runs_once`.", (*site).Cold)
	fact.Define(siteType, "in_loop", fact.Bool, "Whether it is not cold, and in a loop or in a callback that is called for each element.", (*site).inLoop)
	fact.Define(siteType, "repeats", fact.Bool, "Whether it is `in_loop`, or not cold and in a method that a loop calls directly.", (*site).repeats)
	fact.Define(siteType, "repetition", fact.String, "Why it repeats, as a line of evidence; empty if it does not.", (*site).repetition)
	fact.Define(siteType, "heat", fact.Share, "A guess at how hot it is, for scores: 0 if it is cold, and higher in and near loops.", (*site).heat)
	fact.Define(siteType, "holds_lock", fact.Bool, "Whether it is in a `synchronized` block or method.",
		func(s *site) bool {
			return s.graph().HoldsMonitor(s.Node) || s.Method.Access.Has(classfile.Synchronized)
		})
	fact.Optional(siteType, "call", callType, "The call that it is, if it is one.", supplyGuard, func(s *site) (*site, bool) { return s, s.Op().Kind() == classfile.Invoke })
	fact.Define(siteType, "targets", fact.List(methodType), "The given methods that it can call, by the class hierarchy.", func(s *site) []*method {
		if s.Op().Kind() != classfile.Invoke {
			return nil
		}
		return wrap(s.Targets(), s.code().method)
	})
	fact.Define(siteType, "conditions", fact.List(valueType), "The values that the `if` statements around it test, nearest first.", (*site).conditions)
}

// at returns another site of the same method.
func (s *site) at(node int) *site { return &site{method: s.method, Site: s.Method.At(node)} }

func (s *site) loopDepth() int { return s.graph().LoopDepth(s.Node) }
func (s *site) inLoop() bool   { return (s.loopDepth() > 0 || s.method.perElement()) && !s.Cold() }
func (s *site) repeats() bool  { return (s.loopDepth() > 0 || s.method.calledFromLoop()) && !s.Cold() }

func (s *site) heat() float64 {
	if s.Cold() {
		return 0
	}
	return 1 - (1-s.method.heat())*math.Pow(0.5, float64(s.loopDepth()))
}

func (s *site) title() string {
	if line := s.line(); line > 0 {
		return fmt.Sprintf("%s (%s:%d)", title(s.Method), path.Base(s.method.class.SourcePath()), line)
	}
	return title(s.Method)
}

func (s *site) repetition() string {
	switch loop, _ := s.Method.NearestLoop(); {
	case !s.repeats():
		return ""
	case s.loopDepth() > 1:
		return fmt.Sprintf("it is in %d nested loops", s.loopDepth())
	case s.loopDepth() == 1:
		return "it is in a loop"
	case s.method.perElement():
		return "it is in a callback that runs for each element"
	default:
		return "its method is called from a loop in " + s.code().site(loop).title()
	}
}

func (s *site) conditions() (values []*value) {
	for guard := range s.graph().Guards(s.Node) {
		values = append(values, wrap(s.Method.At(guard.Node).Arguments(), s.value)...)
	}
	return values
}
