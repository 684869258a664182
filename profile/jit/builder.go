package jit

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A builder gathers what either format says.
type builder struct {
	profile *model.Profile
	methods model.Methods
	calls   model.CallIndex
}

func newBuilder(name string) builder {
	return builder{
		profile: &model.Profile{Files: []string{name}, Clock: event.Uptime, JIT: model.JIT{CodeBytes: map[model.Method]int{}}},
		calls:   model.CallIndex{},
	}
}

func (b *builder) finish() *model.Profile {
	jit := &b.profile.JIT
	slices.SortStableFunc(jit.Compilations, func(a, b model.Compilation) int { return cmp.Compare(a.At, b.At) })
	slices.SortStableFunc(jit.Deoptimizations, func(a, b model.Deoptimization) int { return cmp.Compare(a.At, b.At) })
	return b.profile
}

func (b *builder) noteLength(method model.Method, bytes int) {
	if bytes > 0 {
		b.profile.JIT.CodeBytes[method] = bytes
	}
}
