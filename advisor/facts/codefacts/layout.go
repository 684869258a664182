package codefacts

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var layoutType = fact.NewObject[program.Layout]("Layout", "The bytes of one instance in 64-bit HotSpot, for the JDK advised for, or else the newest.")

func init() {
	layout := func(name, doc string, m program.Machine) {
		fact.Optional(classType, name, layoutType, doc, "add the libraries that hold its superclasses with --classpath", func(c *class) (program.Layout, bool) {
			machine := m
			machine.JDK = cmp.Or(m.JDK, c.code.Scan.JDK, classfile.NewestRelease)
			return c.Layout(machine)
		})
	}
	layout("layout", "Its instances by default, with compressed references. Unknown if a superclass was not given.", program.Machine{})
	layout("wide_layout", "The same without compressed references: with ZGC, or a heap of 32 GiB or more.", program.Machine{WideReferences: true})
	layout("compact_layout", "The same with `-XX:+UseCompactObjectHeaders`.", program.Machine{JDK: classfile.NewestRelease, CompactHeaders: true})

	fact.Define(layoutType, "size", fact.Int, "All of them.", func(l program.Layout) int { return l.Size })
	fact.Define(layoutType, "header", fact.Int, "Those of the header.", func(l program.Layout) int { return l.Header })
	fact.Define(layoutType, "fields", fact.Int, "Those of the fields, inherited ones included.", func(l program.Layout) int { return l.Fields })
	fact.Define(layoutType, "padding", fact.Int, "Those that alignment leaves unused.", program.Layout.Padding)
}
