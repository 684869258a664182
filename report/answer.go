package report

import "github.com/jvmadvise/jvmadvise/diag"

// An Answer is the result of a query. Its lists are never nil.
type Answer struct {
	// Subject is what the expression was evaluated on.
	Subject string `json:"subject"`
	// Total counts the matches, including those that the list leaves out.
	Total        int               `json:"total"`
	Matches      []Match           `json:"matches"`
	NotEvaluated []NotEvaluated    `json:"not_evaluated"`
	Diagnostics  []diag.Diagnostic `json:"diagnostics"`
}

// A Match is one item that a query found.
type Match struct {
	Location Location `json:"location"`
	Facts    []Fact   `json:"facts"`
}

// A Fact is a name and its value, as a rule would write them.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
