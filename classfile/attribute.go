package classfile

// Attributes is the undecoded attribute table of a class, a member or code.
type Attributes struct {
	pool *ConstantPool
	// start is the offset of the table, whose bounds have been checked.
	start int
}

func readAttributes(c *cursor, pool *ConstantPool) Attributes {
	start := c.at
	for range c.count(6) {
		c.u2()
		c.take(int(c.u4()))
	}
	return Attributes{pool, start}
}

// each visits the attributes of a name, with a cursor that ends where they do.
func (a Attributes) each(name string, visit func(c cursor)) {
	data, at := a.pool.data, a.start+2
	for range u2(data, a.start) {
		end := at + 6 + int(u4(data, at+2))
		if a.pool.raw(u2(data, at)) == name {
			visit(cursor{data: data[:end], at: at + 6})
		}
		at = end
	}
}

// find returns a cursor over an attribute. That of a missing one reads as zeros.
func (a Attributes) find(name string) (found cursor) {
	found.err = errAbsent
	a.each(name, func(c cursor) { found = c })
	return found
}

var errAbsent = &FormatError{Problem: "no such attribute"}

func (a Attributes) index(name string) uint16 {
	c := a.find(name)
	return c.u2()
}

func (a Attributes) classes(name string) []string {
	c := a.find(name)
	return a.pool.classNames(&c)
}

// HasAttribute reports whether an attribute, such as "Deprecated", is present.
func (a Attributes) HasAttribute(name string) bool { return a.find(name).err == nil }

// Signature returns the generic signature (JVMS 4.7.9), or "".
func (a Attributes) Signature() string { return a.pool.Utf8(a.index("Signature")) }

// ConstantValue returns the pool index of a constant field's value, or 0.
func (m *Member) ConstantValue() uint16 { return m.index("ConstantValue") }

// Exceptions returns the classes in a method's throws clause.
func (m *Member) Exceptions() []string { return m.classes("Exceptions") }

// SourceFile returns the name of the source file, without a folder, or "".
func (c *Class) SourceFile() string { return c.Pool.Utf8(c.index("SourceFile")) }

// SourceDebugExtension returns the source map (JSR 45) of code that was
// inlined or translated, as by Kotlin or JSP, or "".
func (c *Class) SourceDebugExtension() string {
	body := c.find("SourceDebugExtension")
	return decodeModifiedUTF8(body.data[body.at:])
}

// NestHost returns the class whose nest this one is in, or "".
func (c *Class) NestHost() string { return c.Pool.Text(c.index("NestHost")) }

// NestMembers returns the other classes of the nest that this one hosts.
func (c *Class) NestMembers() []string { return c.classes("NestMembers") }

// PermittedSubclasses returns the subclasses of a sealed class.
func (c *Class) PermittedSubclasses() []string { return c.classes("PermittedSubclasses") }

// RecordComponents returns the components of a record. They have no flags.
func (c *Class) RecordComponents() []Member {
	body := c.find("Record")
	return readTable(&body, 6, func() Member {
		return Member{Name: c.Pool.Utf8(body.u2()), Descriptor: c.Pool.Utf8(body.u2()), Attributes: readAttributes(&body, &c.Pool)}
	})
}

// EnclosingMethod returns where a local or anonymous class is declared. The
// method's name is empty for one in an initialiser.
func (c *Class) EnclosingMethod() Ref {
	body, p := c.find("EnclosingMethod"), &c.Pool
	owner, method := body.u2(), body.u2()
	return Ref{p.Text(owner), p.Utf8(p.item(method, 1<<TagNameAndType, 0)), p.Utf8(p.item(method, 1<<TagNameAndType, 2))}
}

// An InnerClass is a nested class as its source declares it. Outer is empty
// for a local or anonymous class, and SimpleName for an anonymous one.
type InnerClass struct {
	Outer, SimpleName string
	Access            Access
}

// Nested returns how the class is declared, unless it is a top-level one.
func (c *Class) Nested() (InnerClass, bool) {
	body := c.find("InnerClasses")
	for range body.count(8) {
		entry := body.take(8)
		if c.Pool.Text(u2(entry, 0)) == c.Name {
			return InnerClass{c.Pool.Text(u2(entry, 2)), c.Pool.Utf8(u2(entry, 4)), Access(u2(entry, 6))}, true
		}
	}
	return InnerClass{}, false
}

// A Bootstrap links a dynamic call site or constant. Both fields hold pool indexes.
type Bootstrap struct {
	Handle    uint16
	Arguments []uint16
}

// Bootstraps returns the bootstrap methods, which BootstrapIndex points into.
func (c *Class) Bootstraps() []Bootstrap {
	body := c.find("BootstrapMethods")
	return readTable(&body, 4, func() Bootstrap { return Bootstrap{body.u2(), readTable(&body, 2, body.u2)} })
}

// BootstrapIndex returns which bootstrap method links a Dynamic or InvokeDynamic.
func (p *ConstantPool) BootstrapIndex(i uint16) int {
	return int(p.item(i, 1<<TagDynamic|1<<TagInvokeDynamic, 0))
}
