package advisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// A Query is an expression to try on real inputs.
type Query struct {
	Expression string
	// On is the subject; when empty, it is told from the expression's variables.
	On string
	// AllFacts lists every fact of a match, not only those of the variables used.
	AllFacts bool
}

// Ask evaluates a query, and lists at most options.MaxFindings of its matches.
func Ask(ctx context.Context, query Query, inputs []string, options Options) (*report.Answer, error) {
	v, err := vocabulary()
	if err != nil {
		return nil, err
	}
	q, err := v.Query(query.Expression, query.On)
	if err != nil {
		return nil, err
	}
	a, err := newAnalysis(options)
	if err != nil {
		return nil, err
	}
	files, err := a.open(ctx, inputs)
	if err != nil {
		return nil, err
	}
	if err := a.read(ctx, files); err != nil {
		return nil, err
	}
	a.rules = []*rules.Rule{q.Rule}
	if err := a.judge(ctx, slices.Concat(a.measuredBatches(), a.codeBatches()), rules.NewBook(a.rules)); err != nil {
		return nil, err
	}
	switch {
	case len(a.report.Failures) > 0:
		return nil, errors.New(a.report.Failures[0].Message)
	case !a.judged[q.Rule] && len(a.report.NotEvaluated) == 0:
		return nil, fmt.Errorf("the expression is about a %s, and the inputs hold none", q.Subject.Name)
	}
	matches := slices.DeleteFunc(a.findings, func(f *finding) bool { return !options.wants(f.Item) })
	answer := &report.Answer{
		Subject: q.Subject.Name, Total: len(matches), Matches: []report.Match{},
		NotEvaluated: orEmpty(a.report.NotEvaluated), Diagnostics: orEmpty(a.report.Diagnostics),
	}
	if options.MaxFindings > 0 {
		matches = matches[:min(len(matches), options.MaxFindings)]
	}
	for _, f := range matches {
		facts, err := q.Answer(f.Item, query.AllFacts)
		if err != nil {
			return nil, err
		}
		match := report.Match{Location: f.Item.Location(), Facts: orEmpty(facts)}
		a.sources.Resolve(&match.Location)
		answer.Matches = append(answer.Matches, match)
	}
	return answer, nil
}
