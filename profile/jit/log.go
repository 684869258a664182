// Package jit reads what HotSpot's compilers write: the XML of
// -XX:+LogCompilation, and the text of -XX:+PrintCompilation and PrintInlining.
//
// The XML is the better evidence. The text has no descriptors, no reasons for
// deoptimisation and no receivers at a call that stayed virtual, and compiler
// threads write it between each other's lines.
//
// The JVM copies its compiler threads' logs into the main one as it exits.
// Those of a killed JVM are left as /tmp/hs_cTHREAD_pidPID.log, and can be read too.
package jit

import (
	"bytes"
	"html"
	"io"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// SniffLog reports whether a file that begins with head is a compilation log.
func SniffLog(head []byte) bool {
	for line := range lines.Head(head) {
		if name, _ := parseTag(line); string(name) != "?xml" {
			return line[0] == '<' && (string(name) == "hotspot_log" || string(name) == "start_compile_thread")
		}
	}
	return false
}

// ReadLog reads the output of -XX:+LogCompilation.
func ReadLog(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	r := &logReader{builder: newBuilder(name), compiled: map[int64]model.Compilation{}}
	file := lines.New(name, from)
	for line := range file.All() {
		r.line(line)
	}
	diagnostics := file.Diagnostics("a compilation log")
	switch {
	case r.main && r.tasks == 0 && len(r.profile.JIT.Compilations) == 0:
		diagnostics = append(diagnostics, diag.Diagnostic{File: name, Message: "the log has no compilations; record them with -XX:+LogCompilation"})
	case r.main && !r.ended:
		diagnostics = append(diagnostics, diag.Diagnostic{File: name, Line: file.Number, Skipped: 1,
			Message: "the log is cut short; if the JVM was killed, its inlining decisions are in /tmp/hs_c*_pid*.log: scan those too"})
	}
	r.profile.JIT.DeoptimizationsLogged, r.profile.JIT.CodeCache.Logged = r.main, r.main
	return r.finish(), diagnostics, nil
}

type logReader struct {
	builder
	// main is set for the JVM's own log, and ended when that is whole.
	main, ended bool
	// within is the last tag, while the text that it holds is wanted.
	within   string
	compiled map[int64]model.Compilation
	// trap is the stack of the deoptimisation that is open.
	trap *model.Stack
	// invalidating is set while the code that the last invalidation discards is listed.
	invalidating bool

	arguments hotspot.Report

	tasks int
	// task is the C2 compilation that is open, and skipping is set in one of C1.
	task     *task
	skipping bool
}

func (r *logReader) line(line []byte) {
	if r.skipping && !bytes.HasPrefix(line, []byte("</task>")) && !bytes.HasPrefix(line, []byte("</compilation_log>")) {
		return
	}
	if r.within != "" {
		r.text(line)
	}
	name, e := parseTag(line)
	switch string(name) {
	case "task":
		r.tasks++
		// Only the lower tiers are named.
		if r.skipping = e.has("level") && e.int("level") < model.TopTier; !r.skipping {
			r.task = newTask(&r.builder)
		}
	case "/task", "/compilation_log":
		r.task, r.skipping = nil, false
	default:
		if r.task != nil {
			r.task.element(name, e)
		} else {
			r.event(name, e)
		}
	}
}

// text reads the line after a tag of the header.
func (r *logReader) text(line []byte) {
	text, _, _ := strings.Cut(string(line), "<")
	switch process := &r.profile.Process; r.within {
	case "name":
		process.VM = text
	case "release":
		process.JDK = event.Release(text)
	case "args":
		r.arguments = hotspot.Report{Text: html.UnescapeString(text), Settings: map[string]string{}}
		process.Options = r.arguments.Options()
	case "properties":
		if r.arguments.Settings == nil {
			break // there were no arguments
		}
		name, value, _ := strings.Cut(html.UnescapeString(strings.TrimRight(text, "\r\n")), "=")
		if r.arguments.Settings[name] = value; !bytes.Contains(line, []byte("</")) {
			return
		}
		process.Options = r.arguments.Options()
	}
	r.within = ""
}

// event reads a tag of the JVM's own part of the log.
func (r *logReader) event(name []byte, e element) {
	p := r.profile
	at, timed := lines.Seconds(string(e.raw("stamp")))
	if timed {
		p.Last = max(p.Last, at)
	}
	switch string(name) {
	case "hotspot_log":
		r.main, p.Process.PID = true, e.int("process")
		p.Origin = time.UnixMilli(e.int("time_ms")).UTC()
	case "start_compile_thread":
		p.Process.PID = e.int("process")
	case "name", "release", "args", "properties":
		r.within = string(name)
	case "hotspot_log_done":
		r.ended = true
	case "code_cache_full":
		p.JIT.CodeCache.Full++
	case "nmethod":
		r.nmethod(e, at)
	case "uncommon_trap":
		r.trap, r.invalidating = &model.Stack{Truncated: true}, false
		p.JIT.Deoptimizations = append(p.JIT.Deoptimizations, model.Deoptimization{At: at, Stack: r.trap, Reason: e.text("reason"), Action: e.text("action")})
	case "jvms":
		if r.trap != nil {
			r.trap.Frames = append(r.trap.Frames, model.Frame{Site: model.Site{Method: r.method(e), BCI: int32(e.int("bci"))}})
		}
	case "/uncommon_trap":
		r.trap = nil
	case "dependency_failed":
		r.dependencyFailed(e, at)
	case "make_not_entrant":
		r.notEntrant(e, at)
	}
}

// method returns the method that a tag names, and notes its length.
func (r *logReader) method(e element) *model.Method {
	method := e.method()
	r.noteLength(method, int(e.int("bytes")))
	return r.methods.Intern(method)
}

func (r *logReader) nmethod(e element, at time.Duration) {
	kind := e.text("compile_kind")
	if kind == "c2n" { // a wrapper for a native method
		return
	}
	tier := uint8(e.int("level"))
	if !e.has("level") {
		tier = model.TopTier
	}
	compilation := model.Compilation{At: at, Method: r.method(e), Tier: tier, OSR: kind == "osr"}
	// New code for a method discards its old code too.
	r.compiled[e.int("compile_id")], r.invalidating = compilation, r.invalidating && tier != model.TopTier
	r.profile.JIT.Compilations = append(r.profile.JIT.Compilations, compilation)
}

func (r *logReader) dependencyFailed(e element, at time.Duration) {
	// The witness is a class, or a method of the class that was loaded.
	witness, _, _ := strings.Cut(e.text("witness"), " ")
	failed := model.Invalidation{At: at, Assumption: e.text("type"), Context: model.ClassName(e.text("ctxk")), Witness: model.ClassName(witness)}
	// Without a class to name it is a call site that changed its target.
	if failed.Context == "" || failed.Witness == "" {
		return
	}
	// One class can break several assumptions.
	all := &r.profile.JIT.Invalidations
	if n := len(*all); n == 0 || (*all)[n-1].Witness != failed.Witness {
		*all = append(*all, failed)
	}
	r.invalidating = true
}

// discardDelay is how soon after an assumption fails its code is discarded.
const discardDelay = 50 * time.Millisecond

// notEntrant ties discarded code to the failed assumption before it; the log does not.
func (r *logReader) notEntrant(e element, at time.Duration) {
	if !r.invalidating {
		return
	}
	last := &r.profile.JIT.Invalidations[len(r.profile.JIT.Invalidations)-1]
	if compilation := r.compiled[e.int("compile_id")]; compilation.Tier == model.TopTier && at-last.At < discardDelay {
		last.Discarded = append(last.Discarded, compilation.Method)
	}
}
