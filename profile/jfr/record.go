package jfr

import (
	"iter"
	"math"
	"time"
)

// A record is an event or a structured value whose fields have been located.
// A field that this JDK does not have reads as zero.
type record struct {
	chunk *chunk
	class *class
	// slots has, for each field, its number or constant's id, the bits of its
	// float, or else the position of its string, array or structure.
	slots []int64
}

// decode locates the fields of a value, appending them to slots.
func (c *cursor) decode(of *class, slots []int64) []int64 {
	if of.plain {
		if numbers, ok := c.varints(len(of.fields), slots); ok {
			return numbers
		}
	}
	for i := range of.fields {
		slots = append(slots, c.slot(&of.fields[i], 0))
	}
	return slots
}

func (c *cursor) slot(f *field, depth int) int64 {
	if !f.array {
		return c.value(f.class, f.layout, depth)
	}
	start := c.pos
	for n := c.count(); n > 0 && !c.bad; n-- {
		c.value(f.class, f.layout, depth)
	}
	return int64(start)
}

func (c *cursor) value(of *class, as layout, depth int) int64 {
	start := c.pos
	switch as {
	case asVarint:
		return c.varint()
	case asByte:
		return int64(c.byte())
	case asFloat:
		return int64(math.Float64bits(float64(math.Float32frombits(c.uint32()))))
	case asDouble:
		return int64(c.uint64())
	case asString:
		c.text()
	case asStruct:
		// Every value takes a byte or more, which bounds the work on a damaged chunk.
		if depth > maxNesting || len(of.fields) == 0 {
			c.fail()
		}
		for i := 0; i < len(of.fields) && !c.bad; i++ {
			c.slot(&of.fields[i], depth+1)
		}
	}
	return int64(start)
}

func (k *chunk) record(of *class, pos int) record {
	c := cursor{data: k.data, pos: pos}
	return record{k, of, c.decode(of, make([]int64, 0, len(of.fields)))}
}

// constant returns an entry of a constant pool; it is empty if there is none.
func (k *chunk) constant(of *class, id int64) record {
	if pos, ok := of.pool[id]; ok {
		return k.record(of, pos)
	}
	return record{chunk: k}
}

func (r record) field(name string) (*field, int64) {
	if r.class != nil {
		if i := r.class.index(name); i >= 0 {
			return &r.class.fields[i], r.slots[i]
		}
	}
	return nil, 0
}

func (r record) int(name string) int64 {
	_, slot := r.field(name)
	return slot
}

func (r record) bool(name string) bool     { return r.int(name) != 0 }
func (r record) float(name string) float64 { return math.Float64frombits(uint64(r.int(name))) }
func (r record) start() time.Duration      { return r.chunk.span(r.int("startTime")) }
func (r record) duration() time.Duration   { return r.chunk.span(r.int("duration")) }

// get returns a structure or a constant.
func (r record) get(name string) record {
	switch f, slot := r.field(name); {
	case f == nil || f.array || f.class.layout != asStruct:
		return record{chunk: r.chunk}
	case f.pooled:
		return r.chunk.constant(f.class, slot)
	default:
		return r.chunk.record(f.class, int(slot))
	}
}

// text returns a string, also one that is the only field of a constant, as
// symbols, GC causes and the like are.
func (r record) text(name string) string {
	if inner := r.get(name); inner.class != nil && len(inner.slots) == 1 {
		r, name = inner, inner.class.fields[0].name
	}
	f, slot := r.field(name)
	if f == nil || f.array || f.layout != asString {
		return ""
	}
	return (&cursor{data: r.chunk.data, pos: int(slot)}).text()
}

// each yields the structures of an array. A record is good until the next.
func (r record) each(name string) iter.Seq[record] {
	return func(yield func(record) bool) {
		f, slot := r.field(name)
		if f == nil || !f.array || f.layout != asStruct {
			return
		}
		c := cursor{data: r.chunk.data, pos: int(slot)}
		element := record{chunk: r.chunk, class: f.class}
		for n := c.count(); n > 0; n-- {
			if element.slots = c.decode(f.class, element.slots[:0]); c.bad || !yield(element) {
				return
			}
		}
	}
}
