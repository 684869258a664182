package jit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A task is one C2 compilation being read. The log numbers classes and
// methods afresh in each, and nests a parse for each method that is inlined.
type task struct {
	*builder
	types   map[int64]taskType
	members map[int64]*model.Method
	parses  []parse
}

type taskType struct{ name, descriptor string }

// A parse is a method being compiled, and the call that it has reached.
type parse struct {
	site model.Site
	call model.Call
	// invoking is set at an invokevirtual, invokespecial, invokestatic or invokeinterface.
	invoking bool
}

func newTask(b *builder) *task {
	return &task{builder: b, types: map[int64]taskType{}, members: map[int64]*model.Method{}}
}

const (
	invokevirtual   = 182
	invokeinterface = 185
)

func (t *task) element(name []byte, e element) {
	switch string(name) {
	case "type":
		t.types[e.int("id")] = taskType{descriptor: primitives[e.text("name")]}
	case "klass":
		t.class(e)
	case "method":
		t.method(e)
	case "parse":
		t.parses = append(t.parses, parse{site: model.Site{Method: t.members[e.int("method")]}})
	case "/parse", "bc", "call", "inline_fail", "virtual_call":
		if len(t.parses) > 0 {
			t.step(&t.parses[len(t.parses)-1], name, e)
		}
	}
}

func (t *task) step(p *parse, name []byte, e element) {
	switch string(name) {
	case "/parse":
		t.endCall(p)
		t.parses = t.parses[:len(t.parses)-1]
	case "bc":
		t.endCall(p)
		code := e.int("code")
		p.site.BCI, p.invoking = int32(e.int("bci")), invokevirtual <= code && code <= invokeinterface
	case "call":
		// Later ones at the same index are about the targets of the predicted receivers.
		if p.call.Callee == nil {
			p.call = model.Call{Site: p.site, Count: max(e.int("count"), 0), Receivers: t.receivers(e)}
		}
		if callee := t.members[e.int("method")]; p.call.Callee == nil || p.call.Failure == "" && len(p.call.Receivers) < 2 {
			p.call.Callee = callee
		}
	case "inline_fail":
		p.call.Failure = cmp.Or(p.call.Failure, e.text("reason"))
	case "virtual_call":
		p.call.Virtual = true
	}
}

func (t *task) endCall(p *parse) {
	if p.invoking && p.call.Callee != nil && p.site.Method != nil {
		t.profile.JIT.AddCall(p.call, t.calls)
	}
	p.call = model.Call{}
}

// maxReceivers is the largest TypeProfileWidth.
const maxReceivers = 8

func (t *task) receivers(e element) (receivers []model.Receiver) {
	for key := "receiver"; e.has(key) && len(receivers) < maxReceivers; key = "receiver" + strconv.Itoa(len(receivers)+1) {
		receivers = append(receivers, model.Receiver{Class: t.types[e.int(key)].name, Count: e.int(key + "_count")})
	}
	slices.SortStableFunc(receivers, func(a, b model.Receiver) int { return cmp.Compare(b.Count, a.Count) })
	return receivers
}

var primitives = map[string]string{
	"void": "V", "boolean": "Z", "byte": "B", "char": "C", "short": "S", "int": "I", "long": "J", "float": "F", "double": "D",
}

func (t *task) class(e element) {
	name := e.text("name")
	descriptor := strings.ReplaceAll(name, ".", "/")
	if !strings.HasPrefix(name, "[") {
		descriptor = "L" + descriptor + ";"
	}
	t.types[e.int("id")] = taskType{model.ClassName(name), descriptor}
}

func (t *task) method(e element) {
	var descriptor strings.Builder
	descriptor.WriteByte('(')
	for argument := range strings.FieldsSeq(e.text("arguments")) {
		id, _ := strconv.ParseInt(argument, 10, 64)
		descriptor.WriteString(t.types[id].descriptor)
	}
	descriptor.WriteString(")" + t.types[e.int("return")].descriptor)
	method := model.Method{Class: t.types[e.int("holder")].name, Name: e.text("name"), Descriptor: descriptor.String()}
	t.members[e.int("id")] = t.methods.Intern(method)
	t.noteLength(method, int(e.int("bytes")))
}
