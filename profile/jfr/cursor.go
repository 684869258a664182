package jfr

import (
	"encoding/binary"
	"unicode/utf16"
)

// A cursor reads the values of a chunk. Once it has run off the end, it stays
// bad and gives zeros, so that decoders need to check only once.
type cursor struct {
	data []byte
	pos  int
	bad  bool
}

func (c *cursor) fail() {
	c.bad, c.pos = true, len(c.data)
}

// varint reads a compressed integer: seven bits a byte, lowest first, except
// that a ninth byte gives all eight.
func (c *cursor) varint() int64 {
	var value uint64
	for i, b := range c.data[c.pos:] {
		if i == 8 {
			c.pos += 9
			return int64(value | uint64(b)<<56)
		}
		value |= uint64(b&0x7f) << (7 * i)
		if b < 0x80 {
			c.pos += i + 1
			return int64(value)
		}
	}
	c.fail()
	return 0
}

// varints reads n of them in one loop, since the frequent events hold nothing
// else. It gives up, without moving, at the end or at one of nine bytes.
func (c *cursor) varints(n int, into []int64) ([]int64, bool) {
	var value, shift uint64
	for i, b := range c.data[c.pos:] {
		value |= uint64(b&0x7f) << (shift & 63)
		if shift += 7; b >= 0x80 {
			continue
		}
		if shift > 56 {
			break
		}
		into, value, shift = append(into, int64(value)), 0, 0
		if n--; n == 0 {
			c.pos += i + 1
			return into, true
		}
	}
	return nil, false
}

// count reads a number of things that each take at least a byte.
func (c *cursor) count() int {
	n := c.varint()
	if n < 0 || n > int64(len(c.data)-c.pos) {
		c.fail()
		return 0
	}
	return int(n)
}

func (c *cursor) bytes(n int) []byte {
	if n > len(c.data)-c.pos {
		c.fail()
		return make([]byte, n)
	}
	c.pos += n
	return c.data[c.pos-n : c.pos]
}

func (c *cursor) byte() byte     { return c.bytes(1)[0] }
func (c *cursor) uint32() uint32 { return binary.BigEndian.Uint32(c.bytes(4)) }
func (c *cursor) uint64() uint64 { return binary.BigEndian.Uint64(c.bytes(8)) }

// The encodings of a string (jdk.jfr.internal.consumer.StringParser).
const (
	nullString = iota
	emptyString
	pooledString
	utf8String
	charString
	latin1String
)

// text reads a string. One that is kept in a constant pool comes back empty:
// the JVM pools only the strings of events written in Java, and those that are
// read here are too short for it.
func (c *cursor) text() string {
	switch c.byte() {
	case nullString, emptyString:
	case pooledString:
		c.varint()
	case utf8String:
		return string(c.bytes(c.count()))
	case charString:
		chars := make([]uint16, c.count())
		for i := range chars {
			chars[i] = uint16(c.varint())
		}
		return string(utf16.Decode(chars))
	case latin1String:
		var runes []rune
		for _, b := range c.bytes(c.count()) {
			runes = append(runes, rune(b))
		}
		return string(runes)
	default:
		c.fail()
	}
	return ""
}
