// Package build joins a profile to the scanned code, by class, method and
// bytecode index. A class whose methods, lengths or lines differ from those in
// the profile is stale, and is not joined.
package build

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
)

// A Build is the scanned code, held against what one profile says of it. It
// is complete once made, so that many goroutines can read it.
type Build struct {
	program *program.Program
	methods map[*model.Method]*body
	// stale has the classes that the profile knows from another build.
	stale map[string]bool
	// HasCode is set when the profile saw any of the application's own classes.
	HasCode bool
}

// A body is a method of the profile, as the scanned code has it.
type body struct {
	class *program.Type
	// method is nil when no one method with code fits.
	method *program.Method
	code   classfile.Code
	lines  classfile.Lines
}

// New holds a profile against the code, which may be nil.
func New(p *model.Profile, code *program.Program) *Build {
	b := &Build{program: code, methods: map[*model.Method]*body{}, stale: map[string]bool{}}
	if code == nil {
		return b
	}
	checked := map[*model.Stack]bool{}
	check := func(stack *model.Stack) {
		if !checked[stack] {
			checked[stack] = true
			for _, frame := range stack.Frames {
				b.check(frame.Site)
			}
		}
	}
	for _, samples := range p.Samples {
		for _, sample := range samples.Tallies {
			check(sample.Stack)
		}
	}
	for _, d := range p.JIT.Deoptimizations {
		check(d.Stack)
	}
	for _, call := range p.JIT.Calls {
		b.check(call.Site)
		b.check(model.Site{Method: call.Callee, BCI: model.NoBCI})
	}
	for method, length := range p.JIT.CodeBytes {
		if found := b.find(method); found != nil && found.method != nil && found.code.Length != length {
			b.stale[method.Class] = true
		}
	}
	return b
}

// check holds a site against the code: its index must be in the method, and on its line.
func (b *Build) check(site model.Site) {
	found, known := b.methods[site.Method]
	if !known {
		found = b.find(*site.Method)
		b.methods[site.Method] = found
	}
	if found == nil || found.method == nil || site.BCI == model.NoBCI || site.Method.Descriptor == "" {
		return
	}
	if int(site.BCI) >= found.code.Length || site.Line != 0 && len(found.lines) > 0 && !onLine(found.lines, site) {
		b.stale[site.Method.Class] = true
	}
}

// onLine allows for an index that has several entries, of which HotSpot takes the first.
func onLine(lines classfile.Lines, site model.Site) bool {
	return lines.At(int(site.BCI)) == int(site.Line) || slices.Contains(lines, classfile.Line{PC: uint16(site.BCI), Number: uint16(site.Line)})
}

func (b *Build) find(method model.Method) *body {
	class := b.program.Lookup(method.Class)
	if class == nil {
		return nil
	}
	b.HasCode = b.HasCode || class.Own()
	found := &body{class: class}
	fitting := slices.DeleteFunc(slices.Clone(class.Methods), func(m *program.Method) bool {
		return m.Name != method.Name || method.Descriptor != "" && m.Descriptor != method.Descriptor
	})
	// Agents add methods with a dollar sign in their names, and the JVM gives an
	// abstract class those of its interfaces.
	if len(fitting) == 0 && !strings.Contains(method.Name, "$") && !class.File.Access.Has(classfile.Abstract) {
		b.stale[method.Class] = true
	}
	if len(fitting) == 1 {
		if code, ok := fitting[0].Code(); ok {
			found.method, found.code, found.lines = fitting[0], code, code.Lines()
		}
	}
	return found
}

// current returns a method's body, unless the code lacks it or is of another build.
func (b *Build) current(method *model.Method) *body {
	if found := b.methods[method]; found != nil && found.method != nil && !b.stale[method.Class] {
		return found
	}
	return nil
}

// CodeBytes returns the length of a method's bytecode, if it is joined.
func (b *Build) CodeBytes(method *model.Method) (int, bool) {
	if found := b.current(method); found != nil {
		return found.code.Length, true
	}
	return 0, false
}

// Stale reports whether the profile knows a class from another build.
func (b *Build) Stale(class string) bool { return b.stale[class] }

// StaleClasses lists those classes.
func (b *Build) StaleClasses() []string { return slices.Sorted(maps.Keys(b.stale)) }

// WithLine gives a site the line that the code has for it: a compilation log
// has none, and a stack has the made-up lines of Kotlin's inline functions.
func (b *Build) WithLine(site model.Site) model.Site {
	if found := b.current(site.Method); found != nil && site.BCI != model.NoBCI {
		line, _ := found.method.Line(int(site.BCI))
		site.Line = cmp.Or(int32(line), site.Line)
	}
	return site
}

// instruction returns the instruction at a bytecode index of a method.
func (b *Build) instruction(method *model.Method, bci int32) (classfile.Instruction, bool) {
	if found := b.current(method); found != nil {
		for _, in := range found.code.AppendInstructions(nil) {
			if int32(in.PC) == bci {
				return in, true
			}
		}
	}
	return classfile.Instruction{}, false
}

// Entering moves a site back to its monitorenter: the interpreter steps past
// the instruction before it waits, so the stack names the block's first line.
func (b *Build) Entering(site model.Site) model.Site {
	if in, ok := b.instruction(site.Method, site.BCI-1); ok && in.Op == classfile.Monitorenter {
		site.BCI--
	}
	return site
}

// ClassAt returns the class that the instruction at a site names, or "".
func (b *Build) ClassAt(site model.Site) string {
	in, ok := b.instruction(site.Method, site.BCI)
	if !ok {
		return ""
	}
	switch pool := &b.current(site.Method).class.File.Pool; in.Op {
	case classfile.New, classfile.Checkcast, classfile.Instanceof, classfile.Anewarray:
		return model.ClassName(pool.Text(in.Index))
	case classfile.Getstatic, classfile.Putstatic, classfile.Invokestatic, classfile.Invokespecial, classfile.Invokevirtual:
		return model.ClassName(pool.Ref(in.Index).Owner)
	}
	return ""
}

// Locate returns where a site is. In a class of another build it gives no
// line, which would point into the wrong source.
func (b *Build) Locate(site model.Site, file string) report.Location {
	method := site.Method
	if method.Class == "" {
		return report.Location{Method: method.Name, File: file}
	}
	folder, simple := path.Split(strings.ReplaceAll(method.Class, ".", "/"))
	outer, _, _ := strings.Cut(simple, "$")
	at := report.Location{Class: method.Class, Method: method.Name, Descriptor: method.Descriptor, File: folder + outer + ".java"}
	if found := b.methods[method]; found != nil {
		at.File = found.class.SourcePath()
	}
	if b.stale[method.Class] {
		return at
	}
	if at.Line = int(b.WithLine(site).Line); site.BCI != model.NoBCI {
		at.BCI = new(int(site.BCI))
	}
	return at
}
