package gclog

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/jvmadvise/jvmadvise/gclog/internal/lex"
	"github.com/jvmadvise/jvmadvise/gclog/internal/lines"
	"github.com/jvmadvise/jvmadvise/gclog/internal/stitch"
)

const (
	// chunkBytes keeps a chunk and its tokens in the processor's cache.
	chunkBytes = 256 << 10
	// maxWorkers is as many as the steps that take turns can keep busy.
	maxWorkers = 6
	// alwaysRead lines are lexed whatever they hold, since another JVM's log is known by them.
	alwaysRead = 1000
)

// A pipeline reads sources. Each worker takes a chunk through all three
// steps: it reads in its turn, lexes alongside the others, and feeds the
// tokens to the file in its turn.
type pipeline struct{ workspaces sync.Pool }

type workspace struct {
	buffer []byte
	lexer  lex.Lexer
}

func newPipeline(chunkSize int) *pipeline {
	return &pipeline{sync.Pool{New: func() any { return &workspace{buffer: make([]byte, chunkSize)} }}}
}

// A reading is one source on its way through the pipeline.
type reading struct {
	file *stitch.File
	// skims is set for as long as the file has nothing of a log.
	skims atomic.Bool

	mutex   sync.Mutex
	chunker *lines.Chunker
	err     error
	// fed closes once the last chunk that was read has been fed.
	fed chan struct{}
}

func (p *pipeline) read(ctx context.Context, source Source, file *stitch.File) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	input, err := source.Open()
	if err != nil {
		return err
	}
	defer input.Close()
	r := &reading{file: file, chunker: lines.NewChunker(input), fed: make(chan struct{})}
	close(r.fed)
	if p.step(ctx, r) { // most files are one chunk, and need no more workers
		var workers sync.WaitGroup
		// One more than the processors keeps them busy while a worker waits its turn.
		for range min(runtime.GOMAXPROCS(0)+1, maxWorkers) {
			workers.Go(func() {
				for p.step(ctx, r) {
				}
			})
		}
		workers.Wait()
	}
	if errors.Is(r.err, io.EOF) {
		return file.Err
	}
	return r.err
}

// step handles the next chunk, and reports whether there may be more.
func (p *pipeline) step(ctx context.Context, r *reading) bool {
	w := p.workspaces.Get().(*workspace)
	defer p.workspaces.Put(w)
	chunk, turn, done, more := r.next(w.buffer)
	defer close(done)
	if r.skims.Load() && !lex.MayBeginLog(chunk) {
		count := bytes.Count(chunk, []byte("\n"))
		// Only in its turn is it sure that no log began in an earlier chunk.
		if <-turn; r.skims.Load() {
			r.file.Feed(nil, lines.Shape{Lines: uint32(count)})
			return more && ctx.Err() == nil
		}
	}
	tokens, shape := w.lexer.Chunk(chunk)
	<-turn
	r.file.Feed(tokens, shape)
	r.skims.Store(r.file.Lines > alwaysRead && !r.file.HasLog())
	return more && ctx.Err() == nil
}

// next reads a chunk. Its turn to be fed comes when turn closes, and done passes the turn on.
func (r *reading) next(buffer []byte) (chunk []byte, turn, done chan struct{}, more bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.err == nil {
		chunk, r.err = r.chunker.Next(buffer)
	}
	turn, r.fed = r.fed, make(chan struct{})
	return chunk, turn, r.fed, r.err == nil
}
