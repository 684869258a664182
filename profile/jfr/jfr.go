// Package jfr reads JDK Flight Recorder files, from OpenJDK 8u262 on.
//
// A recording describes its own events, so one reader serves every JDK: a
// field is looked up by name, and an unknown event is only counted. At most four
// chunks, of about 12 MiB each, are in memory at a time.
//
// Of a file that was cut short, or the repository of a killed JVM, everything
// up to the last flush is read. Before JDK 14 there is no flush, and the
// unfinished chunk is lost. Oracle JDK 8's format 0.9 is not read.
package jfr

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/units"
)

// Sniff reports whether a file that begins with head is a recording.
func Sniff(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }

// Read reads a recording. It fails only if no chunk can be read.
func Read(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	r := newReader(name)
	var offset int64
	// Dumps of one recording have chunks in common, and people join them with cat.
	seen := map[int64]bool{}
	for k, err := range r.chunks(from) {
		if err == nil && offset > 0 && k.origin().Sub(r.profile.Origin).Abs() > maxClockDrift {
			err = errors.New("it is of another JVM; give each recording as a file of its own")
		}
		if err != nil && offset == 0 {
			return nil, nil, fmt.Errorf("cannot read the recording: %w; dump it again with jcmd PID JFR.dump", err)
		} else if err != nil {
			r.lose(1, "offset %#x: the rest of the recording was not read: %v", offset, err)
			break
		}
		if !seen[k.StartTicks] {
			seen[k.StartTicks] = true
			r.read(k)
		}
		switch {
		case k.cut:
			r.lose(1, "the recording is cut short at offset %#x; events and stacks after its last flush are lost", offset+int64(len(k.data)))
		case k.lost > 0:
			r.lose(k.lost, "offset %#x: the chunk is damaged; at least %s skipped", offset, units.Plural(k.lost, "event"))
		case k.unfinished():
			r.lose(1, "the JVM was still writing the recording; events after its last flush are lost")
		}
		offset += k.Size
	}
	return r.finish(), r.diagnostics, nil
}

// maxAhead bounds the chunks that are in memory at once.
const maxAhead = 4

// chunks yields the chunks in order, scanned, and then any error. It scans several at once.
func (r *reader) chunks(from io.Reader) iter.Seq2[*chunk, error] {
	return func(yield func(*chunk, error) bool) {
		var (
			ahead []*chunk
			spare []byte
			err   error
		)
		for first := true; ; first = false {
			for err == nil && len(ahead) < min(runtime.GOMAXPROCS(0), maxAhead) {
				var k *chunk
				if k, err = readChunk(from, spare); err != nil {
					break
				}
				k.scanning.Go(func() { k.scan(r.handlers) })
				// An unfinished chunk can have a tail that its header does not count yet.
				if ahead, spare = append(ahead, k), nil; k.cut || k.unfinished() {
					err = io.EOF
				}
			}
			if len(ahead) == 0 {
				if first || !errors.Is(err, io.EOF) {
					yield(nil, err)
				}
				return
			}
			k := ahead[0]
			if k.scanning.Wait(); !yield(k, nil) {
				return
			}
			ahead, spare = ahead[1:], k.data
		}
	}
}

// maxClockDrift is how far the wall clock may move against the tick counter
// within one recording.
const maxClockDrift = time.Minute
