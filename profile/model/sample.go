package model

import (
	"strings"
	"time"
)

// An Activity is what a thread was doing when its stack was taken.
type Activity uint8

// The activities, with the Weight of their samples.
const (
	CPU        Activity = iota // samples
	Allocation                 // bytes, or a number in proportion to them
	Monitor                    // nanoseconds waited to enter a synchronized block
	Park                       // nanoseconds parked
	Pinned                     // nanoseconds that a blocked virtual thread kept its carrier
	Exception                  // throwables created
	Retained                   // sampled objects that were still alive at the end
	ClassLoad                  // nanoseconds spent loading classes
	// Activities is their number.
	Activities
)

var activityNames = [Activities]string{"cpu", "allocation", "monitor", "park", "pinned", "exception", "retained", "class-load"}

func (a Activity) String() string { return activityNames[a] }

// Samples are the stacks taken of one activity.
type Samples struct {
	Tallies []Sample
	Sampler Sampler
	// Duration is how long they were taken for, and Until when that ended; 0 if not known.
	Duration, Until time.Duration
}

// Count returns the number of events.
func (s *Samples) Count() (count int64) {
	for _, sample := range s.Tallies {
		count += sample.Count
	}
	return count
}

// Weight returns their total weight.
func (s *Samples) Weight() (weight int64) {
	for _, sample := range s.Tallies {
		weight += sample.Weight
	}
	return weight
}

// A Sampler is a tool that takes samples.
type Sampler string

// The samplers that can be told apart.
const (
	FlightRecorder Sampler = "jfr"
	Perf           Sampler = "perf"
	// Collapsed is any tool that writes collapsed stacks.
	Collapsed Sampler = "collapsed"
)

// A Sample tallies the events with one stack and class. Several may be alike.
type Sample struct {
	Stack *Stack
	// Class is what was allocated, locked, thrown or loaded, as Java spells it.
	Class         string
	Count, Weight int64
	// Heaviest is the largest weight of one event, where the input says.
	Heaviest int64
}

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

// A Method is a Java method or, without a class, a native symbol.
type Method struct {
	// Class is a binary name, as in "com.acme.Book$Page".
	Class, Name string
	// Descriptor is empty where the input does not tell overloads apart.
	Descriptor string
}

// String returns the short form, as in "Book$Page.total".
func (m Method) String() string {
	if m.Class == "" {
		return m.Name
	}
	return ShortName(m.Class) + "." + m.Name
}

// ShortName returns a class's name without its package.
func ShortName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// Methods keeps one copy of each method. The zero value is empty.
type Methods struct{ known map[Method]*Method }

// Intern returns the copy of a method.
func (ms *Methods) Intern(method Method) *Method {
	kept := ms.known[method]
	if kept == nil {
		if ms.known == nil {
			ms.known = map[Method]*Method{}
		}
		kept = new(method)
		ms.known[method] = kept
	}
	return kept
}

var primitives = map[string]string{
	"Z": "boolean", "B": "byte", "C": "char", "S": "short", "I": "int", "J": "long", "F": "float", "D": "double",
}

// ClassName turns any of the JVM's spellings of a class, such as
// "java/util/Map" or "[[B", into Java's. It drops the address that follows
// the name of a hidden class, which differs from run to run.
func ClassName(name string) string {
	element := strings.TrimLeft(name, "[")
	dimensions := len(name) - len(element)
	if primitive := primitives[element]; dimensions > 0 && primitive != "" {
		element = primitive
	} else if class, ok := strings.CutSuffix(element, ";"); ok {
		element = strings.TrimPrefix(class, "L")
	}
	for i := 1; i+1 < len(element); i++ {
		// No part of a class's name begins with a digit.
		if c, next := element[i], element[i+1]; (c == '/' || c == '.' || c == '+') && '0' <= next && next <= '9' {
			element = element[:i]
		}
	}
	return strings.ReplaceAll(element, "/", ".") + strings.Repeat("[]", dimensions)
}
