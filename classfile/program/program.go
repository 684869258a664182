// Package program analyses all classes together: the hierarchy, who calls whom,
// what runs once or in a loop, which classes reach a call, what class
// initialisers need, and how objects are laid out.
//
// It needs no JDK: the supertypes of common JDK classes are built in. Libraries
// add to the hierarchy, but their code is not read. Reflection, native code and
// dependency injection are invisible to it, so its answers are estimates for
// advice, and no basis for a transformation. Names are as Java spells them.
// A Program is safe for concurrent use; the costly analyses run when first asked.
package program

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/internal/parallel"
	"github.com/jvmadvise/jvmadvise/diag"
)

// A Program is a set of classes, linked to each other.
type Program struct {
	// Own are the classes that are not in libraries, in the order given.
	Own []*Type
	// Diagnostics tell of the methods and supertypes that made no sense.
	Diagnostics []diag.Diagnostic

	// known has the given classes, their supertypes and the built-in ones, and
	// mentioned those that only code names; both by internal name.
	known     map[string]*Type
	mentioned sync.Map
	object    *Type
	selectors map[signature]selector

	// lambdas has the class of each lambda expression.
	lambdas map[Site]*Type
	// censuses holds the latest census for each censusKey.
	censuses sync.Map

	// mainPurpose is the one that most own classes have by their names.
	mainPurpose Purpose

	indexed, timed, initialised, traced, surveyed sync.Once
}

// New links classes of distinct names. It fails only when ctx ends.
func New(ctx context.Context, classes []classpath.Class) (*Program, error) {
	p := &Program{known: make(map[string]*Type, len(classes)), selectors: map[signature]selector{}}
	p.object = p.declare("java/lang/Object")
	given := make([]*Type, len(classes))
	for i := range classes {
		given[i] = p.declare(classes[i].Name)
		given[i].File = &classes[i]
		if !classes[i].Library {
			p.Own = append(p.Own, given[i])
		}
	}
	p.buildHierarchy(given)
	parallel.For(ctx, len(given), func(i int) { given[i].declareMembers() })
	for _, t := range given {
		t.numberMethods()
	}
	problems := make([][]diag.Diagnostic, len(p.Own))
	parallel.For(ctx, len(p.Own), func(i int) { problems[i] = p.Own[i].link() })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p.Diagnostics = append(p.Diagnostics, slices.Concat(problems...)...)
	for _, t := range p.known {
		t.endLinking()
	}
	for _, t := range p.mentioned.Range {
		t.(*Type).endLinking()
	}
	return p, nil
}

// Prepare runs the analyses of the whole program side by side. That is quicker
// than waiting for each when it is first asked for.
func (p *Program) Prepare() {
	p.index()
	parallel.Do(p.traceTypes, p.time, p.orderInitialisers)
}

func (p *Program) declare(internalName string) *Type {
	if p.known[internalName] == nil {
		p.known[internalName] = p.newType(internalName)
	}
	return p.known[internalName]
}

// Lookup returns the given class with a binary name, or nil.
func (p *Program) Lookup(name string) *Type {
	if t := p.known[classfile.InternalName(name)]; t != nil && t.File != nil {
		return t
	}
	return nil
}

// typeNamed returns the type that a Class constant names.
func (p *Program) typeNamed(internalName string) *Type {
	if t := p.known[internalName]; t != nil {
		return t
	}
	t, ok := p.mentioned.Load(internalName)
	if !ok {
		fresh := p.newType(internalName)
		fresh.Super, fresh.Ancestors = p.object, []*Type{fresh, p.object}
		t, _ = p.mentioned.LoadOrStore(internalName, fresh)
	}
	return t.(*Type)
}

// TypeOf returns the class or array type of a field descriptor; nil for a primitive.
func (p *Program) TypeOf(descriptor string) *Type {
	if name := classfile.ClassOf(descriptor); name != "" {
		return p.typeNamed(name)
	}
	return nil
}

// eachMethod visits the methods whose code was analysed, in a fixed order.
func (p *Program) eachMethod(visit func(*Method)) {
	for _, t := range p.Own {
		for _, m := range t.Methods {
			if m.Graph != nil {
				visit(m)
			}
		}
	}
}

// eachClass visits the own classes in parallel.
func (p *Program) eachClass(visit func(*Type)) {
	parallel.For(context.Background(), len(p.Own), func(i int) { visit(p.Own[i]) })
}

func (t *Type) diagnostic(skipped int, format string, args ...any) diag.Diagnostic {
	return diag.Diagnostic{File: t.File.Origin, Message: fmt.Sprintf(format, args...), Skipped: skipped}
}
