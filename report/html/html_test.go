package html_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/compare"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/html"
)

const (
	demo     = "../../testdata/demo/"
	profiles = "../../profile/testdata/"
	recorded = "../../gclog/testdata/recorded/"
)

var evidence = []string{demo + "app.jar", demo + "gc.log", "testdata/cpu.collapsed"}

func analyse(t testing.TB, inputs ...string) *advisor.Analysis {
	t.Helper()
	a, err := advisor.Analyse(t.Context(), inputs, advisor.Options{
		Timeline: true, HeapLimitBytes: 1 << 30, SourceRoots: []string{demo},
		Rules: advisor.Selection{Paths: []string{"testdata/rules.yaml"}, Only: []string{"test-longest", "test-split"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func scan(t testing.TB, inputs ...string) *report.Report { return analyse(t, inputs...).Report(0) }

func render(t testing.TB, r *report.Report) string {
	t.Helper()
	var page strings.Builder
	if err := html.Write(&page, r); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func renderComparison(t *testing.T, before, after string) string {
	t.Helper()
	side := func(input string) compare.Side {
		a := analyse(t, input)
		return compare.Side{Report: a.Report(0), Runs: a.Runs()}
	}
	var page strings.Builder
	if err := html.WriteComparison(&page, compare.Compare(side(before), side(after), compare.Options{Tolerance: compare.DefaultTolerance})); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// hostile tries to leave each context of the page, and to load a URL.
func hostile(url string) string {
	return fmt.Sprintf("\"'></script></title><!--<img src=%q onerror=alert(1)>\u202e\x1b", url)
}

// taint adds a mark to each text of a scan that an input or a rule file decides.
func taint(r *report.Report, mark, url string) *report.Report {
	texts := []*string{&r.Verdict, &r.Code.Inputs[0], &r.Runs[0].Files[0], &r.Runs[0].Stream, &r.Runs[0].Pauses.ByCause[0].Name, &r.Runs[0].Plan.Add[0], &r.Profiles[0].Files[0], &r.Profiles[0].CPU.Children[0].Name}
	for i := range r.Findings {
		f := &r.Findings[i]
		f.Evidence = []string{mark}
		texts = append(texts, &f.Message, &f.Fix, &f.Group, &f.Location.File, &f.Location.Excerpt[0].Text)
	}
	for i := range r.Rules {
		r.Rules[i].Why += fmt.Sprintf("\n\n![image](%s) [link](javascript:alert(1))\n\n<script>alert(1)</script>\n\n", url)
		r.Rules[i].Tags = []string{mark}
		texts = append(texts, &r.Rules[i].Title, &r.Rules[i].Why, &r.Rules[i].IgnoreWhen)
	}
	timeline := &r.Drawings.Timelines[0]
	texts = append(texts, &timeline.Phases[0].Name)
	for i, c := range timeline.Charts {
		texts = append(texts, &timeline.Charts[i].Title)
		for j, s := range c.Series {
			texts = append(texts, &c.Series[j].Name)
			for k := range s.Points {
				texts = append(texts, &s.Points[k].Cause, &s.Points[k].File)
			}
		}
	}
	for _, text := range texts {
		*text += mark
	}
	return r
}

func TestTextIsInTheMarkup(t *testing.T) {
	r := scan(t, evidence...)
	body, _, _ := strings.Cut(render(t, r), "<script")
	for _, want := range []string{
		"<h1>" + r.Verdict + "</h1>", "<ins>-Xmx512m</ins>", "G1 Humongous Allocation", "Evacuate Collection Set",
		"line.split(&#34;,&#34;)", "<strong>every</strong> thread, and a List&lt;String&gt; waits", "Permission is hereby granted",
		`heap (<code class="option">-Xmx&lt;size&gt;</code>), or try <code class="option">--goal</code>.`,
	} {
		if !strings.Contains(body, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestAProfileSharesItsRunsAxis(t *testing.T) {
	titles := func(timeline report.Timeline) (all []string) {
		for _, c := range timeline.Charts {
			all = append(all, c.Title)
		}
		return all
	}
	joined := scan(t, profiles+"collecting.log.gz", profiles+"collecting.hlog.gz").Drawings.Timelines
	if len(joined) != 1 || !slices.Contains(titles(joined[0]), "Pauses") || !slices.Contains(titles(joined[0]), "Hiccups") {
		t.Errorf("a log and its hiccups gave %d timelines, the first with %q", len(joined), titles(joined[0]))
	}
	alone := scan(t, profiles+"collecting.hlog.gz").Drawings.Timelines[0]
	if !slices.Equal(titles(alone), []string{"Hiccups"}) || alone.Percentiles.Series[0].Name != "hiccups" || !(alone.From < alone.To) {
		t.Errorf("hiccups alone gave %q, from %v to %v", titles(alone), alone.From, alone.To)
	}
}

func TestSameInputSameBytes(t *testing.T) {
	if first, second := render(t, scan(t, evidence...)), render(t, scan(t, evidence...)); first != second {
		t.Error("two scans gave different pages")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages := map[string]string{
		"all evidence":    render(t, scan(t, evidence...)),
		"code alone":      render(t, scan(t, demo+"app.jar")),
		"several runs":    render(t, scan(t, demo+"gc.log", recorded+"jdk17-g1-bare.log.gz")),
		"code compared":   renderComparison(t, demo+"app.jar", demo+"app.jar"),
		"clocks compared": renderComparison(t, demo+"gc.log", recorded+"jdk17-g1-bare.log.gz"),
	}
	for name, page := range pages {
		for _, link := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(page, -1) {
			if n := strings.Count(page, ` id="`+link[1]+`"`); n != 1 {
				t.Errorf("%s: %d elements have the id %s", name, n, link[1])
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	page := render(t, taint(scan(t, evidence...), hostile("x.png"), "x.png"))
	for text, want := range map[string]int{"<script": 2, "</script": 2, "</title": 1, "<img": 0, "<!--": 0, "javascript:": 0, "\u202e": 0, `"\u202e`: 0, "\x1b": 0} {
		if got := strings.Count(page, text); got != want {
			t.Errorf("%q occurs %d times, want %d", text, got, want)
		}
	}
}

// longLog is a synthetic log of so many pauses. All take under 10 ms but one, which takes 987.654.
func longLog(t testing.TB, pauses int) string {
	var log bytes.Buffer
	kinds := []string{"Young (Normal) (G1 Evacuation Pause)", "Young (Mixed) (G1 Evacuation Pause)", "Remark", "Cleanup", "Full (System.gc())"}
	log.WriteString("[0.010s][info][gc] Using G1\n")
	for i := range pauses {
		ms := float64(i*7919%9973) / 1000
		if i == pauses/15*5 {
			ms = 987.654
		}
		fmt.Fprintf(&log, "[%d.000s][info][gc] GC(%d) Pause %s %dM->%dM(4096M) %.3fms\n", i+1, i, kinds[i%len(kinds)], 3000+i%977, 1000+i%499, ms)
	}
	name := filepath.Join(t.TempDir(), "long.log")
	if err := os.WriteFile(name, log.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestALongLogGivesASmallPage(t *testing.T) {
	page := render(t, scan(t, longLog(t, 100_000)))
	if len(page) > 3_000_000 || !strings.Contains(page, ",987.654,") || !strings.Contains(page, "Long series are thinned") {
		t.Errorf("the page has %d bytes; it must be under 3 MB, hold the worst pause, and say that it is thinned", len(page))
	}
}
