package stacks

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// SniffScript reports whether a file that begins with head is the output of `perf script`.
func SniffScript(head []byte) bool {
	heading := false
	for line := range lines.Head(head) {
		if _, _, _, ok := splitFrame(line); ok && heading && line[0] == '\t' {
			return true
		}
		if heading {
			return false
		}
		if heading = line[0] != '#'; heading && !bytes.Contains(line, []byte(": ")) {
			return false
		}
	}
	return false
}

// splitFrame splits "\t7f3a1c0 symbol+0x1c (/usr/lib/libjvm.so)".
func splitFrame(line []byte) (address uint64, symbol, object []byte, ok bool) {
	digits, rest, _ := bytes.Cut(bytes.TrimLeft(line, " \t"), []byte(" "))
	address, err := strconv.ParseUint(string(digits), 16, 64)
	open := bytes.LastIndex(rest, []byte(" ("))
	if err != nil || open < 0 || !bytes.HasSuffix(rest, []byte(")")) {
		return 0, nil, nil, false
	}
	symbol, object = rest[:open], rest[open+2:len(rest)-1]
	if offset := bytes.LastIndex(symbol, []byte("+0x")); offset > 0 {
		symbol = symbol[:offset]
	}
	return address, symbol, object, true
}

// ReadScript reads the output of `perf script` for a recording made with -g.
// Java frames that perf could not name are looked up in perfMaps.
func ReadScript(name string, from io.Reader, perfMaps ...Map) (*model.Profile, []diag.Diagnostic, error) {
	r := scriptReader{perfMaps: perfMaps, index: map[string]int{}}
	file := lines.New(name, from)
	for line := range file.All() {
		if len(line) == 0 || line[0] != '\t' {
			r.endSample()
			r.heading(line)
		} else if address, symbol, object, ok := splitFrame(line); ok {
			r.frame(address, symbol, object)
		} else {
			file.Skip()
		}
	}
	// A stack that the file ends in may lack its outer frames, and is left out.
	diagnostics := file.Diagnostics("a frame of perf script")
	if r.others > 0 {
		diagnostics = append(diagnostics, diag.Diagnostic{File: name, Message: "only the samples of the first event in the file were used", Skipped: r.others})
	}
	p := &model.Profile{Files: []string{name}, Process: model.Process{PID: r.pid}}
	p.Samples[model.CPU] = model.Samples{Tallies: r.samples, Sampler: model.Perf}
	return p, diagnostics, nil
}

type scriptReader struct {
	symbols
	perfMaps []Map
	pid      int64
	// event is the first perf event, and others counts the samples of any other.
	event    string
	others   int
	skipping bool

	// The open sample's frames, and their names joined, as its key in index.
	stack   []model.Frame
	key     []byte
	index   map[string]int
	samples []model.Sample
}

// heading reads "java 4211 5310.1024:  250000 cpu-clock:pppH:".
func (r *scriptReader) heading(line []byte) {
	fields := bytes.Fields(line)
	if len(fields) == 0 || line[0] == '#' {
		return
	}
	event := string(fields[len(fields)-1])
	r.event = cmp.Or(r.event, event)
	if r.skipping = event != r.event && strings.HasSuffix(event, ":") && !strings.Contains(event, "."); r.skipping {
		r.others++
	}
}

// kernelBase is where the kernel's addresses begin on 64-bit Linux.
const kernelBase = 0xffff << 48

func (r *scriptReader) frame(address uint64, symbol, object []byte) {
	if _, pid, mapped := bytes.Cut(object, []byte("/perf-")); mapped {
		r.pid, _ = strconv.ParseInt(string(bytes.TrimSuffix(pid, []byte(".map"))), 10, 64)
	}
	if string(symbol) == "[unknown]" {
		if name := lookUp(r.perfMaps, address); name != "" {
			symbol = []byte(name)
		} else if string(object) == "[unknown]" { // not code: perf took something else for a frame pointer
			return
		} else if bytes.Contains(object, []byte(".so")) { // a library without symbols
			symbol = object
		}
	}
	// perf-map-agent lists what was inlined at an address as "outer->inner".
	for i, name := range slices.Backward(bytes.Split(symbol, []byte("->"))) {
		start := len(r.key)
		switch r.key = append(r.key, name...); {
		case address >= kernelBase:
			r.key = append(r.key, "_[k]"...)
		case i > 0:
			r.key = append(r.key, "_[i]"...)
		}
		r.stack = append(r.stack, r.symbols.frame(r.key[start:]))
		r.key = append(r.key, '\n')
	}
}

func (r *scriptReader) endSample() {
	if len(r.stack) > 0 && !r.skipping {
		i, seen := r.index[string(r.key)]
		if !seen {
			i, r.index[string(r.key)] = len(r.samples), len(r.samples)
			r.samples = append(r.samples, model.Sample{Stack: &model.Stack{Frames: slices.Clone(r.stack)}})
		}
		r.samples[i].Count++
		r.samples[i].Weight++
	}
	r.stack, r.key = r.stack[:0], r.key[:0]
}
