package codefacts

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type class struct {
	code *Code
	*program.Type
}

var (
	classSubject = fact.NewObject[*class]("class", "Each class and interface.")
	classType    = fact.NewObject[*class]("Class", "A class, an interface or an array type. Of one that was not scanned, only the name and some supertypes are known.")
)

func (c *class) Subject() *fact.Object { return classSubject.Object }

// Location is the first line with code, since a class file has none for the declaration.
func (c *class) Location() report.Location {
	if c.File == nil {
		return report.Location{Class: c.Name}
	}
	at := c.place()
	for _, m := range c.Methods {
		if line := m.FirstLine(); line > 0 && (at.Line == 0 || line < at.Line) {
			at.Line = line
		}
	}
	return at
}

func (c *class) place() report.Location {
	return report.Location{Class: c.Name, File: c.SourcePath(), Origin: c.File.Origin}
}

// defineContext adds the variables that every subject has.
func defineContext[T any](subject fact.Type[T], classOf func(T) *class) {
	fact.Define(subject, "class", classType, "The class.", classOf)
	fact.Define(subject, "scan", facts.ScanType, "The scan.", func(item T) *facts.Scan { return classOf(item).code.Scan })
}

// A flag is a fact that an access flag gives.
type flag struct {
	name   string
	access classfile.Access
}

func defineFlags[T any](owner fact.Type[T], has func(T, classfile.Access) bool, flags ...flag) {
	for _, f := range flags {
		fact.Define(owner, "is_"+f.name, fact.Bool, "Whether it is declared `"+f.name+"`.", func(v T) bool { return has(v, f.access) })
	}
}

func typeName(t *program.Type) string { return t.Name }

func init() {
	defineContext(classSubject, self)

	fact.Key(classType, "name", "The binary name, as in `com.acme.Book$Page` or `byte[]`.", func(c *class) string { return c.Name })
	fact.Define(classType, "simple_name", fact.String, "The name without its package.", (*class).SimpleName)
	fact.Key(classType, "package_name", "The name of its package.", (*class).Package)
	fact.Key(classType, "superclass", "The name of the class that it extends.", func(c *class) string {
		if c.Super == nil {
			return ""
		}
		return c.Super.Name
	})
	fact.Define(classType, "supertypes", fact.List(fact.String), "Its own name, and those of all that it is known to extend or implement.",
		func(c *class) []string { return wrap(c.Ancestors, typeName) })
	fact.Define(classType, "scanned", fact.Bool, "Whether it is in the scanned code, and not in a library or the JDK.", (*class).Own)
	defineFlags(classType, (*class).Has, flag{"public", classfile.Public}, flag{"final", classfile.Final},
		flag{"abstract", classfile.Abstract}, flag{"interface", classfile.Interface})
	fact.Key(classType, "kind", "`class`, `interface`, `enum`, `record` or `array`; empty for a class that was not given.", (*class).kind)
	fact.Define(classType, "is_local", fact.Bool, "Whether it is anonymous or declared in a method.", (*class).Local)
	fact.Optional(classType, "release", fact.Int, "The oldest Java release that can load it.", supplyClass, func(c *class) (int, bool) {
		if c.File == nil {
			return 0, false
		}
		return c.File.Release(), true
	})
	fact.Define(classType, "annotations", fact.List(fact.String), "The names of its annotations.", func(c *class) []string {
		if c.File == nil {
			return nil
		}
		return annotationNames(c.File.Attributes)
	})
	fact.Define(classType, "fields", fact.List(fieldType), "The fields that it declares.", func(c *class) []*field { return wrap(c.Fields, c.code.field) })
	fact.Define(classType, "methods", fact.List(methodType), "The methods that it declares.", func(c *class) []*method { return wrap(c.Methods, c.code.method) })
	fact.Define(classType, "implementations", fact.Int, "How many given classes are of this type and not abstract.", func(c *class) int { return len(c.Concrete) })
	fact.Define(classType, "enum_constants", fact.Int, "How many constants it has, if it is an enum.", func(c *class) int {
		return len(slices.DeleteFunc(slices.Clone(c.Fields), func(f *program.Field) bool { return !f.Access.Has(classfile.Enum) }))
	})
	fact.Define(classType, "allocations", fact.List(allocationType), "Where the scanned code makes an instance of it.",
		func(c *class) []*site { return wrap(c.Allocations(), c.code.site) })
}

const supplyClass = "add the class's library with --classpath"

func (c *class) kind() string {
	switch {
	case c.Element() != "":
		return "array"
	case c.File == nil:
		return ""
	case c.Has(classfile.Interface):
		return "interface"
	case c.File.Super == "java/lang/Enum":
		return "enum"
	case c.File.Super == "java/lang/Record":
		return "record"
	}
	return "class"
}
