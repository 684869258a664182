package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// InAssert reports whether the site runs only with assertions enabled.
func (s Site) InAssert() bool {
	if !s.Method.asserts {
		return false
	}
	for guard := range s.Method.Graph.Guards(s.Node) {
		v, zero, _ := s.Method.Graph.Tests(guard)
		if enabledAtZero, ok := assertSwitch(Value{s.Method, v}); ok && enabledAtZero == zero {
			return true
		}
	}
	return false
}

// assertSwitch recognises the flag that javac and ecj, or Kotlin, test before an assert.
func assertSwitch(v Value) (enabledAtZero, ok bool) {
	if v.Op() != classfile.Getstatic {
		return false, false
	}
	return v.Site().Ref().assertSwitch()
}

func (r *Ref) assertSwitch() (enabledAtZero, ok bool) {
	disabled := r.Name == AssertionsDisabled
	return disabled, disabled || r.Name == "ENABLED" && r.Owner.Name == "kotlin._Assertions"
}

// AssertionsDisabled is the field that javac and ecj add to a class with an assert.
const AssertionsDisabled = "$assertionsDisabled"

// AssertBytes measures the bytecode of the method's asserts.
func (m *Method) AssertBytes() (bytes int) {
	if !m.asserts {
		return 0
	}
	const testBytes = 6 // getstatic and a branch
	for s := range m.Sites {
		if _, ok := assertSwitch(s.Result()); ok {
			bytes += testBytes
		} else if s.InAssert() {
			bytes += s.size()
		}
	}
	return bytes
}

func (t *Type) markAsserts() {
	isSwitch := func(r *Ref) (ok bool) {
		if r != nil {
			_, ok = r.assertSwitch()
		}
		return ok
	}
	if !slices.ContainsFunc(t.links.refs, isSwitch) {
		return
	}
	for _, m := range t.Methods {
		for s := range m.Sites {
			m.asserts = m.asserts || s.Op() == classfile.Getstatic && isSwitch(s.Ref())
		}
	}
}
