package lex

import (
	"bytes"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// timedPhases are the parts of a pause that end with ", 0.1 secs]".
var timedPhases = phaseTable(
	"Rescan", "grey object rescan", "root rescan", "weak refs processing", "class unloading",
	"scrub symbol table", "scrub string table", "scrub symbol & string tables",
	"Finalize Marking", "GC ref-proc", "Unloading", "Class Histogram", "Heap Dump",
	"SoftReference", "WeakReference", "FinalReference", "PhantomReference", "JNI Weak Reference",
	"pre compact", "marking phase", "par marking", "summary phase", "adjust roots", "compaction phase", "post compact",
)

// g1Phases are those of G1's details that do not overlap.
var g1Phases = phaseTable(
	"Root Region Scan Waiting", "Ext Root Scanning", "SATB Filtering", "Update RS", "Scan RS", "Code Root Marking",
	"Code Root Scanning", "Object Copy", "Termination", "Code Root Fixup", "Code Root Migration", "Code Root Purge",
	"String Dedup Fixup", "Clear CT", "Evacuation Failure", "Choose CSet", "Ref Proc", "Ref Enq", "Redirty Cards",
	"Humongous Register", "Humongous Reclaim", "Free CSet",
)

func phaseTable(names ...string) map[string]title {
	table := make(map[string]title, len(names))
	for _, name := range names {
		t := title{name: event.LabelOf(name), known: true}
		if strings.HasSuffix(name, "Reference") {
			t.notes = token.SomeReferences
		} else if name == "weak refs processing" || name == "GC ref-proc" || name == "Ref Proc" {
			t.notes = token.AllReferences
		}
		table[name] = t
	}
	return table
}

// phaseBracket reads a part of a pause. Whatever else has a time of its own
// is passed over, so that its end is not taken for the end of the pause.
func (l *legacyLine) phaseBracket() {
	content, closed := inside(l.Rest())
	name := content
	for i, b := range content {
		if b|0x20-'a' >= 26 && b != ' ' && b != '-' && b != '&' {
			name = content[:i]
			break
		}
	}
	name = unpadded(name)
	title := timedPhases[string(name)]
	switch c := (cursor.Cursor{Text: content, At: len(name)}); {
	case closed && bytes.HasSuffix(content, []byte(" secs")):
		l.At += len(content)
		c = lastWord(content[:len(content)-len(" secs")])
		if duration, ok := c.Seconds(); ok && title.known {
			title.describe(l.emit(token.Phase)).Duration = duration
		} else if bytes.Contains(content, []byte("->")) {
			l.emit(token.Unreadable) // a collection of some other kind
		}
	case title.known && !closed:
		l.At += len(name)
		title.describe(l.emit(token.Open))
	case closed && (c.Skip(" (ms):") && c.SkipPast("Avg:") || c.Skip(":")):
		c.Spaces()
		if title = g1Phases[string(name)]; title.known {
			if duration, ok := c.Milliseconds(); ok {
				title.describe(l.emit(token.Phase)).Duration = duration
			}
			l.At += len(content)
		}
	}
}
