package gclog

import (
	"errors"
	"fmt"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/lines"
	"github.com/jvmadvise/jvmadvise/gclog/internal/stitch"
	"github.com/jvmadvise/jvmadvise/units"
)

const lineEndsLost = "many records share one line, so the line ends were lost; give the file that the JVM wrote"

func refusal(file *stitch.File) error {
	const advice = "record some with -Xlog:gc*,safepoint:file=gc.log"
	switch {
	case errors.Is(file.Err, lines.ErrBinary):
		return fmt.Errorf("%w in binary data; %s", ErrNoEvents, advice)
	case file.Err != nil:
		return file.Err
	case file.Foreign != "":
		return fmt.Errorf("this is a log of %s, which cannot be read", file.Foreign)
	case file.RunTogether:
		return errors.New(lineEndsLost)
	}
	return fmt.Errorf("%w in %s; %s", ErrNoEvents, units.Plural(int(file.Lines), "line"), advice)
}

// diagnostics says once, for each file, each way in which its runs lost records.
func diagnostics(runs []stitch.Run, files []*stitch.File) (said []diag.Diagnostic) {
	var losses assemble.Losses
	mixed := map[uint32]bool{}
	for _, run := range runs {
		for _, loss := range run.Losses {
			losses.Lose(loss)
			mixed[loss.First.File] = mixed[loss.First.File] || loss.Reason == assemble.Mixed
		}
	}
	for _, loss := range losses {
		if loss.Reason == assemble.Mixed || loss.Reason == assemble.Truncated {
			loss.Count = 1 // each run has a note of the same thing
		} else if mixed[loss.First.File] {
			continue // that is its cause
		}
		file := files[loss.First.File]
		said = append(said, diag.Diagnostic{File: file.Name, Line: int(loss.First.Line), Skipped: loss.Lost(), Message: message(loss, file)})
	}
	return said
}

func message(loss assemble.Loss, file *stitch.File) string {
	count := func(noun string) string { return units.Plural(loss.Count, noun) }
	switch loss.Reason {
	case assemble.NotUnderstood:
		return "could not understand " + count("GC record") + likelyDamage(loss, file)
	case assemble.Unfinished:
		return "left out " + count("pause") + " whose duration is not in the log" + likelyDamage(loss, file)
	case assemble.Dropped:
		return "the JVM dropped " + count("message") + "; raise -XX:AsyncLogBufferSize"
	case assemble.Missing:
		return "the log skips at least " + count("collection") + "; was it filtered, or is a rotated file missing?"
	case assemble.Truncated:
		return "could not read on: " + file.Err.Error()
	case assemble.RunTogether:
		return lineEndsLost
	case assemble.OutOfTurn:
		return "concurrent cycles lack at least " + count("pause") + "; were lines lost or filtered, or do several JVMs share the file?"
	case assemble.Shrinks:
		return "the heap shrinks with no collection, " + count("time") + "; were lines lost or filtered, or do several JVMs share the file?"
	case assemble.Overlapping:
		return "a pause falls within another, " + count("time") + "; were lines reordered, or do several JVMs share the file?"
	case assemble.Disordered:
		return "lines are out of order in " + count("place") + "; were they reordered on the way, or do several JVMs share the file?"
	case assemble.Mixed:
		return "the lines of several JVMs are mixed, so their figures may be too; log each to its own file, or add the pid and tid decorators"
	case assemble.Doubled:
		return "counted once " + count("record") + " logged twice; other figures may be doubled, so look for a shipper that resends, or two -Xlog outputs in one file"
	case assemble.Repeated:
		return "repeats events that are elsewhere in the input; each is counted once"
	}
	return "a new run begins here without a JVM's start; did it restart, is a rotated file missing, or do several JVMs share the file?"
}

// likelyDamage asks after the cause where more is lost than the ends of a file explain.
func likelyDamage(loss assemble.Loss, file *stitch.File) string {
	const atTheEnds = 2
	switch width := file.Widest; {
	case loss.Count <= atTheEnds:
		return ""
	case 60 <= width && width <= 80, width == 100, width == 120, width == 132: // of mail, and of terminals
		return fmt.Sprintf("; no line is longer than %d characters, so were they wrapped or cut?", width)
	}
	return "; were lines wrapped, repeated or reordered on the way, or do several JVMs share the file?"
}
