package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A loop is the site of its header.
var (
	loopSubject = fact.NewObject[*site]("loop", "Each loop.")
	loopType    = fact.NewObject[*site]("Loop", "A loop, with the loops inside it.")
)

func init() {
	defineSiteSubject(loopSubject, "body", loopType)
	fact.Define(loopType, "calls", fact.List(callType), "The calls in it.", func(s *site) []*site { return s.method.sitesOf(s.loopBody, classfile.Invoke) })
	fact.Define(loopType, "allocations", fact.List(allocationType), "The allocations in it.", func(s *site) []*site { return s.method.sitesOf(s.loopBody, classfile.Allocate) })
}

func (s *site) loopBody(yield func(program.Site) bool) {
	for node := range s.graph().Body(s.graph().LoopOf(s.Node)) {
		if !yield(s.Method.At(node)) {
			return
		}
	}
}

func (m *method) loops() []*site {
	if m.Graph == nil {
		return nil
	}
	return wrap(m.Graph.Loops, func(loop *flow.Loop) *site { return &site{method: m, Site: m.At(loop.Header)} })
}
