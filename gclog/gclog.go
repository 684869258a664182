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
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/stitch"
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
	runs := stitch.Join(files)
	result := Result{Diagnostics: diagnostics(runs, files)}
	for _, run := range runs {
		result.Runs = append(result.Runs, run.Run)
	}
	for _, file := range files {
		if !file.Used {
			result.Refused = append(result.Refused, Refusal{file.Name, refusal(file)})
		}
	}
	return result, nil
}
