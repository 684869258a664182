package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type field struct {
	class *class
	*program.Field
}

var (
	fieldSubject  = fact.NewObject[*field]("field", "Each field that a class declares.")
	fieldType     = fact.NewObject[*field]("Field", "A field of a given class.")
	accessSubject = fact.NewObject[*site]("field_access", "Each read and each write of a field.")
	accessType    = fact.NewObject[*site]("Access", "A read or a write of a field.")
)

func (f *field) Subject() *fact.Object { return fieldSubject.Object }

// Location is where its class first assigns it, since a class file has no line
// for the declaration.
func (f *field) Location() report.Location {
	for _, write := range f.Writes() {
		if write.Method.Owner == f.Owner {
			return f.class.code.site(write).Location()
		}
	}
	return f.class.Location()
}

// typeOf gives a primitive a type that has only a name.
func (c *Code) typeOf(descriptor string) *class {
	if t := c.Program.TypeOf(descriptor); t != nil {
		return c.class(t)
	}
	return c.unknownType(classfile.JavaType(descriptor))
}

func (c *Code) unknownType(name string) *class {
	return c.class(&program.Type{Program: c.Program, Name: name})
}

func init() {
	fact.Define(fieldSubject, "field", fieldType, "The field.", self)
	defineContext(fieldSubject, func(f *field) *class { return f.class })

	fact.Key(fieldType, "name", "Its name.", func(f *field) string { return f.Name })
	fact.Define(fieldType, "class", classType, "The class that declares it.", func(f *field) *class { return f.class })
	fact.Define(fieldType, "type", classType, "Its declared type.", func(f *field) *class { return f.class.code.typeOf(f.Descriptor) })
	fact.Define(fieldType, "signature", fact.String, "Its generic type as the class file has it, as in `Ljava/util/List<Ljava/lang/Long;>;`; empty without type arguments.", (*field).Signature)
	defineFlags(fieldType, func(f *field, a classfile.Access) bool { return f.Access.Has(a) }, flag{"public", classfile.Public},
		flag{"private", classfile.Private}, flag{"static", classfile.Static}, flag{"final", classfile.Final}, flag{"volatile", classfile.Volatile})
	fact.Define(fieldType, "annotations", fact.List(fact.String), "The names of its annotations.", func(f *field) []string { return annotationNames(f.Attributes) })
	fact.Define(fieldType, "reads", fact.List(accessType), "Where the scanned code reads it.", func(f *field) []*site { return wrap(f.Reads(), f.class.code.site) })
	fact.Define(fieldType, "writes", fact.List(accessType), "Where the scanned code assigns it.", func(f *field) []*site { return wrap(f.Writes(), f.class.code.site) })

	defineSiteSubject(accessSubject, "access", accessType)
	fact.Key(accessType, "owner", "The class that the code names.", func(s *site) string { return s.Ref().Owner.Name })
	fact.Key(accessType, "name", "The field's name.", func(s *site) string { return s.Ref().Name })
	fact.Define(accessType, "is_write", fact.Bool, "Whether it assigns the field.", (*site).Writes)
	fact.Define(accessType, "is_static", fact.Bool, "Whether the field is static.", func(s *site) bool { return s.Op() == classfile.Getstatic || s.Op() == classfile.Putstatic })
	fact.Optional(accessType, "field", fieldType, "The field, if its class was given.", supplyClass, func(s *site) (*field, bool) { return s.code().fieldIfAny(s.Ref().Field) })
	fact.Define(accessType, "value", valueType, "What is read or written.", func(s *site) *value {
		if s.Writes() {
			return s.value(s.Written())
		}
		return s.value(s.Result())
	})
}

func (c *Code) fieldIfAny(f *program.Field) (*field, bool) {
	if f == nil {
		return nil, false
	}
	return c.field(f), true
}
