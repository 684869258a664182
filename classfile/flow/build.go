package flow

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// maxWork bounds the steps that a method may take: mostly its edges times the
// slots of its frame, which is what merging frames costs.
const maxWork = 1 << 26

// The steps that an edge takes apart from its frame, and those that a merge
// counts as, for its memory.
const edgeCost, mergeCost = 16, 64

var errTooComplex = errors.New("the method has too many branches and variables to analyse")

// Build analyses the code of a method. It fails for code that a JVM's verifier
// would refuse for its branches or its use of the stack.
func Build(pool *classfile.ConstantPool, method *classfile.Member, code *classfile.Code) (*Graph, error) {
	b := builders.Get().(*builder)
	defer builders.Put(b)
	b.draft = paths{blocks: b.draft.blocks[:0], edges: b.draft.edges[:0], merges: b.draft.merges[:0]}
	b.work = 0
	b.Graph, b.code, b.err = &Graph{Pool: pool, paths: &b.draft, bytecode: code.Bytecode}, *code, nil
	b.instructions = code.AppendInstructions(b.instructions[:0])
	b.Nodes = make([]Node, len(b.instructions))
	for i, in := range b.instructions {
		b.Nodes[i] = Node{Op: in.Op, PC: in.PC, Index: in.Index}
	}
	if b.findBlocks(); b.err == nil {
		b.findLoops()
		b.findDominators()
		b.markPaths()
		b.findEnds()
		b.traceValues(method)
	}
	if b.err != nil {
		return nil, b.err
	}
	b.paths = b.draft.kept()
	return b.Graph, nil
}

// A builder holds scratch space, reused because most methods are tiny.
type builder struct {
	*Graph
	code         classfile.Code
	err          error
	work         int
	draft        paths
	instructions []classfile.Instruction
	leaders      []bool
	order        []blockID // the reachable blocks in reverse postorder
	search       []searchState
	tracer
}

var builders = sync.Pool{New: func() any { return new(builder) }}

func (b *builder) fail(node int, problem string) {
	if b.err == nil {
		b.err = fmt.Errorf("bytecode index %d: %s", b.Nodes[node].PC, problem)
	}
}

// spend counts steps, and reports whether the analysis can go on.
func (b *builder) spend(steps int) bool {
	if b.work += steps; b.work > maxWork && b.err == nil {
		b.err = errTooComplex
	}
	return b.err == nil
}

// straight is the control flow of two methods in three: one block that returns.
var straight = paths{blocks: []block{{rank: 1, ordinary: true}}}

// kept returns a copy of a draft, with no room to spare.
func (p *paths) kept() *paths {
	if slices.Equal(p.blocks, straight.blocks) {
		return &straight
	}
	return &paths{slices.Clone(p.blocks), slices.Clone(p.edges), append([]merge(nil), p.merges...), p.end, p.hasDeadCode}
}

// reset returns s as n zero values.
func reset[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
