package input

import (
	"errors"
	"fmt"
	"io"

	"github.com/jvmadvise/jvmadvise/units"
)

// Limits, well above what people bring.
const (
	// MaxInMemory bounds an archive that must be unpacked into memory, because
	// it comes from a pipe, or is compressed or inside a zip.
	MaxInMemory = 512 * units.MiB
	// MaxNesting bounds the layers of zips and compression around a file.
	MaxNesting = 4

	// Text may inflate to so many times its size on disk. That is more than one
	// layer of gzip can reach, even on the NULs that copytruncate leaves.
	maxTextInflation = 1100
	// Code and recordings are held in memory, and pack far less well.
	maxBinaryInflation = 100
	// A smaller file may inflate as if it had this size.
	minPackedBytes = 256 * units.KiB
	// maxZstdWindow is what the zstd command accepts without being asked.
	maxZstdWindow = 128 << 20
)

// inflated opens the content, which fails once it is so many times its packed size.
func (f File) inflated(times int64) (io.ReadCloser, error) {
	stream, err := f.open()
	if _, direct := stream.(sized); err != nil || direct || f.piped {
		return stream, err
	}
	return layered{&bounded{stream, f.packedBytes * times}, stream.Close}, nil
}

type bounded struct {
	io.Reader
	left int64
}

func (b *bounded) Read(p []byte) (int, error) {
	if b.left < 0 {
		return 0, errInflates
	}
	n, err := b.Reader.Read(p)
	b.left -= int64(n)
	return n, err
}

var errInflates = errors.New("it inflates far more than logs or code do; if it is sound, unpack it first")

func readAll(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxInMemory+1))
	if int64(len(content)) > MaxInMemory {
		return nil, fmt.Errorf("more than %s would have to be held in memory; unpack it to a file first", units.Size(MaxInMemory))
	}
	return content, err
}
