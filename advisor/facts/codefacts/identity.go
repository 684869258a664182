package codefacts

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
)

// serialNumbers are those that compilers give to anonymous and local classes,
// lambdas and accessors. Adding one renumbers the rest. javac also names a
// serializable lambda by a hash.
var serialNumbers = regexp.MustCompile(`\$([0-9a-f]{6,8}\b|[0-9]+)`)

func unnumbered(name string) string {
	if !strings.Contains(name, "$") {
		return name
	}
	return serialNumbers.ReplaceAllLiteralString(name, "$")
}

func (c *class) Identity() string { return unnumbered(c.Name) }
func (f *field) Identity() string { return f.class.Identity() + "." + f.Name }

// Identity leaves out the descriptor of a lambda, which lists what it captures.
func (m *method) Identity() string {
	if m.Lambda() {
		return m.class.Identity() + "." + unnumbered(m.Name)
	}
	return m.class.Identity() + "." + unnumbered(m.Name+m.Descriptor)
}

func (s *site) Identity() string {
	switch ref := s.Ref(); {
	case s.subject == loopSubject.Object:
	case ref != nil:
		return s.method.Identity() + " " + unnumbered(ref.Owner.Name+"."+ref.Name)
	case s.Op().Kind() == classfile.Allocate:
		return s.method.Identity() + " " + unnumbered(s.Result().Type().Name)
	}
	return s.method.Identity()
}

// maxEnclosing bounds the walk outwards, which a damaged class could make circular.
const maxEnclosing = 32

func (c *class) AnnotationValues(name string) []string {
	return annotationValues(name, enclosing(c.Type, nil))
}

func (f *field) AnnotationValues(name string) []string {
	return annotationValues(name, append(enclosing(f.Owner, nil), f.Attributes))
}

func (m *method) AnnotationValues(name string) []string {
	return annotationValues(name, enclosing(m.Owner, m.Method))
}

// AnnotationValues takes a field's initialiser to be part of the field.
func (s *site) AnnotationValues(name string) []string {
	values := s.method.AnnotationValues(name)
	for _, use := range s.graph().Uses(s.Result().ID) {
		if user := s.Method.At(use.Node); user.Writes() && user.Ref().Field != nil {
			values = append(values, annotationValues(name, []classfile.Attributes{user.Ref().Field.Attributes})...)
		}
	}
	return values
}

// enclosing lists the declarations around code in the source, from m, which
// may be nil, outwards: also the method that holds a lambda or a local class.
func enclosing(t *program.Type, m *program.Method) (all []classfile.Attributes) {
	for t != nil && t.File != nil && len(all) < maxEnclosing {
		if m == nil {
			all = append(all, t.File.Attributes)
			t, m = t.Outer()
		} else if all = append(all, m.Attributes); m.Lambda() && m.Closure() != nil {
			m = m.Closure().Method
		} else {
			m = nil
		}
	}
	return all
}

func annotationValues(name string, declarations []classfile.Attributes) (values []string) {
	for _, declaration := range declarations {
		for _, annotation := range declaration.Annotations() {
			i := slices.IndexFunc(annotation.Elements, func(e classfile.Element) bool { return e.Name == "value" })
			if i < 0 || annotation.SimpleName() != name {
				continue
			}
			for _, e := range append(annotation.Elements[i].Array, annotation.Elements[i]) {
				if e.Tag == 's' {
					values = append(values, e.Text())
				}
			}
		}
	}
	return values
}

func annotationNames(a classfile.Attributes) []string {
	return wrap(a.Annotations(), func(a classfile.Annotation) string { return classfile.JavaType(a.Type) })
}
