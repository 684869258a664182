package input

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

type decompressor func(io.Reader) (io.ReadCloser, error)

func decompressorOf(magic []byte) decompressor {
	switch {
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		return func(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) }
	case bytes.HasPrefix(magic, []byte("\x28\xb5\x2f\xfd")):
		return func(r io.Reader) (io.ReadCloser, error) {
			decoder, err := zstd.NewReader(r, zstd.WithDecoderMaxWindow(maxZstdWindow))
			if err != nil {
				return nil, err
			}
			return decoder.IOReadCloser(), nil
		}
	case len(magic) > 10 && string(magic[:3]) == "BZh" && string(magic[4:10]) == "1AY&SY":
		return func(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(bzip2.NewReader(r)), nil }
	}
	return nil
}

func (o opener) through(decompress decompressor) opener {
	return func() (io.ReadCloser, error) {
		packed, err := o()
		if err != nil {
			return nil, err
		}
		plain, err := decompress(bufio.NewReaderSize(packed, headSize))
		if err != nil {
			return nil, errors.Join(err, packed.Close())
		}
		return layered{plain, func() error { return errors.Join(plain.Close(), packed.Close()) }}, nil
	}
}
