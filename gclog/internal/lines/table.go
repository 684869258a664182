package lines

import (
	"bytes"
	"encoding/csv"

	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
)

// row reads a row of the tables that Kibana, CloudWatch and the like export.
// Any column may be the message, so each cell becomes a line.
func (u *unwrapper) row(e *envelope) bool {
	var cells [][]byte
	switch separator := u.separator(e.text); separator {
	case 0:
		return false
	case ',':
		cells = u.csvCells(e.text)
	case '|':
		cells = bytes.Split(bytes.Trim(e.text, "| "), []byte(" | "))
	default:
		cells = bytes.Split(e.text, []byte{separator})
	}
	e.text, e.holdsLines = bytes.Join(cells, []byte("\n")), true
	return true
}

// separator knows a row by its first cell, which is quoted or is a time.
func (u *unwrapper) separator(line []byte) byte {
	c := cursor.Cursor{Text: line}
	switch {
	case c.Sees(`"`):
		return ','
	case c.Sees("| "):
		return '|'
	case c.Skip("EVENTS"): // aws logs --output text
	case hasEpochMillis(line):
		c.Int()
	default:
		if _, ok := u.calendar.Date(&c); !ok {
			return 0
		}
	}
	if next := c.Peek(); next == ',' || next == '\t' {
		return next
	}
	return 0
}

func hasEpochMillis(line []byte) bool {
	const digits = len("1000000000000")
	return len(line) > digits && (line[digits] == ',' || line[digits] == '\t') && len(bytes.TrimLeft(line[:digits], "0123456789")) == 0
}

// csvCells takes a quote that stays open, since a cell may end in a line end.
func (u *unwrapper) csvCells(line []byte) (cells [][]byte) {
	u.buffer.Reset(bytes.NewReader(line))
	reader := csv.NewReader(&u.buffer)
	reader.LazyQuotes = true
	record, _ := reader.Read() // with lazy quotes, nothing is an error
	for _, cell := range record {
		cells = append(cells, []byte(cell))
	}
	return cells
}
