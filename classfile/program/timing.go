package program

import (
	"strings"
)

// A frequency is an upper bound on how often a method runs.
type frequency uint8

const (
	unbounded frequency = iota
	// once is a few times in a process, as main; its loops may run for ever.
	once
	// setUp is only while something is being initialised, loops included.
	setUp
)

// timing is what is known of how often a method runs.
type timing struct {
	frequency frequency
	waiting   int
	// loopDistance counts the calls from the nearest loop, which is at
	// loopSite; it is 0 if no loop leads here.
	loopDistance int
	loopSite     Site
}

// RunsOnce reports whether the method runs only a few times in a process: it is
// main, it initialises something, or only such code calls it.
func (m *Method) RunsOnce() bool { m.Owner.Program.time(); return m.frequency >= once }

// SetsUp reports whether the method runs only as part of an initialisation: of
// a class, a lazy value or a framework's component. Tests count as such code.
func (m *Method) SetsUp() bool { m.Owner.Program.time(); return m.frequency == setUp }

// NearestLoop returns the site in a loop from which the fewest calls lead to
// the method, and how many; 0 if none does. A closure that is called for each
// element is one call from where it is made. Calls through types that are not
// own code, such as Object.toString, are too vague to be followed.
func (m *Method) NearestLoop() (site Site, calls int) {
	m.Owner.Program.time()
	return m.loopSite, m.loopDistance
}

// RunsOnce is like Method.RunsOnce, and holds for lazy initialisation too.
func (s Site) RunsOnce() bool { s.Method.Owner.Program.time(); return s.within(once) || s.Lazy() }

func (s Site) within(f frequency) bool {
	return s.Method.frequency == setUp || f == once && s.Method.frequency == once && s.Method.Graph.LoopOf(s.Node) == nil
}

// Cold reports whether the site is exceptional or runs once.
func (s Site) Cold() bool { return s.Exceptional() || s.RunsOnce() }

// setUpAnnotations mark the methods that frameworks call when they start or stop.
var setUpAnnotations = []string{
	"PostConstruct", "PreDestroy", "Bean", "BeforeAll", "AfterAll", "BeforeClass", "AfterClass", "Setup", "TearDown",
}

func (m *Method) declaredFrequency() frequency {
	switch {
	case m.Name == Initialiser, strings.HasSuffix(m.Name, "$lzycompute"), strings.Contains(m.Name, "$lzyINIT"),
		m.closure != nil && m.closure.Once,
		m.Name == "initialValue" && m.Owner.IsNamed("java.lang.ThreadLocal"),
		annotated(m.Attributes, setUpAnnotations...):
		return setUp
	case m.Name == "main" && m.Descriptor == "([Ljava/lang/String;)V", m.Name == "premain" && m.Static():
		return once
	}
	return unbounded
}

func (p *Program) time() {
	p.index()
	p.timed.Do(func() {
		p.eachMethod(func(m *Method) { m.frequency = m.declaredFrequency() })
		p.spread(setUp)
		p.spread(once)
		p.setTestsAside()
		p.followLoops()
	})
}

// setTestsAside comes after spread, since what only tests call may be an API.
func (p *Program) setTestsAside() {
	tests := map[string]bool{}
	topLevel := func(t *Type) string { name, _, _ := strings.Cut(t.Name, "$"); return name }
	p.eachMethod(func(m *Method) {
		if annotated(m.Attributes, "Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "Benchmark") ||
			strings.HasPrefix(m.Name, "test") && m.Owner.IsNamed("junit.framework.TestCase") {
			tests[topLevel(m.Owner)] = true
		}
	})
	p.eachMethod(func(m *Method) {
		if len(tests) > 0 && tests[topLevel(m.Owner)] {
			m.frequency = setUp
		}
	})
}

// spread gives a frequency to each method whose callers all have it.
func (p *Program) spread(f frequency) {
	var queue []*Method
	arrive := func(d *dispatch) {
		if d.waiting--; d.waiting > 0 {
			return
		}
		for _, m := range d.targets {
			if m.waiting--; m.waiting == 0 && m.frequency < f {
				m.frequency, queue = f, append(queue, m)
			}
		}
	}
	p.eachMethod(func(m *Method) {
		m.waiting = len(m.callers)
		for _, c := range m.calls {
			c.to.waiting = len(c.to.sites)
		}
		if m.frequency >= f {
			queue = append(queue, m)
		}
	})
	p.eachMethod(func(m *Method) {
		for _, c := range m.calls {
			if c.to.closure == nil && c.lazy {
				arrive(c.to)
			}
		}
	})
	for i := 0; i < len(queue); i++ {
		m := queue[i]
		for _, c := range m.calls {
			// A closure can be kept and called at any time, unless it is used up on the spot.
			if c.to.closure == nil && !c.lazy && c.site(m).within(f) || c.to.closure != nil && c.to.closure.Repeated && m.frequency == setUp {
				arrive(c.to)
			}
		}
	}
}

// vague reports whether a call, or a method reference, names a type that is not own.
func (s Site) vague() bool {
	ref := s.Ref()
	if s.MakesLambda() {
		ref, _ = s.implementation()
	}
	return ref == nil || !ref.Owner.Own()
}

// followLoops searches the call graph breadth first from all loops.
func (p *Program) followLoops() {
	var queue []*Method
	var follow func(from *Method, c call, loop Site, distance int)
	follow = func(from *Method, c call, loop Site, distance int) {
		s := c.site(from)
		if c.to.reached || s.vague() || s.Exceptional() || c.to.closure != nil && c.to.closure.Once || c.lazy {
			return
		}
		c.to.reached = true
		for _, m := range c.to.targets {
			if m.loopDistance != 0 || m.frequency == setUp {
				continue
			}
			m.loopDistance, m.loopSite = distance, loop
			if !m.generated {
				queue = append(queue, m)
				continue
			}
			for _, c := range m.calls { // A bridge or an accessor is no step in the source.
				follow(m, c, loop, distance)
			}
		}
	}
	p.eachMethod(func(m *Method) {
		for _, c := range m.calls {
			if m.frequency != setUp && !m.generated && (m.Graph.LoopOf(int(c.node)) != nil || c.to.closure != nil && c.to.closure.Repeated) {
				follow(m, c, c.site(m), 1)
			}
		}
	})
	for i := 0; i < len(queue); i++ {
		for _, c := range queue[i].calls {
			follow(queue[i], c, queue[i].loopSite, queue[i].loopDistance+1)
		}
	}
}
