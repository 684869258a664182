package codefacts

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// sameness tells which values of a method are one, and what is called on them.
// It is worked out once, since a method can have thousands of sites that ask.
type sameness struct {
	// reads has the first read of each field of each object.
	reads  map[fieldOf]flow.Value
	called map[receiverIn][]string
}

type fieldOf struct {
	object flow.Value
	field  *program.Ref
}

// A receiverIn has no loop for the whole method.
type receiverIn struct {
	loop *flow.Loop
	id   flow.Value
}

func init() {
	fact.Define(valueType, "id", fact.Int, "A number that values of one method share if they are the same, or reads of the same field of the same object.",
		func(v *value) int { return int(v.from.method.sameness().id(v.Value)) })
	fact.Define(valueType, "called", fact.List(fact.String), "The names of the methods that are called on values with its `id`: in the innermost loop around the site, or else in the method.",
		func(v *value) []string {
			same := v.from.method.sameness()
			return same.called[receiverIn{v.from.loop(), same.id(v.Value)}]
		})
}

func (m *method) sameness() *sameness {
	if known := m.same.Load(); known != nil {
		return known
	}
	same := &sameness{map[fieldOf]flow.Value{}, map[receiverIn][]string{}}
	for s := range m.Sites {
		if read, ok := same.read(s.Result()); ok {
			if _, seen := same.reads[read]; !seen {
				same.reads[read] = s.Result().ID
			}
		} else if s.Op().HasReceiver() {
			same.noteCall(s)
		}
	}
	m.same.Store(same)
	return same
}

func (same *sameness) noteCall(s program.Site) {
	at := receiverIn{s.Method.Graph.LoopOf(s.Node), same.id(s.Operand(0))}
	for !slices.Contains(same.called[at], s.Ref().Name) {
		if same.called[at] = append(same.called[at], s.Ref().Name); at.loop != nil {
			at.loop = at.loop.Parent
		}
	}
}

func (same *sameness) read(v program.Value) (fieldOf, bool) {
	switch v.Op() {
	case classfile.Getstatic:
		return fieldOf{flow.None, v.Site().Ref()}, true
	case classfile.Getfield:
		return fieldOf{same.id(v.Site().Operand(0)), v.Site().Ref()}, true
	}
	return fieldOf{}, false
}

func (same *sameness) id(v program.Value) flow.Value {
	v = v.Uncast()
	if read, ok := same.read(v); ok {
		if first, seen := same.reads[read]; seen {
			return first
		}
	}
	return v.ID
}
