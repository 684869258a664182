package program

import (
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
)

func load(t testing.TB, archives ...string) *Program {
	t.Helper()
	p, err := New(t.Context(), classtest.Load(t, archives...))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range p.Diagnostics {
		t.Error(d)
	}
	return p
}
