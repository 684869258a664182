package jfr

import (
	"hash/maphash"
	"slices"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

var frameKinds = map[string]model.FrameKind{
	"Interpreted": model.Interpreted, "Inlined": model.Inlined, "Native": model.Native,
	// async-profiler adds these.
	"C++": model.Native, "Kernel": model.Kernel,
}

// stackOf returns the stack of an event.
func (r *reader) stackOf(e record) *model.Stack {
	f, id := e.field("stackTrace")
	if f == nil {
		return &model.Stack{}
	}
	return r.stack(e.chunk, f.class, id)
}

func (r *reader) stack(k *chunk, of *class, id int64) *model.Stack {
	if stack := k.stacks[id]; stack != nil {
		return stack
	}
	trace := k.constant(of, id)
	r.frames = r.frames[:0]
	for frame := range trace.each("frames") {
		r.frames = append(r.frames, r.frame(frame))
	}
	k.stacks[id] = r.intern(r.frames, trace.bool("truncated"))
	return k.stacks[id]
}

func (r *reader) frame(frame record) model.Frame {
	kind, known := frame.chunk.kinds[frame.int("type")]
	if !known {
		kind = frameKinds[frame.text("type")]
		frame.chunk.kinds[frame.int("type")] = kind
	}
	method := r.method(frame, "method")
	if method.Name == "" {
		kind = model.Unresolved
	}
	return model.Frame{Site: site(method, frame.int("bytecodeIndex"), frame.int("lineNumber")), Kind: kind}
}

func site(method *model.Method, bci, line int64) model.Site {
	return model.Site{Method: method, BCI: max(int32(bci), model.NoBCI), Line: max(int32(line), 0)}
}

// method returns the method that a field refers to.
func (r *reader) method(owner record, name string) *model.Method {
	id := owner.int(name)
	method := owner.chunk.methods[id]
	if method == nil {
		m := owner.get(name)
		method = r.methods.Intern(model.Method{Class: className(m.get("type")), Name: m.text("name"), Descriptor: m.text("descriptor")})
		owner.chunk.methods[id] = method
	}
	return method
}

// intern keeps one copy of a stack, since each chunk repeats those it uses.
func (r *reader) intern(frames []model.Frame, truncated bool) *model.Stack {
	var hash uint64
	for _, frame := range frames {
		hash = hash*31 + maphash.Comparable(r.seed, frame.Method) + uint64(frame.BCI)<<3 + uint64(frame.Kind)
	}
	for _, stack := range r.stacks[hash] {
		if stack.Truncated == truncated && slices.Equal(stack.Frames, frames) {
			return stack
		}
	}
	stack := &model.Stack{Frames: slices.Clone(frames), Truncated: truncated}
	r.stacks[hash] = append(r.stacks[hash], stack)
	return stack
}
