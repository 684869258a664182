package program

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// maxFilters is how many tests a site can be behind and still be usual.
const maxFilters = 3

// Usual reports whether the site runs on most turns of its loop, or outside
// loops on most calls. The tests before it may turn some cases away, as of
// comments or empty lines, but none picks out the cases that it is for.
func (s Site) Usual() bool {
	g, filters := s.Method.Graph, 0
	loop := g.LoopOf(s.Node)
	for guard := range g.Guards(s.Node) {
		if g.LoopOf(guard.Node) != loop || loop != nil && g.Leaves(guard.Node, loop) || s.Method.At(guard.Node).validates() {
			continue
		}
		if filters++; filters > maxFilters || s.Method.selects(guard) {
			return false
		}
	}
	return !s.Exceptional() && !s.behindAlternatives()
}

// behindAlternatives reports whether the site is in the body of an `if (a || b)`
// that picks out cases. Neither test is a guard, since each can be passed by.
func (s Site) behindAlternatives() bool {
	g := s.Method.Graph
	for node := range s.Node {
		if g.Nodes[node].Op.Kind() != classfile.Branch || !g.Reachable(node) {
			continue
		}
		body, _ := g.NodeAt(int(g.Instruction(node).Value))
		if node+1 < body && body <= s.Node && g.Nodes[body-1].Op.Kind() == classfile.Branch && g.LoopOf(body) == g.LoopOf(s.Node) &&
			g.Dominates(body, s.Node) && !g.Always(body) && s.Method.selects(flow.Guard{Node: node, Taken: true}) {
			return true
		}
	}
	return false
}

// selects reports whether a guard lets only one case pass: a match, an equal value or a null.
func (m *Method) selects(guard flow.Guard) bool {
	tested, zero, _ := m.Graph.Tests(guard)
	switch m.At(guard.Node).Op().String() {
	case "ifnull", "ifnonnull":
		return zero
	case "ifeq", "ifne":
		return zero == Value{m, tested}.numeric()
	case "if_icmpeq", "if_acmpeq":
		return guard.Taken
	case "if_icmpne", "if_acmpne":
		return !guard.Taken
	}
	return false
}

// numeric tells an int from a boolean, which bytecode tests alike.
func (v Value) numeric() bool {
	if kind := v.Op().Kind(); kind == classfile.Invoke || kind == classfile.FieldAccess {
		return !strings.HasSuffix(v.Site().Ref().Descriptor, "Z")
	}
	return v.Op().Kind() == classfile.Arithmetic || v.Op() == classfile.Arraylength
}

// validates reports whether one way out of a branch ends in a throw.
func (s Site) validates() bool {
	if s.Op().Kind() != classfile.Branch {
		return false
	}
	g := s.Method.Graph
	target, _ := g.NodeAt(int(s.Instruction().Value))
	return g.Throws(target) || s.Node+1 < len(g.Nodes) && g.Throws(s.Node+1)
}

// Driver returns the nearest site that runs for most pieces of some input, or
// for each item or request, and usually leads here: the site itself, or a call
// at most two methods up. All on the way is the program's main work.
func (s Site) Driver() (Site, bool) { return s.driver(2) }

func (s Site) driver(calls int) (Site, bool) {
	if s.Cold() || !s.Usual() || s.Method.Purpose() != Work {
		return s, false
	}
	if s.Extent() == Input || s.Method.perItem() {
		return s, true
	}
	if loop := s.Method.Graph.LoopOf(s.Node); loop != nil && loop.Parent != nil && s.Method.At(loop.Parent.Header).Extent() == Input {
		return s, true
	}
	if calls == 0 {
		return s, false
	}
	callers := s.Method.Callers()
	for _, caller := range callers[:min(len(callers), maxCallers)] {
		if !caller.vague() {
			if found, ok := caller.driver(calls - 1); ok {
				return found, true
			}
		}
	}
	return s, false
}

// itemMethods are those that, by their standard contract, run for each item or request.
var itemMethods = map[string][]string{
	"compare":      {"java.util.Comparator"},
	"compareTo":    {"java.lang.Comparable"},
	"next":         {"java.util.Iterator"},
	"startElement": saxHandlers,
	"endElement":   saxHandlers,
	"doFilter":     {"javax.servlet.Filter", "jakarta.servlet.Filter"},
	"doGet":        servlets,
	"doPost":       servlets,
	"service":      servlets,
}

var (
	saxHandlers = []string{"org.xml.sax.ContentHandler", "org.xml.sax.helpers.DefaultHandler"}
	servlets    = []string{"javax.servlet.http.HttpServlet", "jakarta.servlet.http.HttpServlet"}
)

func (m *Method) perItem() bool {
	return slices.ContainsFunc(itemMethods[m.Name], m.Owner.IsNamed) ||
		annotated(m.Attributes, "GET", "POST", "PUT", "RequestMapping", "GetMapping", "PostMapping", "PutMapping")
}
