package assemble

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Loss counts the records of one file that were lost, or are in doubt, for one reason.
type Loss struct {
	Reason Reason
	First  event.Place
	Count  int
}

// A Reason says how records were lost.
type Reason uint8

// The reasons.
const (
	NotUnderstood Reason = iota
	Unfinished           // a pause has no end, so no duration
	Dropped              // by asynchronous logging
	Missing              // the log skips them
	Truncated            // the rest of the file was not read
	RunTogether          // a line holds many records
	OutOfTurn            // a cycle lacks a pause
	Shrinks              // memory was freed with no collection to do it
	Overlapping          // a pause falls within the last
	Disordered           // lines are out of order
	Mixed                // the lines of several JVMs cannot be told apart for sure
	// The rest are remarks: nothing was lost.
	Doubled  // a record is there twice
	Repeated // another part of the input has the same events
	Apart    // nothing joins the run to the rest of its file or rotated set
)

// Lost returns the number of records that the figures lack.
func (l Loss) Lost() int {
	if l.Reason > Mixed {
		return 0
	}
	return l.Count
}

// Losses has one Loss for each file and reason, in the order they were first met.
type Losses []Loss

// Lose counts lost records.
func (l *Losses) Lose(loss Loss) {
	i := slices.IndexFunc(*l, func(known Loss) bool {
		return known.Reason == loss.Reason && known.First.File == loss.First.File
	})
	if i < 0 {
		*l = append(*l, loss)
		return
	}
	known := &(*l)[i]
	known.Count, known.First.Line = known.Count+loss.Count, min(known.First.Line, loss.First.Line)
}

// Explained keeps the causes, and drops the losses that follow from them.
func (l Losses) Explained() Losses {
	has := func(is func(Reason) bool) bool {
		return slices.ContainsFunc(l, func(loss Loss) bool { return is(loss.Reason) })
	}
	dropped := has(func(r Reason) bool { return r == Dropped })
	damaged := has(func(r Reason) bool { return r <= Mixed && r != OutOfTurn && r != Shrinks })
	return slices.DeleteFunc(l, func(loss Loss) bool {
		// The JVM has counted the dropped messages that held the ids.
		return dropped && loss.Reason == Missing || damaged && (loss.Reason == OutOfTurn || loss.Reason == Shrinks)
	})
}
