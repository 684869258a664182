package flow

import "slices"

// A merge is the value of a slot where paths meet: SSA's phi function.
type merge struct {
	block  blockID
	inputs []Value
}

// keepNeededMerges replaces each merge of a single value with that value, and
// copies to the graph those that an instruction uses.
func (b *builder) keepNeededMerges() {
	for changed := true; changed && b.spend(len(b.pending)); {
		changed = false
		for i := range slices.Backward(b.pending) { // Inner loops come later, and settle first.
			if m := &b.pending[i]; len(m.inputs) > 1 && b.spend(len(m.inputs)) {
				b.simplify(m, b.firstMerge()+Value(i))
				changed = changed || len(m.inputs) == 1
			}
		}
	}
	b.renamed = reset(b.renamed, len(b.pending))
	for i, v := range b.consumed {
		b.consumed[i] = b.keep(v)
	}
}

func (b *builder) simplify(m *merge, self Value) {
	for i, input := range m.inputs {
		m.inputs[i] = b.resolve(input)
	}
	slices.Sort(m.inputs)
	m.inputs = slices.DeleteFunc(slices.Compact(m.inputs), func(v Value) bool { return v == self })
}

func (b *builder) resolve(v Value) Value {
	for b.isMerge(v) && len(b.pending[v-b.firstMerge()].inputs) == 1 {
		v = b.pending[v-b.firstMerge()].inputs[0]
	}
	return v
}

func (b *builder) keep(v Value) Value {
	if v = b.resolve(v); !b.isMerge(v) {
		return v
	}
	i := v - b.firstMerge()
	if b.renamed[i] == 0 {
		m := b.pending[i]
		b.renamed[i] = b.firstMerge() + Value(len(b.merges))
		b.merges = append(b.merges, m)
		for j, input := range m.inputs {
			m.inputs[j] = b.keep(input)
		}
	}
	return b.renamed[i]
}
