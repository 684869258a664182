// Package input turns the names that a user gives into files of known kinds.
// It walks folders and zips, undoes gzip, zstd and bzip2, and tells kinds by
// content. It reads only the start of a file, except from a pipe.
package input

import (
	"bytes"
	"io"
)

// A Kind is what a file holds.
type Kind int

// The kinds of file.
const (
	// Text is anything else. Only a reader can tell whether it is a log.
	Text Kind = iota
	Class
	// Archive is a jar, war, ear or jmod.
	Archive
)

// A File is one input, or one member of a folder or a zip.
type File struct {
	// Name is as the user would write it; "!/" leads into a zip.
	Name string
	Kind Kind
	// Argument is the name on the command line that led to the file.
	Argument string
	// Head is the start of a Text file's content, up to 64 KiB.
	Head []byte

	open  opener
	piped bool
	// packedBytes is the share of a file on disk that holds this content.
	packedBytes int64
}

// Named reports whether the user named this very file, and so expects it to be read.
func (f File) Named() bool { return f.Name == f.Argument }

// Open returns the content, decompressed. A pipe can be opened only once.
func (f File) Open() (io.ReadCloser, error) {
	if isRecording(f.Head) {
		return f.inflated(maxBinaryInflation)
	}
	return f.inflated(maxTextInflation)
}

// RandomAccess is content that can be read at any offset.
type RandomAccess interface {
	io.ReaderAt
	io.Closer
}

// OpenAt returns the content and its size, for readers of archives.
func (f File) OpenAt() (RandomAccess, int64, error) {
	stream, err := f.inflated(maxBinaryInflation)
	if err != nil {
		return nil, 0, err
	}
	if direct, ok := stream.(sized); ok {
		return direct, direct.Size(), nil
	}
	defer stream.Close()
	content, err := readAll(stream)
	return inMemory{bytes.NewReader(content)}, int64(len(content)), err
}

// Reusable returns a file that can be opened more than once, at the cost of
// holding its content in memory if it is a pipe.
func (f File) Reusable() (File, error) {
	if !f.piped {
		return f, nil
	}
	stream, err := f.open()
	if err != nil {
		return f, err
	}
	content, err := readAll(stream)
	f.open, f.piped = func() (io.ReadCloser, error) { return inMemory{bytes.NewReader(content)}, nil }, false
	f.packedBytes = max(int64(len(content)), minPackedBytes)
	return f, err
}

type opener func() (io.ReadCloser, error)

type sized interface {
	RandomAccess
	Size() int64
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }
