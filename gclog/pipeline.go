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
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

const (
	// chunkBytes keeps a chunk and its tokens in the processor's cache.
	chunkBytes = 256 << 10
	// maxWorkers is as many as the steps that take turns can keep busy.
	maxWorkers = 6
	// alwaysRead lines are lexed whatever they hold, since another JVM's log is known by them.
	alwaysRead = 1000
)

// A pipeline reads sources. Each worker reads a chunk in its turn, lexes it
// alongside the others, and queues the tokens. Whoever finds the oldest chunk
// ready feeds it to the file, so no worker sleeps while another catches up.
type pipeline struct{ workspaces sync.Pool }

// A workspace holds a chunk from when it is read until it is fed.
type workspace struct {
	buffer, chunk []byte
	lexer         lex.Lexer
	tokens        []token.Token
	shape         lines.Shape
	// skimmed is set if the chunk was searched and not lexed, and ready once either is done.
	skimmed bool
	ready   atomic.Bool
}

func newPipeline(chunkSize int) *pipeline {
	return &pipeline{sync.Pool{New: func() any { return &workspace{buffer: make([]byte, chunkSize)} }}}
}

// A reading is one source on its way through the pipeline.
type reading struct {
	*pipeline
	file *stitch.File
	// skims is set for as long as the file has nothing of a log.
	skims atomic.Bool

	// input guards the chunker and its error.
	input   sync.Mutex
	chunker *lines.Chunker
	err     error

	// queue has the chunks in order. Its size bounds how far reading runs ahead.
	queue chan *workspace
	// oldest is the chunk that left the queue and is not fed yet. It and the file are the feeder's.
	oldest *workspace
	// unseen counts the chunks that became ready since a feeder last looked.
	unseen atomic.Int32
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
	count := min(runtime.GOMAXPROCS(0), maxWorkers)
	r := &reading{pipeline: p, file: file, chunker: lines.NewChunker(input), queue: make(chan *workspace, count+2)}
	if r.step(ctx) { // most files are one chunk, and need no more workers
		var workers sync.WaitGroup
		for range count {
			workers.Go(func() {
				for r.step(ctx) {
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
func (r *reading) step(ctx context.Context) bool {
	w, more := r.next()
	if w.skimmed = r.skims.Load() && !lex.MayBeginLog(w.chunk); w.skimmed {
		w.tokens, w.shape = nil, lines.Shape{Lines: uint32(bytes.Count(w.chunk, []byte("\n")))}
	} else {
		w.tokens, w.shape = w.lexer.Chunk(w.chunk)
	}
	w.ready.Store(true)
	// The first to count is the feeder, until it has looked after every count.
	if r.unseen.Add(1) == 1 {
		for seen := int32(1); seen > 0; seen = r.unseen.Add(-seen) {
			r.feedReady()
		}
	}
	return more && ctx.Err() == nil
}

func (r *reading) next() (w *workspace, more bool) {
	w = r.workspaces.Get().(*workspace)
	w.ready.Store(false)
	r.input.Lock()
	defer r.input.Unlock()
	if w.chunk = nil; r.err == nil {
		w.chunk, r.err = r.chunker.Next(w.buffer)
	}
	r.queue <- w
	return w, r.err == nil
}

// feedReady feeds the chunks in order, up to the first that is not ready.
func (r *reading) feedReady() {
	for r.oldest != nil || len(r.queue) > 0 {
		if r.oldest == nil {
			r.oldest = <-r.queue
		}
		w := r.oldest
		if !w.ready.Load() {
			return
		}
		if w.skimmed && !r.skims.Load() { // a log began in an earlier chunk
			w.tokens, w.shape = w.lexer.Chunk(w.chunk)
		}
		r.file.Feed(w.tokens, w.shape)
		r.skims.Store(r.file.Lines > alwaysRead && !r.file.HasLog())
		r.oldest = nil
		r.workspaces.Put(w)
	}
}
