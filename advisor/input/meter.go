package input

import (
	"os"
	"sync/atomic"
)

// A Meter counts bytes on disk, for a display of progress.
type Meter struct{ Read, Total atomic.Int64 }

// A metered file counts what is read from it.
type metered struct {
	file  *os.File
	size  int64
	meter *Meter
}

func (m metered) Size() int64  { return m.size }
func (m metered) Close() error { return m.file.Close() }

func (m metered) Read(p []byte) (int, error) {
	n, err := m.file.Read(p)
	m.meter.Read.Add(int64(n))
	return n, err
}

func (m metered) ReadAt(p []byte, offset int64) (int, error) {
	n, err := m.file.ReadAt(p, offset)
	m.meter.Read.Add(int64(n))
	return n, err
}
