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
	Mixed                // the lines of several JVMs cannot be told apart for sure
	// The rest are remarks: nothing was lost.
	Doubled  // each line is there twice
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

// Lose counts lost records.
func (l *Log) Lose(loss Loss) {
	i := slices.IndexFunc(l.Losses, func(known Loss) bool {
		return known.Reason == loss.Reason && known.First.File == loss.First.File
	})
	if i < 0 {
		l.Losses = append(l.Losses, loss)
	} else {
		l.Losses[i].Count += loss.Count
	}
}
