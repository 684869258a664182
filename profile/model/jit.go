package model

import "time"

// JIT is what the compilers did. Its lists are in time order.
type JIT struct {
	// Compilations is filled by compilation logs, which list them all. A
	// flight recording gives only the series of that name.
	Compilations []Compilation
	// Deoptimizations are listed if DeoptimizationsLogged is set.
	Deoptimizations       []Deoptimization
	DeoptimizationsLogged bool
	Invalidations         []Invalidation
	// Calls are the call sites that C2 compiled, each once.
	Calls []Call
	// CodeBytes is the length of methods' bytecode, which tells builds apart.
	CodeBytes map[Method]int
	CodeCache CodeCache
}

// TopTier is the tier of C2, or of the compiler that replaces it.
const TopTier = 4

// A Compilation is one method turned into machine code.
type Compilation struct {
	At     time.Duration
	Method *Method
	// Tier is 1 to 3 for C1, or TopTier.
	Tier uint8
	// OSR is set for a compilation of a running loop.
	OSR bool
}

// A Deoptimization is compiled code that met a case it was not built for, and
// handed over to the interpreter.
type Deoptimization struct {
	At time.Duration
	// Stack begins at the trap, and reaches at least the method that was compiled.
	Stack *Stack
	// Reason and Action are HotSpot's, such as "unstable_if" and "reinterpret".
	// They are empty where the log does not say.
	Reason, Action string
}

// Discards reports whether the compiled code was thrown away at once. Under
// the other actions it stays, and may trap again (deoptimization.hpp).
func (d Deoptimization) Discards() bool { return d.Action != "none" && d.Action != "maybe_recompile" }

// An Invalidation is a class being loaded that broke what compiled code assumed.
type Invalidation struct {
	At time.Duration
	// Assumption is HotSpot's name for it, such as "leaf_type".
	Assumption string
	// Context is the class that it was about, and Witness the class that broke it.
	Context, Witness string
	// Discarded is the top-tier code that was thrown away for it.
	Discarded []*Method
}

// A Call is what C2 knew and decided at one call site.
type Call struct {
	Site   Site
	Callee *Method
	// Count is how often the site had run, by the profile that C2 read; 0 if not logged.
	Count int64
	// Receivers are the classes that the profile had room for, commonest
	// first. By default there is room for the first two that come.
	Receivers []Receiver
	// Virtual is set when C2 left the target to be looked up on each call.
	Virtual bool
	// Failure is HotSpot's reason for not inlining, or empty.
	Failure string
}

// A Receiver is a class that a call was made on.
type Receiver struct {
	Class string
	Count int64
}

// majorReceiver is TypeProfileMajorReceiverPercent: C2 inlines for a class
// with this share of the calls, however many others there are.
const majorReceiver = 0.9

// Others returns the number of calls on classes that the profile had no room for.
func (c *Call) Others() int64 {
	others := c.Count
	for _, receiver := range c.Receivers {
		others -= receiver.Count
	}
	return max(others, 0)
}

// Megamorphic reports whether the call stayed virtual because it saw three or
// more classes, of which none had nearly all the calls.
func (c *Call) Megamorphic() bool {
	return c.Virtual && len(c.Receivers) >= 2 && (len(c.Receivers) > 2 || c.Others() > 0) &&
		float64(c.Receivers[0].Count) < majorReceiver*float64(c.Count)
}

// A CallIndex finds the sites that AddCall has added.
type CallIndex map[callKey]int

type callKey struct {
	caller Method
	bci    int32
}

// AddCall keeps the more telling of the compilations of one site: one that
// met a problem, and then the one with the fuller profile.
func (j *JIT) AddCall(call Call, index CallIndex) {
	key := callKey{*call.Site.Method, call.Site.BCI}
	i, seen := index[key]
	if !seen {
		index[key] = len(j.Calls)
		j.Calls = append(j.Calls, call)
		return
	}
	if kept := &j.Calls[i]; call.trouble() > kept.trouble() || call.trouble() == kept.trouble() && call.Count > kept.Count {
		*kept = call
	}
}

func (c *Call) trouble() int {
	switch {
	case c.Megamorphic():
		return 2
	case c.Failure == "hot method too big":
		return 1
	}
	return 0
}

// A CodeCache is the memory for compiled code.
type CodeCache struct {
	// ReservedBytes is its size, or 0 when unknown.
	ReservedBytes int64
	// Full counts the times that it ran out, if Logged is set.
	Full   int
	Logged bool
}
