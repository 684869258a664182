package stitch

import (
	"errors"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/lines"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// maxSegments bounds the memory and time spent on a file in which the lines
// of several JVMs are mixed with nothing to tell them apart.
const maxSegments = 2000

var (
	errMixed    = errors.New("it has thousands of restarts, or mixes the lines of several JVMs; log each to its own file")
	errReversed = errors.New("its lines are newest first; export them oldest first, or turn them round with tac")
)

// A File cuts the tokens of one input into segments.
type File struct {
	Name string
	// Shape is that of the lines so far.
	lines.Shape
	// Foreign names a log format that was seen and cannot be read.
	Foreign string
	// RunTogether is set if a line holds many records.
	RunTogether bool
	// Used is set by Join if the file is part of a run.
	Used bool
	// Err says why the rest of the file was not read.
	Err error

	index    uint32
	stem     string
	segments []*segment
	streams  map[string]*stream
}

// NewFile returns the File at an index of the slice that will be given to Join.
func NewFile(index int, name string) *File {
	return &File{Name: name, index: uint32(index), stem: stem(name), streams: map[string]*stream{}}
}

// Feed takes the tokens of the next chunk.
func (f *File) Feed(tokens []token.Token, shape lines.Shape) {
	in := f.stream(nil)
	for i := 0; i < len(tokens) && f.Err == nil; i++ {
		t := &tokens[i]
		t.Line += f.Lines + 1
		switch t.Kind {
		case token.Stream:
			in = f.stream(t.Text)
		case token.Foreign:
			f.Foreign = t.Name.String()
		default:
			f.RunTogether = f.RunTogether || t.Kind == token.RunTogether
			if s := f.segmentFor(in, t, tokens[i+1:]); s != nil {
				s.feed(t)
			}
		}
	}
	if f.Err == nil {
		f.Lines, f.Widest = f.Lines+shape.Lines, max(f.Widest, shape.Widest)
	}
}

func (f *File) stream(name []byte) *stream {
	in := f.streams[string(name)]
	if in == nil {
		in = &stream{name: string(name)}
		f.streams[in.name] = in
	}
	return in
}

// segmentFor returns the segment that a token belongs to, or nil if it is not the JVM's.
func (f *File) segmentFor(in *stream, t *token.Token, ahead []token.Token) *segment {
	if s := in.current; s != nil && s.format == t.Format && t.IsDetail() {
		return s
	}
	s := in.resume(t)
	if s != nil && s.disowns(t) {
		return nil
	}
	if s == nil || s.endsBefore(t) || s.format == token.Unified && t.ID == token.NoID && s.leapsAt(t, ahead) {
		if len(f.segments) == maxSegments {
			f.Err = errMixed
			return nil
		}
		s = &segment{file: f.index, line: t.Line, stream: in.name, stem: f.stem, previous: s, entryID: token.NoID}
		if s.maxID = token.NoID; s.disowns(t) {
			return nil
		}
		f.segments = append(f.segments, s)
	}
	if s != in.current {
		in.makeCurrent(s)
	}
	if s.process == 0 {
		s.process = t.Process
	}
	s.decorated = s.decorated || t.ID != token.NoID && t.Notes&token.Bare == 0
	return s
}

// HasLog reports whether any of the file so far is a GC or safepoint log.
func (f *File) HasLog() bool { return slices.ContainsFunc(f.segments, (*segment).isLog) }

// isForeign reports whether the file is another JVM's log. Those have lines
// in common with HotSpot's, but no collections of one of its collectors.
func (f *File) isForeign() bool {
	return f.Foreign != "" && !slices.ContainsFunc(f.segments, func(s *segment) bool { return s.collects && s.hints.Collector() != "" })
}

// isReversed reports whether nearly all of a file is stretches that do not
// advance, each earlier than the last, as a log store lists them by default.
func (f *File) isReversed() bool {
	const fewest = 3
	var earlier, others int
	for _, s := range f.segments {
		switch before := s.previous; {
		case before == nil || s.records == 0 || s.first == before.first && s.maxID == before.maxID:
		case !s.advances() && s.first <= before.first && (s.first < before.first || s.maxID < before.maxID):
			earlier++
		default:
			others++
		}
	}
	return earlier >= fewest && earlier >= 5*others
}

// advances reports whether time or the ids go on in the segment. G1's cycle takes the id after its first pause.
func (s *segment) advances() bool { return s.closing > s.opening || s.maxID > s.firstID()+1 }

func (s *segment) place() event.Place { return event.Place{File: s.file, Line: s.line} }
