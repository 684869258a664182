package program

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// Reported reports whether a text, or a longer one made from it, is given to
// a logger or a dialog, or is used on the way to a throw.
func (v Value) Reported() bool {
	texts := []Value{v}
	for i := 0; i < min(len(texts), maxJoins); i++ {
		if t := texts[i].Type(); t == nil || t.Name != "java.lang.String" && !slices.Contains(builders, t.Name) {
			continue
		}
		for _, use := range v.Method.Graph.Uses(texts[i].ID) {
			switch s := v.Method.At(use.Node); {
			case s.Op().Kind() != classfile.Invoke:
			case s.Method.Graph.Throws(s.Node), s.reports():
				return true
			case s.Parts() != nil, slices.Contains(builders, s.Ref().Owner.Name):
				texts = appendNew(texts, s.Result())
			}
		}
	}
	return false
}

// logged reports whether a closure is a message that a logger makes only if it is wanted.
func (c *Closure) logged() bool {
	return slices.ContainsFunc(c.Method.Graph.Uses(c.Result().ID), func(use flow.Use) bool {
		s := c.Method.At(use.Node)
		return s.Op().Kind() == classfile.Invoke && s.reports()
	})
}

func (s Site) reports() bool {
	ref := s.Ref()
	return ref.Owner.Name == "javax.swing.JOptionPane" || ref.Name == Constructor && ref.Owner.IsNamed("java.lang.Throwable") || logs(ref.Name)
}

var logLevels = []string{"trace", "debug", "info", "warn", "warning", "error", "severe", "fatal", "fine", "finer", "finest"}

// logs knows a logger's methods by such names as log, debug and logDebug.
func logs(name string) bool {
	rest := strings.TrimPrefix(name, "log")
	return name == "log" || slices.ContainsFunc(logLevels, func(level string) bool { return strings.EqualFold(rest, level) })
}
