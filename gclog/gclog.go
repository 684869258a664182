// Package gclog reads the GC and safepoint logs of HotSpot, from JDK 5 on,
// and of OpenJ9, into one event.Run for each JVM process.
//
// Logs are taken as they come: mixed with the program's output, wrapped by a
// container runtime or a journal, several processes in one file, or one
// process in several files given in any order. Each is read once, as a stream.
//
// Limits: files are joined only on evidence, so the parts of a log with
// neither dates nor collection ids may come out as separate runs; processes
// whose lines are mixed must be told apart by a wrapper, by the pid and tid
// decorators, or by having both dates and uptimes; and the logs of other JVMs
// and of OpenJ9's Metronome collector are refused.
package gclog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/lines"
	"github.com/jvmadvise/jvmadvise/gclog/internal/stitch"
	"github.com/jvmadvise/jvmadvise/units"
)

// ErrNoEvents says that a source holds nothing of a GC or safepoint log.
var ErrNoEvents = errors.New("no GC events")

// A Source is one input.
type Source struct {
	Name string
	// Open returns the decompressed bytes. It is called once.
	Open func() (io.ReadCloser, error)
}

// A Result is all that the sources held.
type Result struct {
	// Runs are in the order in which they first appear.
	Runs        []*event.Run
	Diagnostics []diag.Diagnostic
	Refused     []Refusal
}

// A Refusal is a source of which nothing could be used.
type Refusal struct {
	Name string
	// Err says why and what to do, and does not repeat the name.
	Err error
}

// Read reads the sources together, since several may be of one process. It
// returns an error only if the context ends.
func Read(ctx context.Context, sources []Source) (Result, error) {
	return read(ctx, sources, chunkBytes)
}

func read(ctx context.Context, sources []Source, chunkSize int) (Result, error) {
	files := make([]*stitch.File, len(sources))
	pipe := newPipeline(chunkSize)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range sources {
		files[i] = stitch.NewFile(i, source.Name)
		group.Go(func() error {
			files[i].Err = pipe.read(ctx, source, files[i])
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	var result Result
	for _, run := range stitch.Join(files) {
		result.Runs = append(result.Runs, run.Run)
		for _, loss := range run.Losses {
			if d := diagnostic(loss, files[loss.First.File]); !slices.Contains(result.Diagnostics, d) {
				result.Diagnostics = append(result.Diagnostics, d)
			}
		}
	}
	for _, file := range files {
		if !file.Used {
			result.Refused = append(result.Refused, Refusal{file.Name, refusal(file)})
		}
	}
	return result, nil
}

func refusal(file *stitch.File) error {
	const advice = "record some with -Xlog:gc*,safepoint:file=gc.log"
	switch {
	case errors.Is(file.Err, lines.ErrBinary):
		return fmt.Errorf("%w in binary data; %s", ErrNoEvents, advice)
	case file.Err != nil:
		return file.Err
	case file.Foreign != "":
		return fmt.Errorf("this is a log of %s, which cannot be read", file.Foreign)
	}
	return fmt.Errorf("%w in %s; %s", ErrNoEvents, units.Plural(int(file.Lines), "line"), advice)
}

func diagnostic(loss assemble.Loss, file *stitch.File) diag.Diagnostic {
	d := diag.Diagnostic{File: file.Name, Line: int(loss.First.Line), Skipped: loss.Lost()}
	switch loss.Reason {
	case assemble.NotUnderstood:
		d.Message = "could not understand " + units.Plural(loss.Count, "GC record")
	case assemble.Unfinished:
		d.Message = "left out " + units.Plural(loss.Count, "pause") + " whose duration is not in the log"
	case assemble.Dropped:
		d.Message = "the JVM dropped " + units.Plural(loss.Count, "message") + "; raise -XX:AsyncLogBufferSize"
	case assemble.Missing:
		d.Message = "the log skips at least " + units.Plural(loss.Count, "collection") + "; was it filtered, or is a rotated file missing?"
	case assemble.Truncated:
		d.Message = "could not read on: " + file.Err.Error()
	case assemble.Mixed:
		d.Message = "the lines of several JVMs are mixed, so their figures may be too; log each to its own file, or add the pid and tid decorators"
	case assemble.Doubled:
		d.Message = "counted once " + units.Plural(loss.Count, "pause") + " logged twice; other figures may be doubled, so give each -Xlog output its own file"
	case assemble.Repeated:
		d.Message = "repeats events that are elsewhere in the input; each is counted once"
	case assemble.Apart:
		d.Message = "a new run begins here without a JVM's start; did it restart, is a rotated file missing, or do several JVMs share the file?"
	}
	return d
}
