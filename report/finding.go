package report

// A Finding is one site or one symptom that a rule matched.
type Finding struct {
	Rule       string     `json:"rule"`
	Severity   Severity   `json:"severity"`
	Confidence Confidence `json:"confidence"`
	// Score orders one rule's findings, higher first.
	Score float64 `json:"score"`
	// Group is what formats for people fold a rule's findings by; it may be empty.
	Group string `json:"group"`
	// CausedBy is the fingerprint of the finding that this one is a symptom of.
	CausedBy *string  `json:"caused_by"`
	Tags     []string `json:"tags"`
	Message  string   `json:"message"`
	Evidence []string `json:"evidence"`
	Fix      string   `json:"fix"`
	// Fingerprint is unique in a report, and stays the same when lines move.
	Fingerprint string   `json:"fingerprint"`
	Location    Location `json:"location"`
	// Run is the index in Report.Runs of the run that the finding is about.
	Run *int `json:"run,omitempty"`
	// Related are findings in another layer: code that may cause this symptom,
	// or the symptom that this code may cause.
	Related []Related `json:"related,omitempty"`
}

// Related points to another finding.
type Related struct {
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
	// Cause is set when the other finding is the possible cause, not the symptom.
	Cause    bool     `json:"cause"`
	Location Location `json:"location"`
}
