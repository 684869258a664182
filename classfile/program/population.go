package program

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A population is what own code does with a type and its subtypes.
type population struct {
	instances []*Type
	making    Making
	// lambda is set on the class that stands for a lambda expression.
	lambda     *Closure
	typeTests  int32
	hasLambdas bool
}

// Making counts the Instances of a type by how own code makes them.
type Making struct {
	// Static are those that a static initialiser makes.
	Static int32
	// Conditional are those with a new that its method can return without running.
	Conditional int32
	// Linked are those that a method makes and then puts in a field, or assigns a field of.
	Linked int32
}

// Instances returns the classes of this type that own code instantiates, those
// made in most places first. Like HotSpot, it has a class for each lambda
// expression; these come before the rest.
func (t *Type) Instances() []*Type { t.Program.index(); return t.instances }

// Lambda returns the lambda expression that the class stands for, or nil.
func (t *Type) Lambda() *Closure { return t.lambda }

// TypeTests counts the instanceof tests for the type or a subtype, outside equals methods.
func (t *Type) TypeTests() int { t.Program.index(); return int(t.typeTests) }

// Making tells how the Instances of the type are made.
func (t *Type) Making() Making { t.Program.traceTypes(); return t.making }

func (p *Program) findInstances() {
	p.lambdas = map[Site]*Type{}
	referenced := map[*Type]bool{}
	p.eachMethod(func(m *Method) {
		for _, c := range m.calls {
			if s := c.site(m); s.MakesLambda() && s.Result().Type() != nil {
				p.lambdas[s] = newLambdaClass(c.to.closure)
				p.lambdas[s].instantiate()
				if ref, kind := s.implementation(); ref != nil && kind == classfile.RefNewInvokeSpecial {
					referenced[ref.Owner] = true
				}
			}
		}
	})
	mostMadeFirst := func(a, b *Type) int { return cmp.Compare(len(b.allocations), len(a.allocations)) }
	for _, class := range slices.SortedStableFunc(slices.Values(p.Own), mostMadeFirst) {
		if len(class.allocations) > 0 || referenced[class] {
			class.instantiate()
		}
	}
}

func newLambdaClass(lambda *Closure) *Type {
	maker := lambda.Method.Owner
	class := &Type{Program: maker.Program, Name: maker.Name + "$$Lambda", Super: maker.Program.object}
	class.lambda, class.Ancestors = lambda, append([]*Type{class}, lambda.Result().Type().Ancestors...)
	return class
}

func (t *Type) instantiate() {
	for _, ancestor := range t.Ancestors {
		ancestor.instances = append(ancestor.instances, t)
		ancestor.hasLambdas = ancestor.hasLambdas || t.lambda != nil
	}
}

// countMaking fills in the making of each population.
func (p *Program) countMaking() {
	linked := p.linkedClasses()
	for _, class := range p.object.instances {
		static := slices.ContainsFunc(class.allocations, func(s Site) bool { return s.Method.Name == Initialiser })
		conditional := slices.ContainsFunc(class.allocations, func(s Site) bool { return !s.Method.Graph.Unavoidable(s.Node) })
		for _, ancestor := range class.Ancestors {
			ancestor.making.add(static, conditional, linked[class])
		}
	}
}

func (m *Making) add(static, conditional, linked bool) {
	if static {
		m.Static++
	}
	if conditional {
		m.Conditional++
	}
	if linked {
		m.Linked++
	}
}

// linkedClasses returns those whose new is an operand of a field's assignment.
func (p *Program) linkedClasses() map[*Type]bool {
	linked := map[*Type]bool{}
	for _, t := range p.Own {
		for _, field := range t.Fields {
			for _, write := range field.writes {
				g := write.Method.Graph
				for _, operand := range g.Operands(write.Node) {
					for _, source := range g.Sources(operand) {
						if g.Op(source) == classfile.New {
							linked[Value{write.Method, source}.Type()] = true
						}
					}
				}
			}
		}
	}
	return linked
}
