package report_test

import (
	"bytes"
	stdjson "encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/github"
	"github.com/jvmadvise/jvmadvise/report/gitlab"
	"github.com/jvmadvise/jvmadvise/report/json"
	"github.com/jvmadvise/jvmadvise/report/markdown"
	"github.com/jvmadvise/jvmadvise/report/sarif"
	"github.com/jvmadvise/jvmadvise/report/text"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var formats = map[string]func(io.Writer, *report.Report) error{
	"report.txt":  func(w io.Writer, r *report.Report) error { return text.Write(w, r, text.Style{}) },
	"report.json": json.Write[*report.Report],
	"report.sarif": func(w io.Writer, r *report.Report) error {
		return sarif.Write(w, r, sarif.Options{Version: "1.0.0", Category: "api"})
	},
	"report.md":   markdown.Write,
	"github.txt":  github.Write,
	"gitlab.json": gitlab.Write,
}

// sample is an invented report with one of everything. The mark is put in each
// text that can come from an input.
func sample(mark string) *report.Report {
	log := report.Location{
		File: "/var/log/gc-2026-03-01_10-00-00-pid77.log" + mark, Line: 8812, TimeMS: new(1864000.0),
		Excerpt: []report.Line{{Number: 8812, Text: "GC(977) Pause Full (G1 Compaction Pause) 3981M->1410M(4096M) 412.3ms" + mark}},
	}
	code := func(line int) report.Location {
		path := "feed api/src/main/java/com/acme/Feed.java" + mark
		return report.Location{
			Class: "com.acme.Feed" + mark, Method: "poll" + mark, Descriptor: "()V", BCI: new(0), File: path, Path: path, Line: line,
			Excerpt: []report.Line{{Number: line - 1, Text: "\twhile (running) {"}, {Number: line, Text: "\t\tbyte[] frame = new byte[MAX_FRAME];" + mark}},
		}
	}
	finding := func(rule string, severity report.Severity, ordinal int, at report.Location, message string) report.Finding {
		return report.Finding{
			Rule: rule, Severity: severity, Confidence: report.Likely, Tags: []string{"heap"}, Evidence: []string{},
			Message: message + mark, Fix: "reuse the arrays" + mark, Fingerprint: fmt.Sprintf("%s:%d", rule, ordinal), Location: at,
		}
	}
	cause := finding("humongous", report.Warning, 1, log, "large arrays start most collections")
	cause.Run, cause.Evidence = new(0), []string{"humongous objects held 61% of the heap before this pause, and 3% after it" + mark}
	cause.Related = []report.Related{{Rule: "large-array", Fingerprint: "large-array:1", Cause: true, Location: code(100)}}
	symptom := finding("full-gc", report.Error, 1, log, "2 full GCs stopped the JVM")
	symptom.Run, symptom.CausedBy = new(0), &cause.Fingerprint
	unresolved := report.Location{Class: "com.acme.Engine", Method: "run", File: "com/acme/Engine.java" + mark}
	add, remove := []string{"-XX:G1HeapRegionSize=4m" + mark}, []string{"-XX:G1HeapRegionSize=2m" + mark}
	return &report.Report{
		Version: report.Version,
		Verdict: "Large arrays start most collections." + mark,
		Code:    report.Code{Inputs: []string{"app.jar" + mark}, Classes: 1318, LibraryClasses: 1000, Java: 21},
		Runs: []report.Run{{
			Files: []string{log.File}, Collector: new("G1"), JDK: new(21), DurationMS: new(2520000.0), LowerBounds: true,
			Pauses: report.Pauses{Count: new(1204), P50MS: new(3.1), P99MS: new(18.0), MaxMS: new(412.3), Share: new(0.002)},
			Plan: report.Plan{
				Add: add, Remove: remove, Notes: []string{"The options in force are not known." + mark},
				Changes: []report.Change{{Add: add, Remove: remove, Rules: []string{"humongous"}}},
			},
		}},
		Profiles: []report.Profile{{
			Files: []string{"app.jfr" + mark}, Run: new(0), CPUSamples: new(int64(5200)),
			HotSpots: []report.Spot{{Location: code(100), Share: 0.31}},
		}},
		Findings: []report.Finding{
			cause, symptom,
			finding("large-array", report.Warning, 1, code(100), "a 1.5 MiB byte[] is allocated on every turn"),
			finding("large-array", report.Warning, 2, code(130), "a 1 MiB byte[] is allocated on every turn"),
			finding("dispatch", report.Note, 1, unresolved, "Rule.apply has 7 receivers"),
		},
		Totals: report.Totals{Errors: 1, Warnings: 3, Notes: 9, Omitted: 8, Suppressed: 2},
		Rules: []report.Rule{
			{ID: "dispatch", Title: "Many receivers", Findings: 9, Omitted: 8},
			{ID: "full-gc", Title: "Full GCs", Findings: 1},
			{ID: "humongous", Title: "Humongous objects", Why: "They fill\nregions.\n\n- one\n- two", IgnoreWhen: "They are few.", Findings: 1},
			{ID: "large-array", Title: "A large array in a loop", Tags: []string{"performance", "heap"}, Findings: 2},
		},
		NotEvaluated: []report.NotEvaluated{{Fact: "Run.safepoints", Supply: "log with -Xlog:safepoint", Rules: []string{"slow-stop"}}},
		Diagnostics:  []diag.Diagnostic{{File: "app.jar!/A.class" + mark, Message: "cut short" + mark, Skipped: 1}},
	}
}

func render(t *testing.T, format string, r *report.Report) string {
	var out bytes.Buffer
	if err := formats[format](&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGolden(t *testing.T) {
	for format := range formats {
		golden, got := filepath.Join("testdata", format), render(t, format, sample(""))
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(golden)
		if diff := cmp.Diff(string(want), got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", format, err, diff)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = "\x1b[2J\u009b\u202e\r\n::error::x\n```\n<img src=x>[a](http://b)|{0}@c"
	for format := range formats {
		got := render(t, format, sample(hostile))
		if strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && report.IsControl(r) }) {
			t.Errorf("%s holds a control character", format)
		}
		if strings.Contains(got, "\n::error::x") || strings.Contains(got, "\n<img") {
			t.Errorf("%s lets an input start a line", format)
		}
	}
	if want := `most collections\\x1b\[2J\\u009b\\u202e\\r\\n::error::x\\n\` + "`\\`\\`" + `\\n\<img src=x\>\[a\](http:<!---->//b)\|{0}@<!---->c`; !strings.Contains(render(t, "report.md", sample(hostile)), want) {
		t.Errorf("the Markdown lacks %s", want)
	}
	for _, result := range parseSARIF(t, sample(hostile)).Results {
		if strings.Contains(result.Message.Text, "](http") || strings.Contains(result.Message.Text, "{0}") {
			t.Errorf("a link or a placeholder got into %q", result.Message.Text)
		}
	}
}

type sarifRun struct {
	Results []struct {
		RuleID  string
		Message struct{ Text string }
	}
}

func parseSARIF(t *testing.T, r *report.Report) sarifRun {
	var log struct{ Runs []sarifRun }
	if err := stdjson.Unmarshal([]byte(render(t, "report.sarif", r)), &log); err != nil {
		t.Fatal(err)
	}
	return log.Runs[0]
}

func TestLimitsKeepWhatMatters(t *testing.T) {
	r := sample("")
	flood := r.Findings[4]
	for i := range 30_000 {
		flood.Group, flood.Fingerprint = fmt.Sprint(i), fmt.Sprint(i)
		r.Findings = append(r.Findings, flood)
	}
	flood.Rule = "large-array"
	r.Findings = append(r.Findings, flood)
	results := parseSARIF(t, r).Results
	if len(results) != 5000 || results[0].RuleID != "humongous" || results[4999].RuleID != "large-array" {
		t.Errorf("got %d results, from %s to %s", len(results), results[0].RuleID, results[len(results)-1].RuleID)
	}

	for i := range r.Findings {
		r.Findings[i].Severity, r.Findings[i].Message = report.Error, strings.Repeat("語", 3000)
	}
	for format, most := range map[string]int{"report.sarif": 10_000_000, "report.md": 1 << 20, "github.txt": 200_000} {
		if size := len(render(t, format, r)); size > most {
			t.Errorf("%s has %d bytes, over %d", format, size, most)
		}
	}
}
