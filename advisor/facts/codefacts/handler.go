package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A handler is the site at which a catch or finally block starts.
type handler struct {
	*site
	catches string
}

var handlerType = fact.NewObject[handler]("Handler", "A `catch` or `finally` block.")

func init() {
	fact.Define(siteType, "handlers", fact.List(handlerType), "The handlers of its method that can catch what it throws, in the order in which they are tried.", (*site).handlers)
	fact.Define(handlerType, "catches", fact.String, "The name of the exception class; empty for `finally`.", func(h handler) string { return h.catches })
	fact.Define(handlerType, "site", siteType, "Its first instruction.", func(h handler) *site { return h.site })
	fact.Define(handlerType, "calls", fact.List(callType), "The calls that run only after it has caught something.",
		func(h handler) []*site { return h.method.sitesOf(h.body, classfile.Invoke) })
}

func (s *site) handlers() (handlers []handler) {
	code, _ := s.Method.Code()
	for _, h := range code.Handlers {
		if node, ok := s.graph().NodeAt(int(h.Target)); ok && int(h.Start) <= s.bci() && s.bci() < int(h.End) {
			handlers = append(handlers, handler{s.at(node), classfile.BinaryName(s.graph().Pool.Text(h.Catches))})
		}
	}
	return handlers
}

func (h handler) body(yield func(program.Site) bool) {
	for s := range h.Method.Sites {
		if h.graph().Dominates(h.Node, s.Node) && !yield(s) {
			return
		}
	}
}
