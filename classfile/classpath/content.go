package classpath

import (
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/zip"
)

// content is a file or a member of an archive. Reading gives at most size bytes.
type content struct {
	size uint64
	open func() (io.ReadCloser, error)
}

func wholeFile(file File, size int64) content {
	return content{uint64(size), func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, size)), nil }}
}

func memberOf(f *zip.File) content { return content{f.UncompressedSize64, f.Open} }

// read refuses what is too large without inflating any of it.
func (c content) read(into *bytes.Buffer, limit uint64) error {
	if c.size > limit {
		return fmt.Errorf("larger than the limit of %d MiB", limit>>20)
	}
	r, err := c.open()
	if err == nil {
		defer r.Close()
		into.Reset()
		// Growing step by step would take three times the room. A false size
		// gains nothing: the budget has allowed as much to an archive that is honest.
		into.Grow(int(c.size) + bytes.MinRead)
		_, err = into.ReadFrom(r)
	}
	if err != nil {
		return fmt.Errorf("it cannot be read (%w); copy or build it again", err)
	}
	return nil
}
