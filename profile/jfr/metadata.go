package jfr

import (
	"errors"
	"strconv"
)

// maxNesting bounds how deep metadata elements, and values within values, go.
// The JDK's go five deep.
const maxNesting = 16

// A class is a type of event or value, as the chunk's metadata declares it.
type class struct {
	name   string
	fields []field
	layout layout
	// plain is set when it has fields, and each is one compressed integer.
	plain bool
	// pool finds the class's constants in the chunk, by their id.
	pool map[int64]int

	// For a class of events: how many the chunk has, and what takes them.
	events int64
	tally  *tally
	handle func(record)
}

// index returns the position of a field, or -1.
func (c *class) index(name string) int {
	for i := range c.fields {
		if c.fields[i].name == name {
			return i
		}
	}
	return -1
}

type field struct {
	name   string
	class  *class
	pooled bool
	array  bool
	// layout is how one value or element is written.
	layout layout
}

// A layout is a way to write a value.
type layout uint8

const (
	asStruct layout = iota
	asVarint
	asByte
	asFloat
	asDouble
	asString
)

var layouts = map[string]layout{
	"long": asVarint, "int": asVarint, "short": asVarint, "char": asVarint, "byte": asByte, "boolean": asByte,
	"float": asFloat, "double": asDouble, "java.lang.String": asString,
}

// An element is a node of the tree that metadata is written as.
type element struct {
	name                                      string
	label, id, class, constantPool, dimension string
	children                                  []element
}

var errMetadata = errors.New("its event definitions are damaged")

// readMetadata reads the body of a metadata event, and returns the classes by id.
func readMetadata(c *cursor) (map[int64]*class, error) {
	c.varint() // start time
	c.varint() // duration
	c.varint() // id
	var names []string
	for n := c.count(); n > 0 && !c.bad; n-- {
		names = append(names, c.text())
	}
	root := readElement(c, names, 0)
	if c.bad {
		return nil, errMetadata
	}
	for _, child := range root.children {
		if child.name == "metadata" {
			return declare(child.children)
		}
	}
	return nil, errMetadata
}

func readElement(c *cursor, names []string, depth int) (e element) {
	name := func() string {
		if i := c.varint(); i >= 0 && i < int64(len(names)) && depth <= maxNesting {
			return names[i]
		}
		c.fail()
		return ""
	}
	e.name = name()
	for n := c.count(); n > 0 && !c.bad; n-- {
		switch key, value := name(), name(); key {
		case "name":
			e.label = value
		case "id":
			e.id = value
		case "class":
			e.class = value
		case "constantPool":
			e.constantPool = value
		case "dimension":
			e.dimension = value
		}
	}
	for n := c.count(); n > 0 && !c.bad; n-- {
		if child := readElement(c, names, depth+1); child.name != "annotation" {
			e.children = append(e.children, child)
		}
	}
	return e
}

func declare(declarations []element) (map[int64]*class, error) {
	number := func(text string) int64 {
		n, _ := strconv.ParseInt(text, 10, 64)
		return n
	}
	classes := map[int64]*class{}
	for _, e := range declarations {
		classes[number(e.id)] = &class{name: e.label, layout: layouts[e.label]}
	}
	for _, e := range declarations {
		owner := classes[number(e.id)]
		for _, child := range e.children {
			if child.name != "field" {
				continue
			}
			f := field{name: child.label, class: classes[number(child.class)], pooled: child.constantPool == "true", array: child.dimension == "1"}
			if f.class == nil {
				return nil, errMetadata
			}
			if f.layout = f.class.layout; f.pooled {
				f.layout = asVarint
			}
			owner.plain = (owner.plain || len(owner.fields) == 0) && f.layout == asVarint && !f.array
			owner.fields = append(owner.fields, f)
		}
	}
	return classes, nil
}
