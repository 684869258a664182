package jit

import (
	"bytes"
	"cmp"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// SniffText reports whether a file that begins with head holds the output of
// -XX:+PrintCompilation, which may lie between other lines.
func SniffText(head []byte) bool {
	const enough = 3
	found := 0
	for line := range lines.Head(head) {
		if _, ok := parseHeading(line); ok {
			if found++; found == enough {
				return true
			}
		}
	}
	return false
}

// ReadText reads the output of -XX:+PrintCompilation, with or without
// -XX:+PrintInlining. It shares standard output, so other lines are passed over.
func ReadText(name string, from io.Reader) (*model.Profile, []diag.Diagnostic, error) {
	r := &textReader{builder: newBuilder(name)}
	file := lines.New(name, from)
	for line := range file.All() {
		if h, ok := parseHeading(line); ok {
			r.heading(h)
		} else {
			r.detail(line)
		}
	}
	r.endCall()
	r.profile.JIT.DeoptimizationsLogged, r.profile.JIT.CodeCache.Logged = true, true
	return r.finish(), file.Diagnostics("PrintCompilation output"), nil
}

// A heading is a line such as "  126  13 %s!  3  a.B::m @ 14 (262 bytes)  made not entrant".
type heading struct {
	at     time.Duration
	tier   uint8
	tiered bool
	osr    bool
	native bool
	method model.Method
	// remark is what follows the method's length.
	remark string
}

func parseHeading(line []byte) (h heading, ok bool) {
	line = bytes.TrimLeft(line, " ")
	if len(line) == 0 || line[0] < '0' || line[0] > '9' || !bytes.Contains(line, []byte("::")) {
		return h, false
	}
	stamp, rest := word(string(line))
	id, rest := word(rest)
	millis, err := strconv.ParseUint(stamp, 10, 40)
	if _, idErr := strconv.ParseUint(id, 10, 32); err != nil || idErr != nil {
		return h, false
	}
	h.at, h.tier = time.Duration(millis)*time.Millisecond, model.TopTier // no tier is printed under -XX:-TieredCompilation
	for {
		next, after := word(rest)
		if next == "" || strings.Trim(next, "%s!bn01234") != "" {
			break
		}
		if last := next[len(next)-1]; '0' <= last && last <= '4' {
			h.tier, h.tiered = last-'0', true
		}
		h.osr, h.native, rest = h.osr || strings.Contains(next, "%"), h.native || strings.Contains(next, "n"), after
	}
	h.method, _, h.remark, ok = parseMethod(rest)
	return h, ok
}

func word(text string) (first, rest string) {
	first, rest, _ = strings.Cut(strings.TrimLeft(text, " "), " ")
	return first, rest
}

// parseMethod parses "a.B::m (262 bytes)  remark".
func parseMethod(text string) (method model.Method, length int, remark string, ok bool) {
	name, rest, opened := strings.Cut(strings.TrimLeft(text, " "), " (")
	size, remark, closed := strings.Cut(rest, ")")
	name, _, _ = strings.Cut(name, " @ ")
	class, member, named := strings.Cut(name, "::")
	digits, sized := strings.CutSuffix(size, " bytes")
	length, _ = strconv.Atoi(digits)
	ok = opened && closed && named && !strings.Contains(class, " ") && (sized || size == "native" || size == "not loaded")
	return model.Method{Class: model.ClassName(class), Name: member}, length, strings.TrimSpace(remark), ok
}

type textReader struct {
	builder
	// callers has the method at each depth of the C2 compilation that began last.
	callers []*model.Method
	// indent is the column of the "@" of its outermost calls; each level adds two.
	indent int
	call   model.Call
}

func (r *textReader) heading(h heading) {
	jit, method := &r.profile.JIT, r.methods.Intern(h.method)
	r.profile.Last = max(r.profile.Last, h.at)
	switch reason, discarded := strings.CutPrefix(h.remark, "made not entrant"); {
	case discarded:
		// C1's code goes when C2's arrives. Since JDK 25 the line gives the reason.
		if h.tier == model.TopTier && (reason == "" || strings.Contains(reason, "trap") || strings.Contains(reason, "deopt")) {
			stack := &model.Stack{Frames: []model.Frame{{Site: model.Site{Method: method, BCI: model.NoBCI}}}, Truncated: true}
			jit.Deoptimizations = append(jit.Deoptimizations, model.Deoptimization{At: h.at, Stack: stack})
		}
	case h.remark == "" && !h.native && h.tier > 0:
		jit.Compilations = append(jit.Compilations, model.Compilation{At: h.at, Method: method, Tier: h.tier, OSR: h.osr})
		if h.tier == model.TopTier {
			r.endCall()
			r.callers, r.indent = append(r.callers[:0], method), 28
			if h.tiered {
				r.indent += len("4 ")
			}
		}
	}
}

func (r *textReader) detail(line []byte) {
	at := bytes.Index(line, []byte("  @ "))
	switch {
	case at >= 0 && len(bytes.Trim(line[:at], " s!m")) == 0:
		r.inlining(max(at+2-r.indent+1, 0)/2, string(line[at+4:]))
	case bytes.Contains(line, []byte("is full. Compiler has been disabled")):
		r.profile.JIT.CodeCache.Full = 1 // the JVM says so only the first time
	default:
		r.receiver(line)
	}
}

// inlining reads "28   a.B::m (4 bytes)   inline (hot)". C2 prints its tree in
// one piece when it is done, while C1 prints as it goes, so a tree is taken to
// belong to the last C2 heading, and only reasons that C1 never gives are kept.
func (r *textReader) inlining(depth int, text string) {
	r.endCall()
	index, rest := word(text)
	bci, err := strconv.ParseUint(index, 10, 16)
	callee, length, remark, ok := parseMethod(rest)
	if err != nil || !ok || depth >= len(r.callers) {
		return
	}
	r.callers = append(r.callers[:depth+1], r.methods.Intern(callee))
	reason, _, _ := strings.Cut(strings.TrimPrefix(remark, "failed to inline: "), "  ")
	call := model.Call{Site: model.Site{Method: r.callers[depth], BCI: int32(bci)}, Callee: r.callers[depth+1]}
	switch reason {
	case "virtual call", "hot method too big", "already compiled into a big method":
		call.Virtual, call.Failure = reason == "virtual call", reason
		r.noteLength(callee, length)
	case "inline (hot)":
	default:
		return
	}
	r.call = call
	r.receiver([]byte(remark))
}

// receiver reads "\-> TypeProfile (40/50 counts) = a/B".
func (r *textReader) receiver(line []byte) {
	_, profile, found := bytes.Cut(line, []byte(`\-> TypeProfile (`))
	if !found || r.call.Callee == nil {
		return
	}
	counts, class, _ := strings.Cut(string(profile), " counts) = ")
	own, all, _ := strings.Cut(counts, "/")
	count, _ := strconv.ParseInt(own, 10, 64)
	class, _ = word(class)
	r.call.Count, _ = strconv.ParseInt(all, 10, 64)
	r.call.Receivers = append(r.call.Receivers, model.Receiver{Class: model.ClassName(cmp.Or(class, "?")), Count: count})
}

func (r *textReader) endCall() {
	if r.call.Callee != nil {
		r.profile.JIT.AddCall(r.call, r.calls)
	}
	r.call = model.Call{}
}
