package codefacts

import (
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// keyUses holds Program.Lookups once a rule has asked for it.
type keyUses struct {
	once   sync.Once
	byType map[*program.Type][]program.Site
}

func init() {
	fact.Define(classType, "superclasses", fact.List(classType), "The class itself and those that it extends, nearest first.", func(c *class) (classes []*class) {
		for t := c.Type; t != nil; t = t.Super {
			classes = append(classes, c.code.class(t))
		}
		return classes
	})
	fact.Define(classType, "lookups", fact.List(callType), "The calls that take a value of this type as the key of a map or a set.", func(c *class) []*site {
		keys := &c.code.keys
		keys.once.Do(func() { keys.byType = c.Program.Lookups() })
		return wrap(keys.byType[c.Type], c.code.site)
	})
	fact.Define(methodType, "may_run_virtual", fact.Bool, "Whether the scanned code starts virtual threads anywhere.", func(m *method) bool {
		p := m.Owner.Program
		return p.Names("java.lang.Thread", "ofVirtual", "startVirtualThread") || p.Names("java.util.concurrent.Executors", "newVirtualThreadPerTaskExecutor")
	})
}
