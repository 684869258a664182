// Package classfile reads Java class files, as chapter 4 of the Java Virtual
// Machine Specification (JVMS) defines them, from version 45 on.
//
// Parse checks the structure of a class and of its instructions, but decodes
// only names; constants, code and attributes are decoded when asked for. It is
// no verifier, and ignores stack maps, type annotations and module attributes.
// A damaged optional attribute reads as far as it goes. Names are in the
// internal form, "java/lang/String". A Class is safe for concurrent use.
package classfile

import "errors"

// The class file versions that this package was written for: Java 1.1 to 25.
// A newer class is read all the same.
const (
	OldestMajor   = 45
	NewestMajor   = NewestRelease + majorOffset
	NewestRelease = 25
	majorOffset   = 44
)

// Magic starts every class file.
const Magic = "\xca\xfe\xba\xbe"

// ErrNotClass is the error for data that does not start with Magic.
var ErrNotClass = errors.New("not a class file: it does not start with CAFEBABE")

// Access holds the flags of a class, a field or a method.
type Access uint16

// The access flags. Some bits mean one thing on a field and another on a method.
const (
	Public       Access = 0x0001
	Private      Access = 0x0002
	Protected    Access = 0x0004
	Static       Access = 0x0008
	Final        Access = 0x0010
	Synchronized Access = 0x0020
	Volatile     Access = 0x0040
	Bridge       Access = 0x0040
	Transient    Access = 0x0080
	Varargs      Access = 0x0080
	Native       Access = 0x0100
	Interface    Access = 0x0200
	Abstract     Access = 0x0400
	Synthetic    Access = 0x1000
	Enum         Access = 0x4000
	Module       Access = 0x8000
)

// Has reports whether any of flags is set.
func (a Access) Has(flags Access) bool { return a&flags != 0 }

// A Class is one parsed class file.
type Class struct {
	Major, Minor uint16
	Pool         ConstantPool
	Access       Access
	// Super is empty for java/lang/Object and for a module descriptor.
	Name, Super string
	Interfaces  []string
	Fields      []Member
	Methods     []Member
	Attributes
}

// Release is the oldest Java release that loads the class.
func (c *Class) Release() int { return int(c.Major) - majorOffset }

// Bytes returns a copy of the class file.
func (c *Class) Bytes() []byte { return []byte(c.Pool.data) }

// Equal reports whether two classes were parsed from the same bytes.
func (c *Class) Equal(other *Class) bool { return c.Pool.data == other.Pool.data }

// A Member is a field or a method.
type Member struct {
	Access           Access
	Name, Descriptor string
	Attributes
}

// Parse reads a class file. It keeps a copy of data.
func Parse(data []byte) (*Class, error) {
	c := &cursor{data: string(data)}
	if c.take(len(Magic)) != Magic {
		return nil, ErrNotClass
	}
	class := &Class{Minor: c.u2(), Major: c.u2()}
	if class.Major < OldestMajor {
		c.fail("version %d is older than any Java release", class.Major)
	}
	class.Pool = readPool(c)
	pool := &class.Pool
	class.Access = Access(c.u2())
	class.Name = pool.className(c, c.u2())
	if super := c.u2(); super != 0 {
		class.Super = pool.className(c, super)
	}
	class.Interfaces = pool.classNames(c)
	class.Fields = readMembers(c, pool, validFieldDescriptor)
	class.Methods = readMembers(c, pool, validMethodDescriptor)
	class.Attributes = readAttributes(c, pool)
	if c.left() > 0 {
		c.fail("%d bytes follow the end of the class", c.left())
	}
	if c.err != nil {
		return nil, c.err
	}
	if err := class.checkCode(); err != nil {
		return nil, err
	}
	return class, nil
}

func (p *ConstantPool) className(c *cursor, i uint16) string {
	name := p.Text(i)
	if p.Tag(i) != TagClass || name == "" {
		c.fail("constant pool entry %d is not a class", i)
	}
	return name
}

func (p *ConstantPool) classNames(c *cursor) []string {
	return readTable(c, 2, func() string { return p.className(c, c.u2()) })
}

func readMembers(c *cursor, pool *ConstantPool, valid func(descriptor string) bool) []Member {
	return readTable(c, 8, func() Member {
		m := Member{Access: Access(c.u2()), Name: pool.Utf8(c.u2()), Descriptor: pool.Utf8(c.u2())}
		if m.Name == "" || !valid(m.Descriptor) {
			c.fail("a field or method has no valid name and descriptor")
		}
		m.Attributes = readAttributes(c, pool)
		return m
	})
}

// readTable reads a count and that many entries of at least size bytes each.
func readTable[T any](c *cursor, size int, read func() T) []T {
	entries := make([]T, c.count(size))
	for i := range entries {
		if entries[i] = read(); c.err != nil {
			return entries[:i]
		}
	}
	return entries
}
