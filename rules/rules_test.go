package rules_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

// The engine knows no JVM, so its tests are about parcels.
type parcel struct {
	city, carrier string
	// grams is 0 when the parcel was not weighed.
	grams int
	// reads counts how often a rule asked for the delay.
	reads int
	// This is more than a rule may build, and must not count against it.
	_ [200_000]bool
}

var (
	parcelType = fact.NewObject[*parcel]("Parcel", "A parcel.")
	subject    = fact.NewObject[*parcel]("parcel", "Each parcel.")
)

func (*parcel) Subject() *fact.Object { return subject.Object }

func init() {
	fact.Define(subject, "parcel", parcelType, "", func(p *parcel) *parcel { return p })
	fact.Key(subject, "depot", "", func(*parcel) string { return "north" })
	fact.Key(parcelType, "city", "", func(p *parcel) string { return p.city })
	fact.Key(parcelType, "carrier", "", func(p *parcel) string { return p.carrier })
	fact.Optional(parcelType, "grams", fact.Int, "", "weigh it", func(p *parcel) (int, bool) { return p.grams, p.grams > 0 })
	fact.Define(parcelType, "delay", fact.Duration, "", func(p *parcel) time.Duration { p.reads++; return 1500 * time.Millisecond })
}

func compile(text string, settings rules.Settings) (*rules.Rule, error) {
	parsed, err := spec.Parse("team.yaml", []byte(text))
	if err != nil {
		return nil, err
	}
	v, err := rules.NewVocabulary([]*fact.Object{subject.Object})
	if err != nil {
		return nil, err
	}
	return v.Compile(parsed[0], settings)
}

const head = "id: r\non: parcel\nmessage: m\n"

func judge(t *testing.T, text string, settings rules.Settings, parcels ...*parcel) (*rules.Rule, *rules.Judge[*parcel]) {
	t.Helper()
	rule, err := compile(text, settings)
	if err != nil {
		t.Fatal(err)
	}
	j := &rules.Judge[*parcel]{Book: rules.NewBook([]*rules.Rule{rule})}
	for _, p := range parcels {
		j.Try(p)
	}
	return rule, j
}

const heavy = `
version: 1
id: heavy
on: parcel
params: {most: 1000, share: 0.5}
let:
  excess: parcel.grams - params.most
when: excess > 0
severity: |
  ratio(excess, params.most) > params.share ? "error" : "note"
confidence: measured
score: ratio(excess, parcel.grams)
message: >
  {{ plural(excess, "gram") }} over, {{ parcel.delay }} late
  in {{ {"Oslo": "Norway"}[parcel.city] }}
evidence: ["{{ format_size(3 * MiB / 2) }} {{ '}}' }}", "{{ '' }}"]
group: "{{ parcel.city }}"
changes:
  - {option: Box, at_least: excess * 2}
  - {option: Air, set: true, when: excess < 5}
  - {option: "{{ ['Toll', parcel.city] }}Tax", remove: true}
`

