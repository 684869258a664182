package program

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A Purpose is what code is for, if that is not the program's main work. It is
// a guess from the words in names, for grading findings and never for hiding them.
type Purpose string

// The purposes.
const (
	Work          Purpose = ""
	Diagnostics   Purpose = "diagnostics"
	Configuration Purpose = "configuration"
	// Interaction is a user interface or a console, which goes at a person's pace.
	Interaction Purpose = "interaction"
	// Sample is an example, a benchmark or the support of tests.
	Sample Purpose = "sample"
)

// The words that tell a purpose in the name of a package, a class or a method.
// "example" and "demo" do not: project templates put real code there.
var (
	packageWords = newVocabulary(map[Purpose]string{
		Sample:        "test tests testing testkit testframework junit testutil testutils examples samples demos benchmark benchmarks",
		Interaction:   "gui ui swing console terminal repl shell telnet",
		Diagnostics:   "debug diagnostics jmx",
		Configuration: "config configuration bootstrap launcher startup cli",
	})
	classWords = newVocabulary(map[Purpose]string{
		Sample:        "test tests tester testing benchmark mock fake",
		Interaction:   "console terminal pty repl ansi dialog menu gui ui",
		Diagnostics:   "debug diagnostics dump dumper printing usage help",
		Configuration: "config configuration configurator conf settings options option preferences properties prefs version launcher bootstrap installer plugin platform cli",
	})
	methodWords = newVocabulary(map[Purpose]string{
		Sample:      "test benchmark",
		Diagnostics: "debug dump trace usage help describe description explain diagnostics error errors err exception warn warning",
		Configuration: "init initialize initialise configure config configuration conf setup settings options option preferences properties args arguments " +
			"version install bootstrap startup shutdown plugin plugins classpath",
	})
)

type vocabulary map[string]Purpose

func newVocabulary(lists map[Purpose]string) vocabulary {
	v := vocabulary{}
	for purpose, list := range lists {
		for word := range strings.FieldsSeq(list) {
			v[word] = purpose
		}
	}
	return v
}

// of goes by the first of the name's words that tells anything.
func (v vocabulary) of(name string) Purpose {
	for _, word := range words(name) {
		if purpose, ok := v[word]; ok {
			return purpose
		}
	}
	return Work
}

// words splits a name such as "parseXMLConfig2" into "parse", "xml" and "config".
func words(name string) (all []string) {
	for _, run := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters, start := []rune(run), 0
		for i := 1; i <= len(letters); i++ {
			if i == len(letters) || unicode.IsUpper(letters[i]) && (unicode.IsLower(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
				all, start = append(all, strings.ToLower(string(letters[start:i]))), i
			}
		}
	}
	return all
}

// Purpose is told by the names of the method, its class and its package, or
// else by its callers if none of them does the main work.
func (m *Method) Purpose() Purpose { return m.purpose(maxTraceDepth) }

// maxCallers bounds the callers that are asked about a method. One with more is in general use.
const maxCallers = 8

func (m *Method) purpose(depth int) Purpose {
	if closure := m.Closure(); closure != nil && closure.Literal && closure.logged() {
		return Diagnostics
	}
	purpose := m.namedPurpose()
	callers := m.Callers()
	if purpose != Work || depth == 0 || len(callers) > maxCallers {
		return purpose
	}
	for _, caller := range callers {
		if caller.Method == m {
			continue
		}
		if purpose = caller.purpose(depth - 1); purpose == Work {
			break
		}
	}
	// Examples and tests show how an API is used, and say nothing against it.
	if purpose == Sample {
		return Work
	}
	return purpose
}

func (s Site) purpose(depth int) Purpose {
	if s.Exceptional() || s.Result().Reported() {
		return Diagnostics
	}
	return s.Method.purpose(depth)
}

func (m *Method) namedPurpose() Purpose {
	if m.Name == "toString" && m.Descriptor == "()Ljava/lang/String;" || m.Owner.IsNamed("java.lang.Throwable") {
		return Diagnostics
	}
	if purpose := methodWords.of(m.Name); purpose != Work && m.Name != Constructor {
		return purpose
	}
	if purpose := m.Owner.purpose(); purpose != Work && purpose != m.Owner.Program.survey() {
		return purpose
	}
	return Work
}

// survey returns the purpose of most classes, going by some dozens. That is the
// main work of this program, as where a command-line tool or one example is
// scanned. A user interface goes at a person's pace even if it is all there is.
func (p *Program) survey() Purpose {
	p.surveyed.Do(func() {
		const asked = 64
		counts, total := map[Purpose]int{}, 0
		for i := 0; i < len(p.Own); i += 1 + len(p.Own)/asked {
			counts[p.Own[i].purpose()]++
			total++
		}
		for purpose, count := range counts {
			if count > total/2 && (purpose == Sample || purpose == Configuration) {
				p.mainPurpose = purpose
			}
		}
	})
	return p.mainPurpose
}

func (t *Type) purpose() Purpose {
	if slices.ContainsFunc(t.Ancestors, func(a *Type) bool { return a.Package() == "java.awt" || a.Package() == "javax.swing" }) {
		return Interaction
	}
	return cmp.Or(classWords.of(t.SimpleName()), packageWords.of(t.Package()))
}
