// Package report is the result of a scan. Its subpackages write it in each
// output format, and compute no figure of their own.
//
// A figure that the input cannot give is a nil pointer, and null in JSON.
package report

import "github.com/jvmadvise/jvmadvise/diag"

// Version is the version of the JSON form.
const Version = 1

// A Report is all that one scan found. Its lists are never nil.
type Report struct {
	Version int `json:"version"`
	// Verdict is the sentence that a person should read first.
	Verdict string `json:"verdict"`
	Code    Code   `json:"code"`
	// Runs has one entry for each JVM process, in input order.
	Runs []Run `json:"runs"`
	// Profiles has one entry for each JVM process with evidence other than a GC log.
	Profiles []Profile `json:"profiles"`
	// Findings are the most important first, each symptom straight after its cause.
	Findings []Finding `json:"findings"`
	// Totals counts all findings, including those that the list leaves out.
	Totals Totals `json:"totals"`
	// Rules describes the rules that have findings.
	Rules []Rule `json:"rules"`
	// NotEvaluated lists the rules that lacked a fact.
	NotEvaluated []NotEvaluated `json:"not_evaluated"`
	// Failures are the rules that broke while running. With any, the absence
	// of findings proves nothing.
	Failures []Failure `json:"rule_failures"`
	// Diagnostics is whatever was skipped or not understood.
	Diagnostics []diag.Diagnostic `json:"diagnostics"`

	Drawings Drawings `json:"-"`
}

// Code describes the classes that were read.
type Code struct {
	Inputs []string `json:"inputs"`
	// Classes counts distinct classes, nested libraries included, module-info not.
	Classes int `json:"classes"`
	// LibraryClasses are those of Classes that only inform the analysis.
	LibraryClasses int `json:"library_classes"`
	// Java is the release that the newest class file needs; 0 without code.
	Java int `json:"java"`
}

// Totals counts findings.
type Totals struct {
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	Notes    int `json:"notes"`
	// Omitted are counted above but not listed.
	Omitted int `json:"omitted"`
	// Suppressed and Baselined are neither counted above nor listed.
	Suppressed int `json:"suppressed"`
	Baselined  int `json:"baselined"`
}

// Count adds one finding.
func (t *Totals) Count(s Severity) {
	switch s {
	case Error:
		t.Errors++
	case Warning:
		t.Warnings++
	case Note:
		t.Notes++
	}
}

// Reach reports whether any finding is at least as severe as s.
func (t Totals) Reach(s Severity) bool {
	return t.Errors > 0 || s <= Warning && t.Warnings > 0 || s <= Note && t.Notes > 0
}

// A Rule is the documentation of a rule, and how much it found.
type Rule struct {
	ID    string   `json:"id"`
	Title string   `json:"title"`
	Tags  []string `json:"tags"`
	// Why gives the mechanism and the measured cost, in Markdown.
	Why string `json:"why"`
	// IgnoreWhen says when a finding does not matter, in Markdown.
	IgnoreWhen string `json:"ignore_when"`
	// Findings counts them all, and Omitted those that the list leaves out.
	Findings int `json:"findings"`
	Omitted  int `json:"omitted"`
	// OmittedByGroup divides Omitted; a group that is not known is empty.
	OmittedByGroup map[string]int `json:"-"`
}

// NotEvaluated names the rules that could not be judged for want of one fact.
type NotEvaluated struct {
	Fact string `json:"fact"`
	// Supply says how to make the fact known.
	Supply string   `json:"supply"`
	Rules  []string `json:"rules"`
}

// A Failure is a rule's error at run time.
type Failure struct {
	Rule string `json:"rule"`
	// Message gives the place in the rule's file, and the item that it was judging.
	Message string `json:"message"`
}
