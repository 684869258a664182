// Package profile reads the evidence of a run other than its GC log: flight
// recordings, compilation logs, stack samples, hiccup logs and perf's counters.
//
// Each kind has its reader in a subpackage, and all decode to package model.
// This package tells the kinds apart by their content.
package profile

import (
	"fmt"
	"io"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/counters"
	"github.com/jvmadvise/jvmadvise/profile/hiccup"
	"github.com/jvmadvise/jvmadvise/profile/jfr"
	"github.com/jvmadvise/jvmadvise/profile/jit"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/profile/stacks"
)

// A Kind is a format of evidence.
type Kind string

// The kinds.
const (
	Recording        Kind = "flight recording"
	CompilationLog   Kind = "compilation log"
	PrintCompilation Kind = "PrintCompilation output"
	CollapsedStacks  Kind = "collapsed stacks"
	PerfScript       Kind = "perf script output"
	PerfMap          Kind = "perf map"
	HiccupLog        Kind = "hiccup log"
	Counters         Kind = "perf stat output"
)

// Console reports whether the kind is written to standard output, so that
// its file may hold a GC log as well.
func (k Kind) Console() bool { return k == PrintCompilation }

// sniffers are in order of how sure they are.
var sniffers = []struct {
	kind  Kind
	sniff func(head []byte) bool
}{
	{Recording, jfr.Sniff},
	{CompilationLog, jit.SniffLog},
	{HiccupLog, hiccup.Sniff},
	{Counters, counters.Sniff},
	{PerfScript, stacks.SniffScript},
	{PerfMap, stacks.SniffMap},
	{PrintCompilation, jit.SniffText},
	{CollapsedStacks, stacks.SniffCollapsed},
}

// Detect tells a file's kind from its first bytes, decompressed; 64 KiB are enough.
func Detect(head []byte) (Kind, bool) {
	for _, s := range sniffers {
		if s.sniff(head) {
			return s.kind, true
		}
	}
	return "", false
}

// Read reads a file of any kind but PerfMap, which has no evidence of its own:
// read that with stacks.ReadMap, and pass it here to name perf's frames.
func Read(name string, kind Kind, from io.Reader, perfMaps ...stacks.Map) (*model.Profile, []diag.Diagnostic, error) {
	switch kind {
	case Recording:
		return jfr.Read(name, from)
	case CompilationLog:
		return jit.ReadLog(name, from)
	case PrintCompilation:
		return jit.ReadText(name, from)
	case CollapsedStacks:
		return stacks.ReadCollapsed(name, from)
	case PerfScript:
		return stacks.ReadScript(name, from, perfMaps...)
	case HiccupLog:
		return hiccup.Read(name, from)
	case Counters:
		return counters.Read(name, from)
	}
	return nil, nil, fmt.Errorf("a %s is no evidence by itself", kind)
}
