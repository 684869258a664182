package model

// A Stack is a chain of calls, innermost first. It has no frames when the
// sampler could not walk it.
type Stack struct {
	Frames []Frame
	// Truncated is set when the outermost frames are missing.
	Truncated bool
}

// A Frame is one level of a stack.
type Frame struct {
	Site
	Kind FrameKind
}

// A FrameKind says what sort of code a frame ran.
type FrameKind uint8

// The kinds of frame.
const (
	Java FrameKind = iota // compiled, or not said
	Interpreted
	Inlined
	Native // a native method, the JVM itself or a library
	Kernel
	// Unresolved is an address without a symbol.
	Unresolved
)

// A Site is a place in a method.
type Site struct {
	Method *Method
	// BCI is the bytecode index, or NoBCI. Line is 0 when unknown.
	BCI, Line int32
}

// NoBCI stands for an unknown bytecode index.
const NoBCI = -1
