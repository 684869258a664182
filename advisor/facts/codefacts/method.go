package codefacts

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type method struct {
	class *class
	*program.Method
	same atomic.Pointer[sameness]
}

var (
	methodSubject = fact.NewObject[*method]("method", "Each method, constructor, static initialiser and lambda body.")
	methodType    = fact.NewObject[*method]("Method", "A method of a given class.")
)

func (m *method) Subject() *fact.Object { return methodSubject.Object }
func (m *method) code() *Code           { return m.class.code }

// Location is the first line of its code.
func (m *method) Location() report.Location {
	at := m.class.place()
	at.Method, at.Descriptor, at.Line = m.Name, m.Descriptor, m.FirstLine()
	return at
}

func init() {
	fact.Define(methodSubject, "method", methodType, "The method.", self)
	defineContext(methodSubject, func(m *method) *class { return m.class })

	fact.Key(methodType, "name", "Its name; `<init>` for a constructor and `<clinit>` for a static initialiser.", func(m *method) string { return m.Name })
	fact.Key(methodType, "descriptor", "Its parameter and result types, as in `(I[B)V`.", func(m *method) string { return m.Descriptor })
	fact.Define(methodType, "title", fact.String, "A short name for messages: `Book.total`, `new Book`, `a lambda in Book.total`.", func(m *method) string { return title(m.Method) })
	fact.Define(methodType, "class", classType, "The class that declares it.", func(m *method) *class { return m.class })
	defineFlags(methodType, func(m *method, a classfile.Access) bool { return m.Access.Has(a) }, flag{"public", classfile.Public}, flag{"native", classfile.Native},
		flag{"private", classfile.Private}, flag{"static", classfile.Static}, flag{"final", classfile.Final},
		flag{"abstract", classfile.Abstract}, flag{"synchronized", classfile.Synchronized})
	fact.Define(methodType, "is_lambda", fact.Bool, "Whether it is the body of a lambda.", (*method).Lambda)
	fact.Define(methodType, "annotations", fact.List(fact.String), "The names of its annotations.", func(m *method) []string { return annotationNames(m.Attributes) })
	fact.Define(methodType, "size", fact.Int, "The length of its bytecode in bytes; 0 if it has none, or is in a library.", func(m *method) int { return m.Size })
	fact.Define(methodType, "assert_size", fact.Int, "How many of those bytes belong to `assert` statements.", (*method).AssertBytes)
	fact.Define(methodType, "exceptional_size", fact.Int, "How many of those bytes are at exceptional sites, asserts included.", (*method).ExceptionalBytes)
	fact.Define(methodType, "branches", fact.Int, "How many conditional branches and switches it has.", func(m *method) int {
		return len(m.sitesOf(m.Sites, classfile.Branch)) + len(m.sitesOf(m.Sites, classfile.Switch))
	})
	fact.Optional(methodType, "start", siteType, "Its first instruction, if it has scanned code.", supplyGuard,
		func(m *method) (*site, bool) { return &site{method: m, Site: m.At(0)}, m.Graph != nil })
	fact.Define(methodType, "calls", fact.List(callType), "The calls that it makes.", func(m *method) []*site { return m.sitesOf(m.Sites, classfile.Invoke) })
	fact.Define(methodType, "allocations", fact.List(allocationType), "Its allocations.", func(m *method) []*site { return m.sitesOf(m.Sites, classfile.Allocate) })
	fact.Define(methodType, "accesses", fact.List(accessType), "Its reads and writes of fields.", func(m *method) []*site { return m.sitesOf(m.Sites, classfile.FieldAccess) })
	fact.Define(methodType, "loops", fact.List(loopType), "Its loops.", (*method).loops)
	fact.Define(methodType, "callers", fact.List(siteType), "The sites in the scanned code that can call it, or that make a closure of it.",
		func(m *method) []*site { return wrap(m.Callers(), m.code().site) })

	fact.Define(methodType, "runs_once", fact.Bool, "Whether it runs only a few times in a process: `main`, set-up code, or what only those call.", (*method).RunsOnce)
	fact.Define(methodType, "sets_up", fact.Bool, "Whether it runs only to initialise a class, a lazy value or a framework's component, or is test code.", (*method).SetsUp)
	fact.Define(methodType, "purpose", fact.String, "`diagnostics`, `configuration`, `interaction` (a user interface or a console) or `sample` (examples, benchmarks, test support), if the words in its name, its class's or its package's say so, "+
		"or those of all its callers; else empty.", func(m *method) string { return string(m.Purpose()) })
	fact.Define(methodType, "is_entry", fact.Bool, "Whether it is not private, and no scanned method but `main` calls it, so that its callers are unknown.", func(m *method) bool {
		return !m.Access.Has(classfile.Private) && !slices.ContainsFunc(m.Callers(), func(s program.Site) bool { return s.Method.Name != "main" })
	})
	fact.Define(methodType, "is_callback", fact.Bool, "Whether it is a lambda body, or a method of an anonymous class.", func(m *method) bool { return m.Closure() != nil })
	fact.Define(methodType, "per_element", fact.Bool, "Whether it is a callback that is called for each element, as by `forEach`, a stream or a Scala `for`.", (*method).perElement)
	fact.Define(methodType, "called_from_loop", fact.Bool, "Whether a loop calls it directly, or it is called for each element.", (*method).calledFromLoop)
	fact.Define(methodType, "reached_from_loop", fact.Bool, "Whether any chain of calls leads to it from a loop.", func(m *method) bool { return m.loopDistance() > 0 })
	fact.Optional(methodType, "loop_distance", fact.Int, "The fewest calls that lead to it from a loop.", supplyGuard,
		func(m *method) (int, bool) { return m.loopDistance(), m.loopDistance() > 0 })
	fact.Optional(methodType, "loop_caller", siteType, "The site in that loop.", supplyGuard, func(m *method) (*site, bool) {
		if loop, calls := m.NearestLoop(); calls > 0 {
			return m.code().site(loop), true
		}
		return nil, false
	})
	fact.Define(methodType, "heat", fact.Share, "A guess at how hot it is, for scores: 0 if it runs once, and higher the nearer a loop calls it.", (*method).heat)
}

