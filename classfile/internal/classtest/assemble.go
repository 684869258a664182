package classtest

import (
	"cmp"
	"encoding/binary"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Class describes a class file for what no compiler writes. It has one
// method, static void m(int), with a stack of four.
type Class struct {
	Name, Super string
	Major       uint16
	// Locals is four by default.
	Locals   uint16
	Code     []byte
	Handlers []classfile.Handler
}

// Bytes returns the class file. What is left out is that of a valid class.
func (c Class) Bytes() []byte {
	out := []byte(classfile.Magic)
	u2 := func(values ...uint16) {
		for _, v := range values {
			out = binary.BigEndian.AppendUint16(out, v)
		}
	}
	const name, super, method, descriptor, code, nameClass, superClass = 1, 2, 3, 4, 5, 6, 7
	u2(0, cmp.Or(c.Major, 49), superClass+1)
	for _, text := range []string{cmp.Or(c.Name, "A"), cmp.Or(c.Super, "java/lang/Object"), "m", "(I)V", "Code"} {
		out = append(out, byte(classfile.TagUtf8))
		u2(uint16(len(text)))
		out = append(out, text...)
	}
	out = append(out, byte(classfile.TagClass), 0, name, byte(classfile.TagClass), 0, super)
	if c.Code == nil {
		c.Code = []byte{byte(classfile.Return)}
	}
	u2(0, nameClass, superClass, 0, 0, 1, uint16(classfile.Static), method, descriptor, 1, code)
	out = binary.BigEndian.AppendUint32(out, uint32(12+len(c.Code)+8*len(c.Handlers)))
	u2(4, cmp.Or(c.Locals, 4), 0, uint16(len(c.Code)))
	out = append(out, c.Code...)
	u2(uint16(len(c.Handlers)))
	for _, h := range c.Handlers {
		u2(h.Start, h.End, h.Target, h.Catches)
	}
	u2(0, 0)
	return out
}
