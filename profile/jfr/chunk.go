package jfr

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"sync"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	magic = "FLR\x00"
	// maxChunkBytes bounds the memory for one chunk. The JVM's are about 12 MiB.
	maxChunkBytes = 1 << 30
	// usualChunkBytes is as much as is set aside on the word of a header.
	usualChunkBytes = 32 << 20
	// maxTime bounds when a chunk begins and how long it lasts, which leaves room
	// to add and subtract such times. It takes in ticks that count from 1970.
	maxTime = 70 * 365 * 24 * time.Hour

	metadataEvent   = 0
	checkpointEvent = 1
)

// A header begins each chunk (jdk.jfr.internal.consumer.ChunkHeader).
type header struct {
	Magic                      [4]byte
	Major, Minor               uint16
	Size, Checkpoint, Metadata int64
	StartNanos, DurationNanos  int64
	StartTicks, TicksPerSecond int64
	State                      [3]byte
	Flags                      byte
}

const headerBytes = 68

// A chunk is a part of a recording that can be read by itself.
type chunk struct {
	header
	data    []byte
	classes map[int64]*class
	// cut is set when the file ends within the chunk.
	cut bool

	scanning sync.WaitGroup
	scanned

	// Constants are turned into the model once a chunk.
	stacks  map[int64]*model.Stack
	methods map[int64]*model.Method
	kinds   map[int64]model.FrameKind
}

// unfinished reports whether the JVM was still writing the chunk.
func (h *header) unfinished() bool { return h.State[0] != 0 }

func (h *header) hasSoundTimes() bool {
	return h.TicksPerSecond > 0 && math.Abs(float64(h.StartTicks)/float64(h.TicksPerSecond)) <= maxTime.Seconds() && h.DurationNanos <= int64(maxTime)
}

var errUnfinished = errors.New("the JVM had not yet written its event definitions")

// readChunk reads the next chunk into the room that spare has, or returns io.EOF.
func readChunk(r io.Reader, spare []byte) (*chunk, error) {
	k := &chunk{stacks: map[int64]*model.Stack{}, methods: map[int64]*model.Method{}, kinds: map[int64]model.FrameKind{}}
	if err := binary.Read(r, binary.BigEndian, &k.header); errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("the file ends within a header")
	} else if err != nil {
		return nil, err
	}
	switch {
	case string(k.Magic[:]) != magic:
		return nil, errors.New("no chunk begins here")
	case k.Major != 1 && k.Major != 2:
		return nil, fmt.Errorf("format %d.%d is not that of OpenJDK 8u262 or later", k.Major, k.Minor)
	case k.Metadata == 0:
		return nil, errUnfinished
	case k.Size < headerBytes || k.Metadata < headerBytes || !k.hasSoundTimes():
		return nil, errors.New("its header is damaged")
	case k.Size > maxChunkBytes:
		return nil, fmt.Errorf("its header is damaged, or its chunk of %s is over the limit of %s", units.Size(k.Size), units.Size(maxChunkBytes))
	}
	// With an eighth to spare, the room also does for the chunks that follow.
	if room := int(min(k.Size, usualChunkBytes)) + bytes.MinRead; cap(spare) < room {
		spare = make([]byte, room+room/8)
	}
	// Positions count from the start of the header.
	buffer := bytes.NewBuffer(spare[:headerBytes])
	_, err := io.CopyN(buffer, r, k.Size-headerBytes)
	k.data, k.cut = buffer.Bytes(), err != nil
	return k, k.readClasses()
}

// readClasses reads the metadata that the header points to. When that is cut
// off it takes the last that is there: since JDK 14 the first flush writes one.
func (k *chunk) readClasses() (err error) {
	from := headerBytes
	if !k.cut {
		from = int(min(k.Metadata, k.Size))
	}
	var last cursor
	for id, body := range k.events(from) {
		if id == metadataEvent {
			if last = *body; !k.cut {
				break
			}
		}
	}
	if last.data == nil && k.cut {
		return errUnfinished
	}
	k.classes, err = readMetadata(&last)
	return err
}

// events yields the class id and the body of each whole event.
func (k *chunk) events(from int) iter.Seq2[int64, *cursor] {
	return func(yield func(int64, *cursor) bool) {
		var c cursor
		for start := from; start < len(k.data); start = len(c.data) {
			c = cursor{data: k.data, pos: start}
			size := c.varint()
			if size <= int64(c.pos-start) || size > int64(len(k.data)-start) {
				k.lost++
				return
			}
			c.data = k.data[:start+int(size)]
			if !yield(c.varint(), &c) {
				return
			}
		}
	}
}

// indexConstants notes where a checkpoint's constants are, to decode later the few that are needed.
func (k *chunk) indexConstants(c *cursor) {
	c.varint() // start time
	c.varint() // duration
	c.varint() // distance to the previous checkpoint
	c.byte()   // kind
	for pools := c.count(); pools > 0 && !c.bad; pools-- {
		of := k.classes[c.varint()]
		if of == nil {
			c.fail()
			return
		}
		if of.pool == nil {
			of.pool = map[int64]int{}
		}
		for n := c.count(); n > 0 && !c.bad; n-- {
			id := c.varint()
			pos := c.pos
			if c.value(of, of.layout, 0); !c.bad {
				of.pool[id] = pos
			}
		}
	}
}

// span converts a number of ticks. HotSpot counts them from its start, so a
// reading of the counter converts to uptime.
func (k *chunk) span(ticks int64) time.Duration {
	if k.TicksPerSecond == int64(time.Second) {
		return time.Duration(ticks)
	}
	return time.Duration(float64(ticks) / float64(k.TicksPerSecond) * float64(time.Second))
}

// origin returns the date at tick zero.
func (k *chunk) origin() time.Time {
	return time.Unix(0, k.StartNanos).Add(-k.span(k.StartTicks)).UTC()
}