// supplyGuard is for a fact that only some items have, whatever the input.
const supplyGuard = "make the rule test for it with has()"

func (m *method) loopDistance() int    { _, calls := m.NearestLoop(); return calls }
func (m *method) calledFromLoop() bool { return m.loopDistance() == 1 }
func (m *method) perElement() bool     { return m.Closure() != nil && m.Closure().Repeated }

// The heat of a method that no loop is known to reach, and what a loop adds.
const (
	unknownHeat = 0.1
	loopHeat    = 0.4
)

func (m *method) heat() float64 {
	switch distance := m.loopDistance(); {
	case m.RunsOnce():
		return 0
	case distance > 0:
		return unknownHeat + loopHeat/float64(distance)
	}
	return unknownHeat
}

func (m *method) sitesOf(all func(yield func(program.Site) bool), kind classfile.Kind) (sites []*site) {
	for s := range all {
		if s.Op().Kind() == kind {
			sites = append(sites, &site{method: m, Site: s})
		}
	}
	return sites
}

func title(m *program.Method) string {
	for range maxEnclosing {
		if !m.Lambda() || m.Closure() == nil {
			break
		}
		if m = m.Closure().Method; !m.Lambda() {
			return "a lambda in " + title(m)
		}
	}
	if m.Name == program.Initialiser {
		return "the initialiser of " + shortName(m.Owner)
	}
	return memberTitle(m.Owner, m.Name)
}

func memberTitle(owner *program.Type, name string) string {
	if name == program.Constructor {
		return "new " + shortName(owner)
	}
	return shortName(owner) + "." + name
}

// shortName drops the mark of a Scala object.
func shortName(t *program.Type) string { return strings.TrimSuffix(t.SimpleName(), "$") }
