package classfile

import "fmt"

// A FormatError says where a class file breaks the format.
type FormatError struct {
	Offset  int
	Problem string
}

func (e *FormatError) Error() string { return fmt.Sprintf("offset %#x: %s", e.Offset, e.Problem) }

// A cursor reads big-endian items up to the end of data. It remembers its
// first error and gives zeros from then on, so decoders read like the spec.
type cursor struct {
	data string
	at   int
	err  error
}

func (c *cursor) fail(format string, args ...any) {
	if c.err == nil {
		c.err = &FormatError{c.at, fmt.Sprintf(format, args...)}
	}
	c.at = len(c.data)
}

func (c *cursor) left() int { return len(c.data) - c.at }

func (c *cursor) take(n int) string {
	if n < 0 || n > c.left() {
		c.fail("cut short: %d bytes are needed and %d are left", n, c.left())
		return ""
	}
	c.at += n
	return c.data[c.at-n : c.at]
}

func (c *cursor) u1() uint8 {
	if s := c.take(1); s != "" {
		return s[0]
	}
	return 0
}

func (c *cursor) u2() uint16 {
	if s := c.take(2); s != "" {
		return u2(s, 0)
	}
	return 0
}

func (c *cursor) u4() uint32 {
	if s := c.take(4); s != "" {
		return u4(s, 0)
	}
	return 0
}

// count reads the length of a table whose entries take at least size bytes,
// and refuses one that cannot fit, so the result is safe to allocate.
func (c *cursor) count(size int) int {
	n := int(c.u2())
	if n*size > c.left() {
		c.fail("cut short: a table of %d entries has %d bytes left", n, c.left())
		return 0
	}
	return n
}

func u2(s string, at int) uint16 { return uint16(s[at])<<8 | uint16(s[at+1]) }
func u4(s string, at int) uint32 { return uint32(u2(s, at))<<16 | uint32(u2(s, at+2)) }
