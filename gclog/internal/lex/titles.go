package lex

import (
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A title is the meaning of the words that name a pause or a phase.
type title struct {
	name  event.Label
	hints token.Hints
	notes token.Notes
	pause event.Kind
	flags event.Flags
	// A title that is neither known nor ignored is one that should be reported.
	known, ignored bool
	wholeCycle     bool
	foreign        bool
}

func (d *title) describe(t *token.Token) *token.Token {
	t.Name, t.Hints, t.Notes, t.Pause, t.Flags = d.name, d.hints, d.notes, d.pause, d.flags
	return t
}

// splitTitle splits "Young (Normal) (System.gc())" into its name and bracketed parts.
func splitTitle(text string) (name string, parts []string) {
	name, rest, _ := strings.Cut(text, " (")
	for rest != "" {
		var part string
		part, rest, _ = strings.Cut(rest, ") (")
		if rest == "" {
			part = strings.TrimSuffix(part, ")")
		}
		parts = append(parts, part)
	}
	return strings.TrimSpace(name), parts
}

var pauseNames = map[string]title{
	"Young":          {pause: event.Young},
	"Mixed":          {pause: event.Mixed, hints: token.G1},
	"Full":           {pause: event.Full},
	"Initial Mark":   {pause: event.InitialMark, hints: token.CMS},
	"Remark":         {pause: event.Remark},
	"Cleanup":        {pause: event.Cleanup, hints: token.G1},
	"Mark Start":     {pause: event.InitialMark, hints: token.ZGC},
	"Mark End":       {pause: event.Remark, hints: token.ZGC},
	"Relocate Start": {pause: event.Other, hints: token.ZGC},
	"Init Mark":      {pause: event.InitialMark, hints: token.Shenandoah},
	"Final Mark":     {pause: event.Remark, hints: token.Shenandoah},
	"Degenerated GC": {pause: event.Degenerated, hints: token.Shenandoah, notes: token.Aborts},
}

// zSubPhases begin the names that ZGC's debug output gives to parts of a pause.
var zSubPhases = []string{"Roots", "Weak Roots", "Mark Try", "Mark Roots", "Remap", "Retire", "Prepare"}

// wholeTitle does not match a title that was cut, or that other text ran into.
// Titles are few and remembered, so this is not run for each line.
var wholeTitle = regexp.MustCompile(`^[A-Z][A-Za-z]*( [A-Z][A-Za-z]*)*( \([^()\[\]]+(\(\))?\))*$`)

// pauseTitle reads what follows "Pause ".
func pauseTitle(text string) title {
	name, parts := splitTitle(text)
	t, known := pauseNames[name]
	if !known && hasAnyPrefix(name, "Init ", "Final ", "Verify ") {
		t, known = title{pause: event.Other, hints: token.Shenandoah}, true
	}
	t.known, t.ignored = known && wholeTitle.MatchString(text), hasAnyPrefix(name, zSubPhases...)
	t.foreign = name == "Incremental GC"
	for _, part := range parts {
		t.qualify(part)
	}
	switch {
	case t.pause == event.Degenerated:
		t.name = event.LabelOf("Allocation Failure")
	case name == "Initial Mark" && t.name != 0:
		// G1 in JDK 9 and 10; that of CMS has no cause.
		t.pause, t.flags, t.hints = event.Young, t.flags|event.StartsCycle, token.G1
	}
	return t
}

// qualify applies one bracketed part of a pause's title.
func (d *title) qualify(part string) {
	switch {
	case strings.HasPrefix(part, "G)"), strings.HasPrefix(part, "N)"), part == "G", part == "N":
		d.ignored = true // Shenandoah's statistics, gross and net
	case d.hints&(token.Shenandoah|token.ZGC) != 0:
		d.hints |= generationalHint(part)
		switch strings.ToLower(part) {
		case "young":
			d.notes |= token.YoungOnly
		case "old":
			d.notes |= token.OldOnly
		case "outside of cycle":
			d.notes &^= token.Aborts
		}
	case part == "Normal", part == "Prepare Mixed", part == "Concurrent End":
		d.hints |= token.G1
	case part == "Mixed":
		d.pause, d.hints = event.Mixed, token.G1
	case part == "Concurrent Start":
		d.flags, d.hints = d.flags|event.StartsCycle, token.G1
	case strings.HasPrefix(part, "Evacuation Failure"):
		d.flags |= event.EvacuationFailure
	case strings.EqualFold(part, "Promotion Failed"):
		d.flags |= event.PromotionFailure
	default:
		d.name, d.hints = labelOf(part), d.hints|causeHint(part)
	}
}

func generationalHint(part string) token.Hints {
	switch strings.ToLower(part) {
	case "young", "old", "global":
		return token.Generational
	}
	return 0
}

// causeHint knows the causes that only one collector has (gcCause.cpp).
func causeHint(cause string) token.Hints {
	switch {
	case strings.HasPrefix(cause, "G1 "):
		return token.G1
	case strings.HasPrefix(cause, "CMS "):
		return token.CMS
	case cause == "Ergonomics":
		return token.Parallel
	}
	return 0
}

// concurrentTitle reads a title that begins with "Concurrent ".
func concurrentTitle(text string) title {
	name, parts := splitTitle(text)
	t := title{known: !strings.ContainsAny(name, ":,0123456789")}
	for _, part := range parts {
		t.hints |= generationalHint(part)
	}
	switch name {
	case "Concurrent Cycle", "Concurrent Mark Cycle":
		return title{wholeCycle: true, hints: token.G1}
	case "Concurrent mode failure":
		return title{flags: event.ConcurrentModeFailure, hints: token.CMS}
	case "Concurrent Mark Abort":
		t.notes = token.Aborts
	case "Concurrent Sweep":
		t.notes, t.hints = token.EndsMarking, token.CMS
	case "Concurrent Reset":
		t.notes, t.hints = token.EndsCycle, token.CMS
	case "Concurrent reset":
		t.notes = token.OutsideCycle
	case "Concurrent uncommit":
		t.known = false // gives memory back, apart from any cycle
	}
	if t.known {
		t.name = labelOf(name)
	}
	return t
}

const referenceProcessing = "Reference Processing"

// phaseTitle reads the name of a part of a pause.
func phaseTitle(text string) title {
	name := strings.TrimSuffix(strings.TrimSpace(text), ":")
	words := name
	if len(name) > len("Phase 1: ") && strings.HasPrefix(name, "Phase ") {
		words = name[len("Phase 1: "):]
	}
	if words == "" || words[0] < 'A' || words[0] > 'Z' || strings.ContainsAny(words, ":,=0123456789") {
		return title{}
	}
	t := title{name: labelOf(name)}
	t.known = t.name != 0
	if name == referenceProcessing {
		t.notes = token.AllReferences
	}
	return t
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
