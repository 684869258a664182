package classfile

import (
	"encoding/binary"
	"math"
	"unicode/utf16"
)

// A Tag is the kind of a constant pool entry (JVMS 4.4).
type Tag uint8

// The tags. An index with no entry has tag 0.
const (
	TagUtf8               Tag = 1
	TagInteger            Tag = 3
	TagFloat              Tag = 4
	TagLong               Tag = 5
	TagDouble             Tag = 6
	TagClass              Tag = 7
	TagString             Tag = 8
	TagFieldref           Tag = 9
	TagMethodref          Tag = 10
	TagInterfaceMethodref Tag = 11
	TagNameAndType        Tag = 12
	TagMethodHandle       Tag = 15
	TagMethodType         Tag = 16
	TagDynamic            Tag = 17
	TagInvokeDynamic      Tag = 18
	TagModule             Tag = 19
	TagPackage            Tag = 20
)

// A tagSet has bit 1<<tag set for each tag in it.
type tagSet uint32

const (
	methodTags tagSet = 1<<TagMethodref | 1<<TagInterfaceMethodref
	memberTags        = methodTags | 1<<TagFieldref
	numberTags tagSet = 1<<TagInteger | 1<<TagFloat | 1<<TagLong | 1<<TagDouble
	// loadableTags are those of JVMS table 4.4-C.
	loadableTags = numberTags | 1<<TagClass | 1<<TagString | 1<<TagMethodHandle | 1<<TagMethodType | 1<<TagDynamic
)

// entryShapes gives the size of each kind of entry after its tag, and what its
// first and last two bytes must point to.
var entryShapes = [...]struct {
	size        int
	first, last tagSet
}{
	TagUtf8:               {size: 2},
	TagInteger:            {size: 4},
	TagFloat:              {size: 4},
	TagLong:               {size: 8},
	TagDouble:             {size: 8},
	TagClass:              {2, 1 << TagUtf8, 0},
	TagString:             {2, 1 << TagUtf8, 0},
	TagFieldref:           {4, 1 << TagClass, 1 << TagNameAndType},
	TagMethodref:          {4, 1 << TagClass, 1 << TagNameAndType},
	TagInterfaceMethodref: {4, 1 << TagClass, 1 << TagNameAndType},
	TagNameAndType:        {4, 1 << TagUtf8, 1 << TagUtf8},
	TagMethodHandle:       {3, 0, memberTags},
	TagMethodType:         {2, 1 << TagUtf8, 0},
	TagDynamic:            {4, 0, 1 << TagNameAndType},
	TagInvokeDynamic:      {4, 0, 1 << TagNameAndType},
	TagModule:             {2, 1 << TagUtf8, 0},
	TagPackage:            {2, 1 << TagUtf8, 0},
}

// A ConstantPool decodes its entries on demand. Asked for an entry of another
// kind than the index holds, it returns a zero value.
type ConstantPool struct {
	data string
	// offsets point just past each entry's tag; 0 marks an unusable index.
	offsets []uint32
}

func readPool(c *cursor) ConstantPool {
	p := ConstantPool{c.data, make([]uint32, c.count(3))}
	for i := 1; i < len(p.offsets) && c.err == nil; i++ {
		tag := Tag(c.u1())
		if int(tag) >= len(entryShapes) || entryShapes[tag].size == 0 {
			c.fail("constant pool entry %d: unknown tag %d", i, tag)
			break
		}
		p.offsets[i] = uint32(c.at)
		switch tag {
		case TagUtf8:
			c.take(int(c.u2()))
		case TagLong, TagDouble:
			i++ // These fill two slots (JVMS 4.4.5); the second is unusable.
			fallthrough
		default:
			c.take(entryShapes[tag].size)
		}
	}
	if c.err == nil {
		p.checkReferences(c)
	}
	if c.err != nil {
		return ConstantPool{}
	}
	return p
}

func (p *ConstantPool) checkReferences(c *cursor) {
	for i, offset := range p.offsets {
		at, shape := int(offset), &entryShapes[p.Tag(uint16(i))]
		if shape.first != 0 && !p.holds(u2(p.data, at), shape.first) ||
			shape.last != 0 && !p.holds(u2(p.data, at+shape.size-2), shape.last) {
			c.at = at
			c.fail("constant pool entry %d refers to an entry of the wrong kind", i)
			return
		}
	}
}

// Len is one more than the highest index.
func (p *ConstantPool) Len() int { return len(p.offsets) }

// Tag returns the kind of entry i.
func (p *ConstantPool) Tag(i uint16) Tag {
	if int(i) >= len(p.offsets) || p.offsets[i] == 0 {
		return 0
	}
	return Tag(p.data[p.offsets[i]-1])
}

func (p *ConstantPool) holds(i uint16, tags tagSet) bool { return tags&(1<<p.Tag(i)) != 0 }

