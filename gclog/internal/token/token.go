// Package token is the vocabulary that all log formats are reduced to.
//
// A line yields the same tokens whatever came before it, which is what lets
// the parts of a file be read in parallel.
package token

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Token is one thing that a line says. Kind tells which fields are set.
type Token struct {
	Stamp
	// At is the stamp on the clock of the run; it is set after lexing.
	At       time.Duration
	Duration time.Duration
	Number   int64
	// Text points into the input, and is good only while its chunk is.
	Text            []byte
	Space           event.Space
	User, Sys, Real event.Span
	// ID is the n of "GC(n)", or NoID.
	ID     int32
	Line   uint32
	Name   event.Label
	Hints  Hints
	Kind   Kind
	Format Format
	Pause  event.Kind
	Flags  event.Flags
	Area   Area
	Fact   Fact
	Notes  Notes
}

// NoID stands for the collection id in formats that have none.
const NoID = -1

// A Stamp is what a record says of when, and by whom, it was written.
type Stamp struct {
	Uptime time.Duration
	// Date is the time since 1970, or 0.
	Date time.Duration
	// Process is a hash of the host name and process id, or 0.
	Process   uint32
	HasUptime bool
	// Nanos marks an Uptime that may instead count from the machine's boot.
	Nanos bool
}

// Timed reports whether the stamp has any time.
func (s *Stamp) Timed() bool { return s.HasUptime || s.Date != 0 }

// IsDetail reports whether the token only adds to a record, and says nothing of when or by whom.
func (t *Token) IsDetail() bool {
	return t.Format == Legacy && t.Kind >= Close && t.Kind <= Age
}

// TakesNewID reports whether the token is of a collection that has just begun.
// The later pauses of a cycle keep its id while newer collections go by.
func (t *Token) TakesNewID() bool {
	switch t.Kind {
	case Begin, End:
		return t.Pause <= event.InitialMark || t.Pause == event.Degenerated
	case CycleEnd: // before JDK 21, all that -Xlog:gc has of ZGC
		return t.Hints == ZGC
	}
	return t.Kind == CycleBegin
}

// A Kind says what a token is.
type Kind uint8

// Tokens about the file and the process.
const (
	Tick       Kind = iota // nothing but a time and hints
	Stream                 // what follows came from the container named in Text
	Start                  // a line, told by Name, that a JVM prints once as it starts
	Header                 // Fact, with Number or Text
	RotatedIn              // the file was begun at Number, in local time since 1970
	RotatedOut             // the file was ended at Number
	Foreign                // Name is a log format that cannot be read
)

// Tokens about what the process did.
const (
	Begin    Kind = iota + Foreign + 1 // a pause begins: Pause, Name (cause), Flags
	End                                // a pause ends: as Begin, and Space, Duration, Text
	Tail                               // the Space and Duration of an End that lost its title
	Open                               // a bracket opens: a pause if Area is Heap, a phase if NoArea
	Close                              // the innermost bracket closes: Space, Duration
	Mark                               // the pause has Flags, or the cause Name
	Retitle                            // the pause turns out to be of the kind Pause
	Size                               // Space of Area; of the innermost bracket if NoArea
	Sample                             // Space.After and Capacity of Area, before or after a pause
	CPU                                // User, Sys, Real
	Phase                              // Name, Duration
	Tenuring                           // Number is the threshold, Space.Capacity the desired survivor size
	Age                                // Space.After is the size of age Number

	Trigger    // Name is the cause of the next cycle
	CycleBegin // Name (cause)
	CycleEnd   // Name (cause), Space, Duration
	Concurrent // a concurrent phase ends: Name, Duration, Space
	Statistic  // Space.After is the cycle's figure for Area

	Stall       // Duration
	Operation   // Name is the operation of the next safepoint
	Safepoint   // Name, Duration, and in Real the time to reach it
	Row         // as Safepoint, from a PrintSafepointStatistics table
	OutOfMemory // Name is the reason
	RunTogether // a line holds many records
	Unreadable  // a record that was not understood
	Dropped     // the JVM dropped Number messages
)

// A Format is a family of logs. Lines that several families print have none.
type Format uint8

// The formats.
const (
	Unified Format = iota + 1
	Legacy
	OpenJ9
)

// An Area is what a size measures.
type Area uint8

// The areas. Those of G1 in unified logs are counted in regions, as if of 1 KiB.
const (
	NoArea Area = iota
	Heap
	Young
	Old
	Eden
	Survivor
	Humongous
	Metaspace
	Live
	Allocated
)

// A Fact is a field of event.JVM.
type Fact uint8

// The facts of a header.
const (
	Version Fact = iota + 1
	Options
	CPUs
	ParallelWorkers
	ConcurrentWorkers
	Memory
	MinHeap
	InitialHeap
	MaxHeap
	Region
)

// Notes qualify a token.
type Notes uint16

// The notes.
const (
	Bare           Notes = 1 << iota // without decorators or stamp, so it may be the application's
	MidLine                          // after text that is not the JVM's
	Detailed                         // the bracket is one that only ever comes within a record
	YoungOnly                        // of a young collection
	OldOnly                          // of the old generation's part in a cycle
	Aborts                           // it cuts the cycle short
	EndsMarking                      // after it, a full collection no longer interrupts CMS
	EndsCycle                        // the cycle's last phase
	OutsideCycle                     // the phase does not extend the cycle before it
	AllReferences                    // the phase is all of reference processing
	SomeReferences                   // the phase is one kind of reference
	Relocation                       // of a stall
)
