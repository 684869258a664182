package stacks

import (
	"path"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// marks are the suffixes that async-profiler and stackcollapse-perf.pl put on frames.
var marks = map[string]model.FrameKind{
	"_[j]": model.Java, "_[1]": model.Java, "_[0]": model.Interpreted, "_[i]": model.Inlined, "_[k]": model.Kernel,
}

// A symbols table turns the names of frames into frames, each once.
type symbols struct {
	methods model.Methods
	frames  map[string]model.Frame
}

func (s *symbols) frame(name []byte) model.Frame {
	frame, known := s.frames[string(name)]
	if !known {
		if s.frames == nil {
			s.frames = map[string]model.Frame{}
		}
		frame = s.parse(string(name))
		s.frames[string(name)] = frame
	}
	return frame
}

func cutMark(name string) (string, model.FrameKind) {
	cut := max(len(name)-len("_[j]"), 0)
	if kind, marked := marks[name[cut:]]; marked {
		return name[:cut], kind
	}
	return name, model.Java
}

func (s *symbols) parse(name string) model.Frame {
	name, kind := cutMark(name)
	frame := model.Frame{Site: model.Site{BCI: model.NoBCI}, Kind: kind}
	// jfrconv --lines puts the line after a colon.
	if i := strings.LastIndexByte(name, ':'); i > 0 {
		if line, err := strconv.ParseUint(name[i+1:], 10, 16); err == nil {
			name, frame.Line = name[:i], int32(line)
		}
	}
	method, java := javaMethod(name)
	switch {
	case kind == model.Kernel:
		method = model.Method{Name: name}
	case unresolved(name):
		method, frame.Kind = model.Method{Name: "[unknown]"}, model.Unresolved
	case name == "Interpreter":
		method, frame.Kind = model.Method{Name: name}, model.Interpreted
	case !java:
		// A library without symbols is named by its path.
		if strings.HasPrefix(name, "/") {
			name = path.Base(name)
		}
		method, frame.Kind, frame.Line = model.Method{Name: name}, model.Native, 0
	}
	frame.Method = s.methods.Intern(method)
	return frame
}

// unresolved knows perf's words for an address without a symbol, and
// async-profiler's for a Java stack that it could not walk.
func unresolved(name string) bool {
	name = strings.TrimPrefix(name, "[")
	return strings.HasPrefix(name, "unknown") || strings.HasPrefix(name, "not_walkable") || strings.HasPrefix(name, "perf-") || strings.HasPrefix(name, "0x")
}

// javaMethod parses the name of a Java method in any of its spellings:
//
//	java/util/HashMap.get                                  async-profiler
//	java.util.HashMap.get(Ljava/lang/Object;)V             async-profiler with dot and sig
//	Ljava/util/HashMap;::get                               perf-map-agent
//	int java.util.HashMap.hash(java.lang.Object)           jcmd Compiler.perfmap
func javaMethod(name string) (model.Method, bool) {
	name, _, _ = strings.Cut(name, "(")
	name = name[strings.LastIndexByte(name, ' ')+1:]
	class, member, found := strings.Cut(name, "::")
	if found && strings.Contains(class, "/") {
		// Collapsing turns the semicolon into a colon, or drops it.
		class, member = strings.TrimPrefix(strings.TrimSuffix(class, ";"), "L"), strings.TrimPrefix(member, ":")
	} else if dot := strings.LastIndexByte(name, '.'); dot > 0 && !found {
		class, member = name[:dot], name[dot+1:]
	} else {
		return model.Method{}, false
	}
	// Libraries ("/lib/libc.so.6") and GCC's clones ("memcpy.isra.0", "f.cold") have dots too.
	simple := class[strings.LastIndexAny(class, "/.")+1:]
	if member == "" || '0' <= member[0] && member[0] <= '9' || member == "cold" || member == "so" || member == "so]" ||
		strings.HasPrefix(class, "/") || simple == "" || simple == class && strings.ToLower(class) == class {
		return model.Method{}, false
	}
	return model.Method{Class: model.ClassName(class), Name: member}, true
}
