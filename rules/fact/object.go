package fact

import (
	"fmt"
	"reflect"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// An Object is a named set of facts about one thing.
type Object struct {
	Name, Doc string
	// Fields are in the order of their declaration.
	Fields []*Field
	byName map[string]*Field
}

// Field returns the field of that name, or nil.
func (o *Object) Field(name string) *Field { return o.byName[name] }

// A Field is one fact.
type Field struct {
	Name, Doc string
	Shape     Shape
	// Supply tells a user how to make the fact known. It is empty for a fact
	// that always is.
	Supply string
	// Key reads a string that is cheap enough to look rules up by; it is nil
	// for other facts.
	Key func(owner any) string
	// Get reads the fact from the Go value behind its object. It returns an
	// error value that wraps *Unknown when the input cannot give the fact.
	Get func(owner any) ref.Val
	// inner reads an object that is always known; it is nil for other facts.
	inner func(owner any) any
}

// Unknown is the error of reading a fact that the input does not give.
type Unknown struct {
	Owner *Object
	Field *Field
}

func (u *Unknown) Error() string { return u.Owner.Name + "." + u.Field.Name + " is unknown" }

// NewObject declares an object that stands for a Go value of type T. Its name
// is capitalised, to keep it apart from variables. Fields are added afterwards,
// so objects can refer to each other.
func NewObject[T any](name, doc string) Type[T] {
	object := &Object{Name: name, Doc: doc, byName: map[string]*Field{}}
	cel := types.NewObjectType(name)
	return Type[T]{Shape{name, cel, object}, func(v T) ref.Val { return instance{cel, v} }}
}

// Define adds a fact that is always known. Getters run on many goroutines.
func Define[T, V any](owner Type[T], name string, t Type[V], doc string, get func(T) V) *Field {
	field := &Field{Name: name, Doc: doc, Shape: t.Shape, Get: func(v any) ref.Val { return t.wrap(get(v.(T))) }}
	if t.CEL.Kind() == types.StructKind {
		field.inner = func(v any) any { return get(v.(T)) }
	}
	return owner.Object.add(field)
}

// Key adds a string fact that rules are indexed by: a rule that requires it to
// equal a constant, or to be in a constant list, is tried only where it does.
func Key[T any](owner Type[T], name, doc string, get func(T) string) {
	Define(owner, name, String, doc, get).Key = func(v any) string { return get(v.(T)) }
}

// Optional adds a fact that some inputs cannot give. A rule that needs it is
// then not evaluated, and the report shows supply, an imperative such as
// "log with -Xlog:safepoint". Rules can test for it with has().
func Optional[T, V any](owner Type[T], name string, t Type[V], doc, supply string, get func(T) (V, bool)) {
	field := owner.Object.add(&Field{Name: name, Doc: doc, Shape: t.Shape, Supply: supply})
	unknown := &Unknown{owner.Object, field}
	field.Get = func(v any) ref.Val {
		if value, known := get(v.(T)); known {
			return t.wrap(value)
		}
		return types.WrapErr(unknown)
	}
}

func (o *Object) add(field *Field) *Field {
	if o.byName[field.Name] != nil {
		panic("fact: " + o.Name + "." + field.Name + " is declared twice")
	}
	o.byName[field.Name] = field
	o.Fields = append(o.Fields, field)
	return field
}

// An instance is a Go value on its way through CEL.
type instance struct {
	cel   *types.Type
	value any
}

func (i instance) Type() ref.Type { return i.cel }
func (i instance) Value() any     { return i.value }

// AggregateSize keeps CEL's memory limit from measuring the Go value.
func (i instance) AggregateSize(types.AggregateSizer) uint32 { return 1 }

func (i instance) Equal(other ref.Val) ref.Val {
	return types.Bool(reflect.ValueOf(i.value).Comparable() && i.value == other.Value())
}

func (i instance) ConvertToNative(to reflect.Type) (any, error) {
	return nil, fmt.Errorf("cannot convert %s to %s", i.cel, to)
}

func (i instance) ConvertToType(to ref.Type) ref.Val {
	if to == types.TypeType {
		return i.cel
	}
	return types.NewErr("cannot convert %s to %s", i.cel, to.TypeName())
}

// Reachable lists the objects that the subjects' facts lead to, each once, in
// the order of first mention.
func Reachable(subjects []*Object) []*Object {
	var objects []*Object
	var visit func(*Object)
	visit = func(owner *Object) {
		for _, field := range owner.Fields {
			if object := field.Shape.Object; object != nil && !slices.Contains(objects, object) {
				objects = append(objects, object)
				visit(object)
			}
		}
	}
	for _, subject := range subjects {
		visit(subject)
	}
	return objects
}

// Names lists the names of the object's fields.
func (o *Object) Names() []string {
	names := make([]string, len(o.Fields))
	for i, field := range o.Fields {
		names[i] = field.Name
	}
	return names
}
