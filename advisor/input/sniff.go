package input

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

const (
	magicSize = 512
	headSize  = 64 << 10
)

// peek returns the start of the file, without using up a pipe. A failure after
// the first bytes is left for the reader, which can keep what came before it.
func (f *File) peek(size int) ([]byte, error) {
	stream, err := f.open()
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReaderSize(stream, size)
	if f.piped {
		f.open = func() (io.ReadCloser, error) { return layered{buffered, stream.Close}, nil }
	} else {
		defer stream.Close()
	}
	head, err := buffered.Peek(size)
	if len(head) > 0 || errors.Is(err, io.EOF) {
		return bytes.Clone(head), nil
	}
	return nil, err
}

type layered struct {
	io.Reader
	close func() error
}

func (l layered) Close() error { return l.close() }

// isClass goes by name too, so that a damaged class is reported, not passed over.
func isClass(name string, magic []byte) bool {
	// A Mach-O universal binary has the same magic, then a small count.
	const oldestMajor = 45
	return strings.HasSuffix(name, ".class") ||
		len(magic) >= 8 && string(magic[:4]) == "\xca\xfe\xba\xbe" && binary.BigEndian.Uint16(magic[6:]) >= oldestMajor
}

func namedLikeArchive(name string) bool {
	return slices.Contains([]string{".jar", ".war", ".ear", ".jmod"}, strings.ToLower(path.Ext(name)))
}

func isZip(magic []byte) bool {
	return bytes.HasPrefix(magic, []byte("PK\x03\x04")) || bytes.HasPrefix(magic, []byte("PK\x05\x06"))
}

func isJmod(magic []byte) bool { return bytes.HasPrefix(magic, []byte("JM\x01\x00")) }

func isRecording(magic []byte) bool { return bytes.HasPrefix(magic, []byte("FLR\x00")) }

func isScript(magic []byte) bool { return bytes.HasPrefix(magic, []byte("#!")) }

// refusal names the formats that people bring and no reader takes.
func refusal(magic []byte) error {
	switch {
	case len(magic) > 262 && string(magic[257:262]) == "ustar":
		return errors.New("a tar archive; unpack it and give the folder")
	case bytes.HasPrefix(magic, []byte("\xfd7zXZ\x00")), bytes.HasPrefix(magic, []byte("7z\xbc\xaf\x27\x1c")),
		bytes.HasPrefix(magic, []byte("Rar!\x1a\x07")), bytes.HasPrefix(magic, []byte("\x04\x22\x4d\x18")):
		return errors.New("packed with xz, 7z, rar or lz4; unpack it first (gzip, zstd, bzip2 and zip are read as they are)")
	case bytes.HasPrefix(magic, []byte("JAVA PROFILE 1.0")):
		return errors.New("a heap dump, which jvmadvise does not read; give the GC log of that JVM")
	}
	return nil
}
