package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// Bounds on following a value out of its method.
const (
	maxTraceDepth = 3
	maxOrigins    = 16
)

// A Value is a value of a method's graph.
type Value struct {
	Method *Method
	ID     flow.Value
}

// Op returns the opcode that computed the value; it is nop if no instruction did.
func (v Value) Op() classfile.Opcode { return v.Method.Graph.Op(v.ID) }

// Site returns the instruction that computed the value, which there must be.
func (v Value) Site() Site { return Site{v.Method, int(v.ID)} }

// Uncast returns the value under any casts.
func (v Value) Uncast() Value { return Value{v.Method, v.Method.Graph.Uncast(v.ID)} }

// This reports whether the value is the receiver of its method.
func (v Value) This() bool { return !v.Method.Static() && v.Uncast().ID == v.Method.Graph.Parameter(0) }

// Field returns the given field that the value was read from, or nil.
func (v Value) Field() *Field {
	if v = v.Uncast(); v.Op() != classfile.Getfield && v.Op() != classfile.Getstatic {
		return nil
	}
	return v.Site().Ref().Field
}

// Sources returns what the value can be in its method, through merges and casts.
func (v Value) Sources() []Value {
	ids := v.Method.Graph.Sources(v.ID)
	sources := make([]Value, 0, len(ids))
	for _, source := range ids {
		sources = append(sources, Value{v.Method, source})
	}
	return sources
}

// Origins follows Sources further: from a field to what is assigned to it, and
// from a call that has one target to what that returns. It leaves out null. A
// value that is too far or too varied to follow is its own origin.
func (v Value) Origins() []Value { return v.origins(maxTraceDepth) }

func (v Value) origins(depth int) []Value {
	var origins []Value
	for _, source := range v.Sources() {
		suppliers := source.suppliers()
		if depth == 0 || len(suppliers) == 0 || len(suppliers) > maxOrigins {
			if source.Op() != classfile.AconstNull {
				origins = appendNew(origins, source)
			}
			continue
		}
		for _, supplier := range suppliers {
			origins = appendNew(origins, supplier.origins(depth-1)...)
		}
		if len(origins) > maxOrigins {
			return []Value{v}
		}
	}
	return origins
}

// suppliers is empty for a field that is assigned in too many places to follow.
func (v Value) suppliers() (values []Value) {
	if field := v.Field(); field != nil && len(field.Writes()) <= maxOrigins {
		for _, write := range field.Writes() {
			values = append(values, write.Written())
		}
	} else if v.Op().Kind() == classfile.Invoke {
		if target := v.Site().SoleTarget(); target != nil {
			values = target.Returns()
		}
	}
	return values
}

// Returns lists the values that the method returns.
func (m *Method) Returns() (values []Value) {
	for s := range m.Sites {
		if op := s.Op(); op >= classfile.Ireturn && op <= classfile.Areturn {
			values = append(values, s.Operand(0))
		}
	}
	return values
}

// Settled returns what a value always is: itself, or for a final field that is
// assigned in one place, what is assigned there.
func (v Value) Settled() Value {
	for range maxTraceDepth {
		field := v.Field()
		if field == nil || !field.Access.Has(classfile.Final) || len(field.Writes()) != 1 {
			break
		}
		v = field.Writes()[0].Written()
	}
	return v.Uncast()
}

// Type returns the type that the code gives the value; for a merge, the nearest
// that its sources share. It is nil for a primitive and for null.
func (v Value) Type() *Type { return v.typeWithin(maxTraceDepth) }

func (v Value) typeWithin(depth int) *Type {
	g, p := v.Method.Graph, v.Method.Owner.Program
	if i, ok := g.ParameterIndex(v.ID); ok {
		return v.Method.parameterType(i)
	}
	switch op := v.Op(); {
	case v.ID == flow.Caught:
		return p.typeNamed("java/lang/Throwable")
	case op == classfile.New || op == classfile.Checkcast:
		return v.Site().Ref().Owner
	case op == classfile.Anewarray:
		return p.typeNamed(g.Pool.Text(g.Nodes[v.ID].Index)).array()
	case op.Kind() == classfile.Allocate:
		return p.typeNamed(g.Pool.ArrayType(v.Site().Instruction()))
	case op.Kind() == classfile.FieldAccess:
		return p.TypeOf(v.Site().Ref().Descriptor)
	case op.Kind() == classfile.Invoke:
		return p.TypeOf(classfile.Result(v.Site().Ref().Descriptor))
	case op == classfile.Ldc:
		return p.TypeOf(constantTypes[g.Pool.Tag(v.Site().Instruction().Index)])
	case depth == 0:
	case op == classfile.Aaload:
		if array := v.Site().Operand(0).typeWithin(depth - 1); array != nil {
			return p.TypeOf(array.Element())
		}
	default:
		return v.sharedType(depth)
	}
	return nil
}

var constantTypes = map[classfile.Tag]string{classfile.TagString: "Ljava/lang/String;", classfile.TagClass: "Ljava/lang/Class;"}

func (v Value) sharedType(depth int) (shared *Type) {
	for _, input := range v.Method.Graph.Inputs(v.ID) {
		if t := (Value{v.Method, input}).typeWithin(depth - 1); shared == nil {
			shared = t
		} else if t != nil {
			shared = nearestShared(shared, t)
		}
	}
	return shared
}

func nearestShared(a, b *Type) *Type {
	object := a.Program.object
	if i := slices.IndexFunc(a.Ancestors, func(t *Type) bool { return t != object && b.Is(t) }); i >= 0 {
		return a.Ancestors[i]
	}
	return object
}

// parameterType counts the receiver as a parameter, as a flow.Graph does.
func (m *Method) parameterType(i int) *Type {
	if !m.Static() {
		if i == 0 {
			return m.Owner
		}
		i--
	}
	for descriptor := range classfile.Parameters(m.Descriptor) {
		if i--; i < 0 {
			return m.Owner.Program.TypeOf(descriptor)
		}
	}
	return nil
}

// Name returns the name of the local variable or field that holds the value,
// or "". Local variables have names only in code compiled with -g.
func (v Value) Name() string {
	if op := v.Uncast().Op(); op == classfile.Getfield || op == classfile.Getstatic {
		return v.Uncast().Site().Ref().Name
	}
	code, _ := v.Method.Code()
	variables := code.LocalVariables()
	for s := range v.Method.Sites {
		if in := s.Instruction(); in.Op.Kind() == classfile.Load && s.Operand(0) == v {
			for _, local := range variables {
				if local.Slot == in.Index && local.Start <= in.PC && in.PC-local.Start < local.Length {
					return local.Name
				}
			}
		}
	}
	return ""
}
