package flow_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	cf "github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
)

const (
	iload, istore, astore = byte(cf.Iload), byte(cf.Istore), 0x3a
	bipush, pop, nop      = byte(cf.Bipush), byte(cf.Pop), 0
	ifeq, jump, ret       = byte(cf.Ifeq), byte(cf.Goto), byte(cf.Return)
)

func build(code []byte, handlers ...cf.Handler) (*flow.Graph, error) {
	return buildClass(classtest.Class{Code: code, Handlers: handlers})
}

func buildClass(described classtest.Class) (*flow.Graph, error) {
	class, err := cf.Parse(described.Bytes())
	if err != nil {
		return nil, err
	}
	body, _ := class.Methods[0].Code()
	return flow.Build(&class.Pool, &class.Methods[0], &body)
}

func mustBuild(t *testing.T, code []byte, handlers ...cf.Handler) *flow.Graph {
	t.Helper()
	g, err := build(code, handlers...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A randomMethod is a row of equal blocks. Each reads local 0, may store to it,
// and branches anywhere or falls through; so most of its loops are irreducible.
type randomMethod struct {
	targets []int
	stores  []bool
}

const blockBytes, blockNodes = 9, 4

func (m randomMethod) code() (code []byte) {
	for i, target := range m.targets {
		local := byte(1)
		if m.stores[i] {
			local = 0
		}
		offset := (target-i)*blockBytes - 6
		code = append(code, iload, 0, bipush, 1, istore, local, ifeq, byte(offset>>8), byte(offset))
	}
	return append(code, ret)
}

// reaches follows one or more edges, and does not go on from a block that stops.
func (m randomMethod) reaches(from, to int, stops func(block int) bool) bool {
	seen := map[int]bool{}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; at < len(m.targets) {
			for _, next := range []int{at + 1, m.targets[at]} {
				if next == to {
					return true
				}
				if !seen[next] && next < len(m.targets) && !stops(next) {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
	}
	return false
}

func TestRandomGraphsAgainstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var m randomMethod
		n := 1 + random.IntN(9)
		for range n {
			m.targets, m.stores = append(m.targets, random.IntN(n+1)), append(m.stores, random.IntN(3) == 0)
		}
		g := mustBuild(t, m.code())
		for b := range n {
			checkBlock(t, m, g, b)
			checkAlways(t, m, g, b)
		}
	}
}

func checkBlock(t *testing.T, m randomMethod, g *flow.Graph, b int) {
	never, stores := func(int) bool { return false }, func(block int) bool { return m.stores[block] }
	if inCycle := m.reaches(b, b, never); inCycle != (g.LoopOf(b*blockNodes) != nil) {
		t.Fatalf("%v: block %d is in a cycle: %t", m, b, inCycle)
	}
	var want []flow.Value
	for a := range m.targets {
		if m.stores[a] && m.reaches(a, b, stores) {
			want = append(want, flow.Value(a*blockNodes+1))
		}
		dominates := a == b || a == 0 || b != 0 && !m.reaches(0, b, func(block int) bool { return block == a })
		if dominates != g.Dominates(a*blockNodes, b*blockNodes) {
			t.Fatalf("%v: block %d dominates %d: %t", m, a, b, dominates)
		}
	}
	if b == 0 || !m.stores[0] && m.reaches(0, b, stores) {
		want = append(want, g.Parameter(0))
	}
	if got := slices.Sorted(slices.Values(g.Sources(g.Operands(b * blockNodes)[0]))); !slices.Equal(got, want) {
		t.Fatalf("%v: block %d reads %v, want %v", m, b, got, want)
	}
}

func checkAlways(t *testing.T, m randomMethod, g *flow.Graph, b int) {
	node, ends := b*blockNodes, []int{len(m.targets)}
	if loop := g.LoopOf(node); loop != nil {
		ends = nil
		for a, target := range m.targets {
			if header := loop.Header / blockNodes; loop.Contains(g.LoopOf(a*blockNodes)) && (target == header || a+1 == header) {
				ends = append(ends, a)
			}
		}
	}
	avoids := func(end int) bool { return !g.Dominates(node, end*blockNodes) }
	if always := !slices.ContainsFunc(ends, avoids); always != g.Always(node) {
		t.Fatalf("%v: block %d always runs: %t", m, b, always)
	}
}

func TestRetryThroughAHandlerIsALoop(t *testing.T) {
	g := mustBuild(t, []byte{nop, ret, pop, jump, 0xff, 0xfd}, cf.Handler{Start: 0, End: 1, Target: 2})
	if g.LoopDepth(0) != 1 || g.LoopDepth(1) != 0 || !g.InHandler(2) || g.InHandler(0) {
		t.Errorf("loops %v", g.Loops)
	}
}

func TestHandlerSeesEveryStoreOfItsRange(t *testing.T) {
	g := mustBuild(t, []byte{bipush, 1, istore, 0, bipush, 2, istore, 0, ret, pop, iload, 0, pop, ret}, cf.Handler{Start: 0, End: 8, Target: 9})
	if got, want := slices.Sorted(slices.Values(g.Sources(g.Operands(6)[0]))), []flow.Value{0, 2, g.Parameter(0)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSubroutineCalledTwiceIsNoLoop(t *testing.T) {
	g := mustBuild(t, []byte{byte(cf.Jsr), 0, 7, byte(cf.Jsr), 0, 4, ret, astore, 1, byte(cf.Ret), 1})
	if len(g.Loops) != 0 || !g.Reachable(2) || !g.Reachable(4) {
		t.Errorf("loops %v", g.Loops)
	}
}

func TestUnverifiableCodeIsRefused(t *testing.T) {
	for want, code := range map[string][]byte{
		"no instruction starts at the target 1": {jump, 0, 1, ret},
		"underflows":                            {pop, ret},
		"overflows":                             slices.Repeat([]byte{bipush, 1}, 5),
		"no such local variable":                {iload, 9, ret},
		"different heights":                     {bipush, 1, jump, 0xff, 0xfe},
		"wrong size":                            {byte(cf.Lconst0), byte(cf.Iadd), ret},
	} {
		if _, err := build(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWorkIsBounded(t *testing.T) {
	jumps := func(n int) []byte { return append(slices.Repeat([]byte{jump, 0, 3}, n), ret) }
	handlers := slices.Repeat([]cf.Handler{{Start: 0, End: 30_000, Target: 30_000}}, 1000)
	var sets []byte
	for local := range 256 {
		sets = append(sets, bipush, 0, istore, byte(local))
	}
	loops := slices.Repeat([]byte{iload, 0, ifeq, 0xff, 0xfe}, 5000)
	for name, class := range map[string]classtest.Class{
		"branches times variables": {Code: jumps(1100), Locals: 65_000},
		"exception edges":          {Code: jumps(10_000), Handlers: handlers},
		"stores in a try":          {Code: slices.Concat(slices.Repeat(sets, 29), []byte{ret, ret}), Locals: 20_000, Handlers: []cf.Handler{{End: 29_696, Target: 29_697}}},
		"merges":                   {Code: slices.Concat(sets, loops, []byte{ret}), Locals: 256},
	} {
		if _, err := buildClass(class); err == nil || !strings.Contains(err.Error(), "too many branches and variables") {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := buildClass(classtest.Class{Code: jumps(5000), Locals: 1000}); err != nil {
		t.Errorf("a method as large as generated parsers have: %v", err)
	}
}

func TestOperandsBeyond16Bits(t *testing.T) {
	const iload0, istore0, turns = 0x1a, 0x3b, 16_000
	g := mustBuild(t, append(slices.Repeat([]byte{iload0, iload0, byte(cf.Iadd), istore0}, turns), ret))
	last := 4*turns - 2
	if previous := flow.Value(last - 4); !slices.Equal(g.Operands(last), []flow.Value{previous, previous}) {
		t.Errorf("the last sum takes %v", g.Operands(last))
	}
}

func FuzzBuild(f *testing.F) {
	f.Add(randomMethod{[]int{2, 0, 1}, []bool{false, true, true}}.code(), uint16(0), uint16(0), uint16(0))
	f.Add([]byte{nop, ret, pop, jump, 0xff, 0xfd}, uint16(0), uint16(1), uint16(2))
	f.Fuzz(func(t *testing.T, code []byte, start, end, target uint16) {
		g, err := build(code, cf.Handler{Start: start, End: end, Target: target})
		if err != nil {
			return
		}
		for node := range g.Nodes {
			_, _ = slices.Collect(g.Guards(node)), g.Unavoidable(node)
			if loop := g.LoopOf(node); loop != nil && !loop.Contains(g.LoopOf(loop.Header)) {
				t.Error("a loop does not hold its header")
			}
			for _, v := range g.Operands(node) {
				_, _, _, _ = g.Sources(v), g.Uses(v), g.Carried(node, v), g.Invariant(v, g.LoopOf(node))
			}
		}
	})
}

func ExampleBuild() {
	// while (x != 0) x--;
	class, _ := cf.Parse(classtest.Class{Code: []byte{iload, 0, ifeq, 0, 9, byte(cf.Iinc), 0, 0xff, jump, 0xff, 0xf8, ret}}.Bytes())
	code, _ := class.Methods[0].Code()
	g, err := flow.Build(&class.Pool, &class.Methods[0], &code)
	if err != nil {
		panic(err)
	}
	for i, node := range g.Nodes {
		fmt.Println(node.Op, g.LoopDepth(i))
	}
	// Output:
	// iload 1
	// ifeq 1
	// iinc 1
	// goto 1
	// return 0
}
