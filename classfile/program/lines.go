package program

import (
	"cmp"
	"path"
	"strconv"
	"strings"
)

// SourcePath returns the folder of the class's package and the name of its
// source file. Without debug information the name is guessed from the class's.
func (t *Type) SourcePath() string {
	name := t.File.SourceFile()
	if name == "" {
		outer, _, _ := strings.Cut(t.SimpleName(), "$")
		name = outer + ".java"
	}
	return path.Join(path.Dir(t.internalName), name[strings.LastIndexAny(name, `/\`)+1:])
}

// Line returns the source line of a bytecode index, or 0. For the code of a
// Kotlin inline function it is the line of the call, and inlined is set.
func (m *Method) Line(pc int) (line int, inlined bool) {
	code, ok := m.Code()
	if !ok {
		return 0, false
	}
	line = code.Lines().At(pc)
	if call, ok := inlinedAt(m.Owner.File.SourceDebugExtension(), line); ok {
		return call, true
	}
	return line, false
}

// FirstLine returns the lowest source line of the method, or 0.
func (m *Method) FirstLine() (first int) {
	if code, ok := m.Code(); ok {
		for _, line := range code.Lines() {
			if n := int(line.Number); n > 0 && (first == 0 || n < first) {
				first = n
			}
		}
	}
	return first
}

// inlinedAt reads the KotlinDebug stratum of a source map (JSR 45). It maps the
// made-up lines of inlined code to the call, as "call#file:first,count", or
// from older compilers as "call#file,count:first".
func inlinedAt(sourceMap string, line int) (call int, ok bool) {
	_, stratum, _ := strings.Cut(sourceMap, "*S KotlinDebug\n")
	_, entries, _ := strings.Cut(stratum, "*L\n")
	for entry := range strings.FieldsSeq(entries) {
		in, out, _ := strings.Cut(entry, ":")
		call, repeat := lineRange(in)
		first, count := lineRange(out)
		if call > 0 && first <= line && line < first+repeat*count {
			return call, true
		}
	}
	return 0, false
}

// lineRange reads "line#file,count", of which only the line is required.
func lineRange(text string) (line, count int) {
	start, length, _ := strings.Cut(text, ",")
	start, _, _ = strings.Cut(start, "#")
	line, _ = strconv.Atoi(start)
	count, _ = strconv.Atoi(cmp.Or(length, "1"))
	return line, count
}