func TestMatch(t *testing.T) {
	_, j := judge(t, heavy, rules.Settings{}, &parcel{city: "Oslo", grams: 4000}, &parcel{grams: 1000})
	if len(j.Matches) != 1 {
		t.Fatalf("got %d matches, want 1", len(j.Matches))
	}
	m := j.Matches[0]
	if m.Severity != report.Error || m.Confidence != report.Measured || m.Score != 0.75 {
		t.Errorf("got %s, %s, %g", m.Severity, m.Confidence, m.Score)
	}
	words, err := m.Words()
	want := rules.Words{Message: "3,000 grams over, 1.5 s late in Norway", Group: "Oslo", Evidence: []string{"1.5 MiB }}"}}
	if diff := cmp.Diff(want, words); diff != "" || err != nil {
		t.Error(diff, err)
	}
	changes, err := m.Changes()
	if diff := cmp.Diff([]rules.Change{{"Box", rules.AtLeast, int64(6000)}, {"Toll", rules.Remove, nil}, {"OsloTax", rules.Remove, nil}}, changes); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestSettings(t *testing.T) {
	settings := rules.Settings{Severity: new(report.Warning), Params: map[string]spec.Param{"most": {Value: int64(10)}, "share": {Value: int64(1)}}}
	if _, j := judge(t, heavy, settings, &parcel{grams: 11}); len(j.Matches) != 1 || j.Matches[0].Severity != report.Warning {
		t.Errorf("got %+v, want one warning", j.Matches)
	}
	for name, want := range map[string]string{"most": "same kind as its default, 1000", "mots": `did you mean "most"?`} {
		_, err := compile(heavy, rules.Settings{Params: map[string]spec.Param{name: {Value: "text"}}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestThreeOutcomes(t *testing.T) {
	for when, want := range map[string]string{
		`parcel.grams > 5`:                           "weigh it",
		`weight > 5`:                                 "weigh it",
		`!(parcel.grams > 5)`:                        "weigh it",
		`[1].exists(n, parcel.grams > n)`:            "weigh it",
		`parcel.grams > 5 && parcel.city == "Rome"`:  "no match",
		`weight > 5 || parcel.city == "Oslo"`:        "match",
		`[parcel].map(p, p.city + "!") == ["Oslo!"]`: "match",
		`has(parcel.grams)`:                          "no match",
		`1 / (size(parcel.city) - 4) > 0`:            "team.yaml:6:3: division by zero",
	} {
		rule, j := judge(t, head+"let: {weight: parcel.grams}\nwhen: |\n  "+when, rules.Settings{}, &parcel{city: "Oslo"})
		got := "no match"
		switch {
		case len(j.Matches) > 0:
			got = "match"
		case j.Unknown[rule] != nil:
			got = j.Unknown[rule].Field.Supply
		case j.Failures[rule].Err != nil:
			got = j.Failures[rule].Err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", when, got, want)
		}
	}
}

// The index may spare a rule an item only if the rule would not match it.
func TestIndex(t *testing.T) {
	for _, c := range []struct{ when, matches, tried string }{
		{`parcel.city == "a"`, "ax ay", "ax ay"},
		{`"a" == parcel.city && parcel.carrier in ["y", "y"]`, "ay", "ay"},
		{`parcel.city in params.cities`, "ax ay cx", "ax ay cx"},
		{`(parcel.city == "a" && parcel.carrier == "x" || parcel.city == "b")`, "ax bx", "ax ay bx"},
		{`(parcel.city == "b" || parcel.carrier == "y")`, "ay bx", "ax ay bx cx"},
		{`!(parcel.city == "a")`, "bx cx", "ax ay bx cx"},
		{`parcel.city in ["b", parcel.city]`, "ax ay bx cx", "ax ay bx cx"},
		{`parcel.city.startsWith("a") && parcel.carrier == "y"`, "ay", "ay"},
		{`(parcel.city.like("b*") || parcel.city == "c")`, "bx cx", "bx cx"},
		{`!parcel.city.endsWith("a")`, "bx cx", "ax ay bx cx"},
		{`"ab".contains(parcel.city)`, "ax ay bx", "ax ay bx cx"},
		{`local`, "bx", "bx"},
	} {
		parcels := []*parcel{{city: "a", carrier: "x"}, {city: "a", carrier: "y"}, {city: "b", carrier: "x"}, {city: "c", carrier: "x"}}
		text := head + "params: {cities: [a, c]}\nlet: {local: parcel.city == 'b'}\nwhen: |\n  parcel.delay > duration('0s') && " + c.when
		_, j := judge(t, text, rules.Settings{}, parcels...)
		var matches, tried []string
		for _, p := range parcels {
			if p.reads > 0 {
				tried = append(tried, p.city+p.carrier)
			}
			if slices.ContainsFunc(j.Matches, func(m rules.Match[*parcel]) bool { return m.Item == p }) {
				matches = append(matches, p.city+p.carrier)
			}
		}
		if strings.Join(matches, " ") != c.matches || strings.Join(tried, " ") != c.tried || len(j.Matches) != len(matches) {
			t.Errorf("%s: %d matches %v, tried %v; want %s and %s", c.when, len(j.Matches), matches, tried, c.matches, c.tried)
		}
	}
}

func TestCostLimits(t *testing.T) {
	doubling := func(first, step string) string {
		var lets strings.Builder
		lets.WriteString("let:\n  s0: " + first + "\n")
		for i := range 60 {
			fmt.Fprintf(&lets, "  s%d: '%s'\n", i+1, strings.ReplaceAll(step, "$", fmt.Sprint("s", i)))
		}
		return lets.String()
	}
	for name, body := range map[string]string{
		"nested loops": "when: lists.range(9999).all(a, lists.range(9999).all(b, lists.range(9999).all(c, a + b + c >= 0)))",
		"long text":    doubling("parcel.city", "$ + $") + "when: size(s60) > 0",
		"long list":    doubling("'[1]'", "$ + $") + "when: 2 in s60",
		"deep list":    doubling("'[1]'", "[$, $]") + "when: s60 == s60",
		"replacing":    doubling("parcel.city", "$ + $") + "when: size(s14.replace('o', s14)) > 0",
		"joining":      doubling("parcel.city", "$ + $") + "when: size(s12.split('').join(s14)) > 0",
		"searching":    doubling("parcel.city", "$ + $") + "when: s16.indexOf(s15 + 'x') > 0",
		"matching":     doubling("parcel.city", "$ + $") + "when: s16.matches(s15)",
		"a pattern":    doubling("parcel.city", "$ + $") + "when: s16.like(s15)",
		"distinct":     doubling("lists.range(9999)", "$ + $") + "when: size(s3.distinct()) > 0",
	} {
		rule, j := judge(t, head+body, rules.Settings{}, &parcel{city: "oslo"})
		if err := j.Failures[rule].Err; !errors.Is(err, expr.ErrTooCostly) {
			t.Errorf("%s: got %v, want it stopped", name, err)
		}
	}
}

func TestBoundedCallsStillWork(t *testing.T) {
	for _, when := range []string{
		"[1, 2, 1].distinct() == [1, 2]",
		"parcel.city.indexOf('o', 1) == 3 && parcel.city.lastIndexOf('s') == 1",
		"parcel.city.like('os*') && parcel.city.matches(parcel.city) && matches(parcel.city, '^o')",
		"[parcel.city, 'x'].join() == 'oslox' && [parcel.city, 'x'].join('-') == 'oslo-x'",
		"parcel.city.replace('o', 'a') == 'asla' && parcel.city.replace('o', 'a', 1) == 'aslo'",
	} {
		if rule, j := judge(t, head+"when: |\n  "+when, rules.Settings{}, &parcel{city: "oslo"}); len(j.Matches) != 1 {
			t.Errorf("%s: no match; the error is %v", when, j.Failures[rule].Err)
		}
	}
}

func TestLetHidesAVariable(t *testing.T) {
	_, j := judge(t, head+"let: {depot: parcel.city}\nwhen: depot == 'oslo'", rules.Settings{}, &parcel{city: "oslo"}, &parcel{city: "bern"})
	if len(j.Matches) != 1 || j.Matches[0].Item.city != "oslo" {
		t.Errorf("got %v, want the parcel for oslo", j.Matches)
	}
}

func TestLoopVariableHidesAFact(t *testing.T) {
	for _, when := range []string{
		`[{"city": "bern"}].all(parcel, parcel.city == "bern") && parcel.city == "oslo"`,
		`cel.bind(parcel, {"city": "bern"}, parcel.city == "bern" && .parcel.city == "oslo")`,
	} {
		if rule, j := judge(t, head+"when: |\n  "+when, rules.Settings{}, &parcel{city: "oslo"}); len(j.Matches) != 1 {
			t.Errorf("%s: no match; the error is %v", when, j.Failures[rule].Err)
		}
	}
}

func TestLongRangeIsRefused(t *testing.T) {
	rule, j := judge(t, head+"when: size(lists.range(parcel.grams)) > 0", rules.Settings{}, &parcel{grams: 10_001})
	if err := j.Failures[rule].Err; err == nil || !strings.Contains(err.Error(), "10000") {
		t.Errorf("got %v, want the limit named", err)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		head + "when: |\n  true &&\n    parcel.citty == 'a'":                       `team.yaml:6:12: parcel has no field "citty"; did you mean "city"?`,
		head + `when: parcl.city == "a"`:                                           `team.yaml:4:7: a rule on parcel has no "parcl"; did you mean "parcel"?`,
		head + "params: {most: 1}\nwhen: params.mots > 0":                          `did you mean "params.most"?`,
		head + `when: parcel.city.startswith("a")`:                                 `there is no function "startswith"; did you mean "startsWith"?`,
		head + "when: parcel.grams * 1.5 > 2.0":                                    "convert with double(x)",
		head + "when: parcel.grams":                                                "team.yaml:4:7: the expression gives int, not bool",
		head + "when: |\n  [1]" + strings.Repeat(".map(x, {x: x})", 40) + " == []": "keys must be written out",

		head + "when: parcel.city == “a”":                   "curly quotes",
		head + "when: parcel.grams >":                       "team.yaml:4:",
		head + "when: parcel.city.matches('(')":             "missing closing )",
		head + "when: parcel.delay > duration('5 parsecs')": "team.yaml:4:7:",
		head + "when: !parcel.late":                         "team.yaml:4:7: YAML reads a leading ! as a tag",
		head + "when: true\nseverity: x ? 'note' : 'error'": `"key: |"`,
		head + "when: true\nseverity: warn":                 `team.yaml:5:11: "warn" is not a severity`,
		head + "when: true\nseverty: note":                  `team.yaml:5:1: unknown field "severty"; did you mean "severity"?`,
		head + "when: true\nfix: a {{ parcel.town }}":       `team.yaml:5:18: parcel has no field "town"`,
		head + "when: true\nfix: a {{ parcel.city":          "team.yaml:5:8: this {{ has no }}",
		head + "when: true\nwhen: false":                    `put "---" between documents`,
		head + "when: true\nlet: {parcel: 1}":               `the name "parcel" is taken`,
		head + "when: a\nlet: {a: b, b: true}":              `has no "b"`,
		head + "when: true\nchanges: [{option: A}]":         "exactly one of set, at_least",
		head + "when: true\nchanges: {option: A}":           "team.yaml:5:",
		head + "when: true\nversion: 2\nnovel: 1":           "team.yaml:5:10: this jvmadvise reads formats up to version 1",
		head + "when:": `the rule has no "when"`,
		"id: r\non: parsel\nmessage: m\nwhen: true":           `team.yaml:2:5: there is no subject "parsel"; did you mean "parcel"?`,
		"id: r\non: parcel\nmessage: {{ parcel.city }} is\nx": `"key: |"`,
		head + "when: true\nlet:\n\ta: 1":                     "indent with spaces",
		"```yaml\n" + head + "```":                            "Markdown fence",
		"id:\u00a0r\non: parcel":                              "no-break spaces",
		"- id: r":                                             "expected keys and values",
		"# nothing":                                           "holds no rule",
		"id: \xe9":                                            "save the file as UTF-8",
	} {
		if _, err := compile(text, rules.Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestAsEditorsSaveIt(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, c := range []byte(heavy) {
		utf16 = append(utf16, c, 0)
	}
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(heavy, "\n", "\r\n"),
		"UTF-16":       string(utf16),
		"markers":      "# ours\n---\n" + strings.ReplaceAll(heavy, "on: parcel", "on: parcel # each") + "---\n# the end\n",
	} {
		_, j := judge(t, text, rules.Settings{}, &parcel{city: "Oslo", grams: 1001})
		if words, _ := j.Matches[0].Words(); words.Message != "1 gram over, 1.5 s late in Norway" {
			t.Errorf("%s: got %q", name, words.Message)
		}
	}
}

func FuzzRule(f *testing.F) {
	f.Add(heavy)
	f.Add(head + "when: &a true\nfix: *a\nevidence: [*a]")
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := compile(text, rules.Settings{})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "team.yaml:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		j := rules.Judge[*parcel]{Book: rules.NewBook([]*rules.Rule{rule})}
		j.Try(&parcel{city: "Oslo", grams: 4000})
		for _, m := range j.Matches {
			_, _ = m.Words()
			_, _ = m.Changes()
		}
	})
}
