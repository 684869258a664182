package fact

import "cel.dev/cel-go/common/types/ref"

// A Path leads to a fact through objects that are always known, as in
// call.receiver.type. Reading it boxes none of them for CEL.
type Path []*Field

// Path follows the names from this object. It returns nil if they are no path.
func (o *Object) Path(names []string) Path {
	var path Path
	for i, name := range names {
		field := o.Field(name)
		if field == nil || i < len(names)-1 && field.inner == nil {
			return nil
		}
		path, o = append(path, field), field.Shape.Object
	}
	return path
}

// Fact is the field that the path ends in.
func (p Path) Fact() *Field { return p[len(p)-1] }

// Get is that of the fact, from the Go value where the path starts.
func (p Path) Get(start any) ref.Val { return p.Fact().Get(p.owner(start)) }

// Key is that of the fact, which must have one.
func (p Path) Key(start any) string { return p.Fact().Key(p.owner(start)) }

func (p Path) owner(value any) any {
	for _, field := range p[:len(p)-1] {
		value = field.inner(value)
	}
	return value
}
