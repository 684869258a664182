// Package stacks reads stack samples as text: the collapsed stacks of
// async-profiler and of perf's stackcollapse scripts, and the output of
// `perf script` with the JVM's perf map.
//
// Neither gives a bytecode index, so these samples join code by method.
// Collapsed stacks do not say what was sampled: those that end in class names
// are taken as allocations, and all others as CPU time, wall-clock ones too.
package stacks

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// SniffCollapsed reports whether a file that begins with head holds collapsed stacks.
func SniffCollapsed(head []byte) bool {
	// The last line may be cut by the end of head.
	if end := bytes.LastIndexByte(head, '\n'); end > 0 {
		head = head[:end]
	}
	deep := false
	for line := range lines.Head(head) {
		stack, _, ok := splitCount(line)
		if !ok {
			return false
		}
		deep = deep || bytes.IndexByte(stack, ';') > 0 && !bytes.Contains(stack, []byte("; "))
	}
	return deep
}

// maxCountBits keeps the sum of a file's counts from overflowing.
const maxCountBits = 48

func splitCount(line []byte) (stack []byte, count int64, ok bool) {
	space := bytes.LastIndexByte(line, ' ')
	if space <= 0 {
		return nil, 0, false
	}
	n, err := strconv.ParseUint(string(line[space+1:]), 10, maxCountBits)
	return line[:space], int64(n), err == nil
}

// ReadCollapsed reads lines of the form "outer;inner;innermost count".
func ReadCollapsed(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	var (
		table         symbols
		samples       []model.Sample
		typed, arrays int
	)
	file := lines.New(name, from)
	for line := range file.All() {
		stack, count, ok := splitCount(line)
		if !ok {
			if len(line) > 0 {
				file.Skip()
			}
			continue
		}
		sample := model.Sample{Stack: &model.Stack{}, Count: count, Weight: count}
		names := bytes.Split(stack, []byte(";"))
		if sample.Class = sampledClass(string(names[len(names)-1])); sample.Class != "" {
			names = names[:len(names)-1]
			typed++
			arrays += strings.Count(sample.Class, "[]")
		}
		for _, name := range slices.Backward(names) {
			// With threads, async-profiler begins a stack with the thread's name, which is the application's text.
			if !bytes.Contains(name, []byte("tid=")) {
				sample.Stack.Frames = append(sample.Stack.Frames, table.frame(name))
			}
		}
		samples = append(samples, sample)
	}
	p := &model.Profile{Files: []string{name}}
	switch {
	case 2*typed <= len(samples):
		p.Samples[model.CPU] = model.Samples{Tallies: samples, Sampler: model.Collapsed}
	case arrays > 0:
		p.Samples[model.Allocation] = model.Samples{Tallies: samples, Sampler: model.Collapsed}
	default:
		return nil, nil, errors.New("cannot tell whether these stacks are of locks or of allocations; record them with -o jfr")
	}
	return p, file.Diagnostics("a collapsed stack"), nil
}

// sampledClass returns the class that async-profiler puts, with a mark, at the
// end of a stack of allocation or locking. It is empty for a method or a symbol.
func sampledClass(leaf string) string {
	name, kind := cutMark(leaf)
	simple := name[strings.LastIndexByte(name, '.')+1:]
	named := simple != "" && simple != name && unicode.IsUpper(rune(simple[0])) && !strings.ContainsAny(name, "/:(")
	if (kind == model.Inlined || kind == model.Kernel) && (named || strings.HasSuffix(name, "[]")) {
		return name
	}
	return ""
}
