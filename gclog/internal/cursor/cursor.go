// Package cursor reads the numbers, sizes, times and dates of a log line
// without allocating. A decimal separator may be a point or a comma, since
// HotSpot prints in the locale of the process.
package cursor

import (
	"bytes"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

const (
	// maxDigits keeps an integer within int64.
	maxDigits = 18
	billion   = 1_000_000_000
	// maxWhole keeps a decimal, counted in billionths, well within int64.
	maxWhole = 4 * billion
)

// A Cursor is a position in a line. Each method that reads either succeeds
// and moves past what it read, or fails and stays.
type Cursor struct {
	Text []byte
	At   int
}

// Rest returns what has not been read.
func (c *Cursor) Rest() []byte { return c.Text[c.At:] }

// Done reports whether all has been read.
func (c *Cursor) Done() bool { return c.At >= len(c.Text) }

// Peek returns the next byte, or 0 at the end.
func (c *Cursor) Peek() byte {
	if uint(c.At) < uint(len(c.Text)) {
		return c.Text[c.At]
	}
	return 0
}

// Sees reports whether the literal comes next.
func (c *Cursor) Sees(literal string) bool {
	rest := c.Text[c.At:]
	return len(rest) >= len(literal) && string(rest[:len(literal)]) == literal
}

// Skip reads the literal.
func (c *Cursor) Skip(literal string) bool {
	if c.Sees(literal) {
		c.At += len(literal)
		return true
	}
	return false
}

// SkipAny reads the first of the literals that comes next. None may be empty.
func (c *Cursor) SkipAny(literals ...string) bool {
	next := c.Peek()
	for _, literal := range literals {
		if literal[0] == next && c.Skip(literal) {
			return true
		}
	}
	return false
}

// SkipPast reads up to the end of the next occurrence of the literal.
func (c *Cursor) SkipPast(literal string) bool {
	i := bytes.Index(c.Rest(), []byte(literal))
	if i >= 0 {
		c.At += i + len(literal)
	}
	return i >= 0
}

// Spaces reads any spaces, and counts them.
func (c *Cursor) Spaces() int {
	text, i := c.Text, c.At
	for uint(i) < uint(len(text)) && text[i] == ' ' {
		i++
	}
	count := i - c.At
	c.At = i
	return count
}

// Until reads up to the delimiter or the end, and returns what lay before it.
func (c *Cursor) Until(delimiter byte) []byte {
	rest := c.Rest()
	if i := bytes.IndexByte(rest, delimiter); i >= 0 {
		rest = rest[:i]
	}
	c.At += len(rest)
	return rest
}

// IsDigit reports whether b is an ASCII digit.
func IsDigit(b byte) bool { return b-'0' <= 9 }

// digits returns the number at text[i:], which wraps if too long, and its end.
func digits(text []byte, i int) (n int64, end int) {
	for ; uint(i) < uint(len(text)) && IsDigit(text[i]); i++ {
		n = n*10 + int64(text[i]-'0')
	}
	return n, i
}

// Int reads a whole number.
func (c *Cursor) Int() (int64, bool) {
	n, end := digits(c.Text, c.At)
	if uint(end-c.At-1) >= maxDigits {
		return 0, false
	}
	c.At = end
	return n, true
}

var billionthsPerUnit = [...]int64{1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1}

// decimal reads a whole part up to maxWhole, and up to nine digits after a separator, as billionths.
func (c *Cursor) decimal() (whole, billionths int64, ok bool) {
	text := c.Text
	whole, end := digits(text, c.At)
	if uint(end-c.At-1) >= maxDigits || whole > maxWhole {
		return 0, 0, false
	}
	if c.At = end; uint(end) >= uint(len(text)) || text[end] != '.' && text[end] != ',' {
		return whole, 0, true
	}
	part, end := digits(text, end+1)
	places := end - c.At - 1
	if uint(places-1) >= uint(len(billionthsPerUnit)-1) {
		return whole, 0, true
	}
	c.At = end
	return whole, part * billionthsPerUnit[places], true
}

// Seconds reads a decimal number of seconds, without its unit.
func (c *Cursor) Seconds() (time.Duration, bool) {
	whole, part, ok := c.decimal()
	return time.Duration(whole*billion + part), ok
}

// Milliseconds reads a decimal number of milliseconds, without its unit.
func (c *Cursor) Milliseconds() (time.Duration, bool) {
	d, ok := c.Seconds()
	return d / 1000, ok
}

// Bytes reads a size such as "448K", "24 MB" or "1024.0K".
func (c *Cursor) Bytes() (int64, bool) {
	start := c.At
	whole, part, ok := c.decimal()
	if c.Peek() == ' ' {
		c.At++
	}
	shift := 0
	switch c.Peek() {
	case 'B':
	case 'K':
		shift = 10
	case 'M':
		shift = 20
	case 'G':
		shift = 30
	default:
		ok = false
	}
	if !ok {
		c.At = start
		return 0, false
	}
	c.At++
	return whole<<shift + part<<shift/billion, true
}

// Size is Bytes in the event model's form. It is unknown if no size comes next.
func (c *Cursor) Size() event.Size {
	// Most are whole KiB.
	if kib, end := digits(c.Text, c.At); uint(end-c.At-1) < 9 && uint(end) < uint(len(c.Text)) && c.Text[end] == 'K' {
		c.At = end + 1
		return event.SizeOf(kib << 10)
	}
	if n, ok := c.Bytes(); ok {
		return event.SizeOf(n)
	}
	return 0
}

// capacity reads the brackets after a size. ZGC's hold a percentage instead.
func (c *Cursor) capacity() event.Size {
	start := c.At
	if !c.Skip("(") {
		return 0
	}
	size := c.Size()
	if !size.Known() {
		c.Int()
		c.Skip("%")
	}
	if !c.Skip(")") {
		c.At = start
		return 0
	}
	return size
}

// Change reads "1K->2K(3K)", where either size may or may not have a capacity.
func (c *Cursor) Change() (space event.Space, ok bool) {
	start := c.At
	if space.Before = c.Size(); space.Before.Known() {
		if c.capacity(); c.Skip("->") {
			space.After = c.Size()
			space.Capacity = c.capacity()
		}
	}
	if !space.After.Known() {
		c.At = start
		return event.Space{}, false
	}
	return space, true
}

// Occupancy reads "1K(3K)", which a pause that frees nothing prints.
func (c *Cursor) Occupancy() (event.Space, bool) {
	start := c.At
	if used := c.Size(); used.Known() {
		c.Skip(" ")
		if capacity := c.capacity(); capacity.Known() {
			return event.Space{Before: used, After: used, Capacity: capacity}, true
		}
	}
	c.At = start
	return event.Space{}, false
}