// item reads the two bytes at an offset into entry i, if that has one of tags.
func (p *ConstantPool) item(i uint16, tags tagSet, offset int) uint16 {
	if !p.holds(i, tags) {
		return 0
	}
	return u2(p.data, int(p.offsets[i])+offset)
}

// Utf8 returns a Utf8 entry. Text in ASCII shares the memory of the class.
func (p *ConstantPool) Utf8(i uint16) string { return decodeModifiedUTF8(p.raw(i)) }

// raw returns a Utf8 entry undecoded, which is enough to compare it with ASCII.
func (p *ConstantPool) raw(i uint16) string {
	if p.Tag(i) != TagUtf8 {
		return ""
	}
	at := int(p.offsets[i]) + 2
	return p.data[at : at+int(u2(p.data, at-2))]
}

// Text returns the text behind a Class, String, MethodType, Module or Package.
func (p *ConstantPool) Text(i uint16) string {
	return p.Utf8(p.item(i, 1<<TagClass|1<<TagString|1<<TagMethodType|1<<TagModule|1<<TagPackage, 0))
}

// Int returns an Integer or a Long.
func (p *ConstantPool) Int(i uint16) int64 {
	switch p.Tag(i) {
	case TagInteger:
		return int64(int32(p.word(i, 0)))
	case TagLong:
		return int64(p.word(i, 0))<<32 | int64(p.word(i, 4))
	}
	return 0
}

// Float returns a Float or a Double.
func (p *ConstantPool) Float(i uint16) float64 {
	switch p.Tag(i) {
	case TagFloat:
		return float64(math.Float32frombits(p.word(i, 0)))
	case TagDouble:
		return math.Float64frombits(uint64(p.word(i, 0))<<32 | uint64(p.word(i, 4)))
	}
	return 0
}

func (p *ConstantPool) word(i uint16, offset int) uint32 { return u4(p.data, int(p.offsets[i])+offset) }

// A Ref names a field or a method. A dynamic constant or call site has no Owner.
type Ref struct{ Owner, Name, Descriptor string }

// Ref returns a Fieldref, Methodref, InterfaceMethodref, Dynamic or InvokeDynamic.
func (p *ConstantPool) Ref(i uint16) Ref {
	name, descriptor := p.nameAndType(i)
	return Ref{p.Text(p.item(i, memberTags, 0)), p.Utf8(name), p.Utf8(descriptor)}
}

// Descriptor returns Ref(i).Descriptor, at less cost.
func (p *ConstantPool) Descriptor(i uint16) string {
	_, descriptor := p.nameAndType(i)
	return p.Utf8(descriptor)
}

func (p *ConstantPool) nameAndType(ref uint16) (name, descriptor uint16) {
	i := p.item(ref, memberTags|1<<TagDynamic|1<<TagInvokeDynamic, 2)
	return p.item(i, 1<<TagNameAndType, 0), p.item(i, 1<<TagNameAndType, 2)
}

// A HandleKind is what a method handle does with its member (JVMS 5.4.3.5).
type HandleKind uint8

// The kinds of method handle.
const (
	RefGetField HandleKind = iota + 1
	RefGetStatic
	RefPutField
	RefPutStatic
	RefInvokeVirtual
	RefInvokeStatic
	RefInvokeSpecial
	RefNewInvokeSpecial
	RefInvokeInterface
)

// Handle returns the kind of a MethodHandle and the index of its member.
func (p *ConstantPool) Handle(i uint16) (kind HandleKind, ref uint16) {
	return HandleKind(p.item(i, 1<<TagMethodHandle, 0) >> 8), p.item(i, 1<<TagMethodHandle, 1)
}

// decodeModifiedUTF8 follows JVMS 4.4.7: NUL takes two bytes, and characters
// beyond the basic plane are two surrogates of three bytes each. A stray byte
// or a lone surrogate becomes U+FFFD.
func decodeModifiedUTF8(s string) string {
	if isASCII(s) {
		return s
	}
	units := make([]uint16, 0, len(s))
	for s != "" {
		unit, size := uint16(s[0]), 1
		switch {
		case s[0] < 0x80:
		case s[0]&0xe0 == 0xc0 && len(s) >= 2:
			unit, size = unit&0x1f<<6|uint16(s[1]&0x3f), 2
		case s[0]&0xf0 == 0xe0 && len(s) >= 3:
			unit, size = unit&0x0f<<12|uint16(s[1]&0x3f)<<6|uint16(s[2]&0x3f), 3
		default:
			unit = '\uFFFD'
		}
		units, s = append(units, unit), s[size:]
	}
	return string(utf16.Decode(units))
}

// isASCII tests eight bytes at a time, since every name passes through it.
func isASCII(s string) bool {
	var bits uint64
	for ; len(s) >= 8; s = s[8:] {
		bits |= binary.LittleEndian.Uint64([]byte(s[:8]))
	}
	for i := range len(s) {
		bits |= uint64(s[i])
	}
	return bits&0x8080808080808080 == 0
}
