package rules

import (
	"errors"
	"math"

	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Match is an item for which a rule holds. It has what is needed to rank it;
// the words are made later, for the few matches that are shown.
type Match[I any] struct {
	Rule       *Rule
	Item       I
	Severity   report.Severity
	Confidence report.Confidence
	Score      float64
}

func judge[I any](r *Rule, item I, b *expr.Binding) (m Match[I], matched bool, err error) {
	b.Bind(r.scope, item)
	if holds, err := r.when.Eval(b); err != nil || holds != types.True {
		return m, false, err
	}
	m = Match[I]{Rule: r, Item: item}
	if m.Severity, err = r.severity.eval(b); err != nil {
		return m, false, err
	}
	if m.Confidence, err = r.confidence.eval(b); err != nil {
		return m, false, err
	}
	if r.score != nil {
		score, err := r.score.Eval(b)
		if unlessUnknown(err) != nil {
			return m, false, err
		}
		if n := expr.Number(score); !math.IsNaN(n) && !math.IsInf(n, 0) {
			m.Score = n
		}
	}
	return m, true, nil
}

// Words is a match as people read it.
type Words struct {
	Message, Fix, Group string
	Evidence            []string
	// At is the Go value of the fact that the rule points at, or nil.
	At any
}

// Words renders the rule's templates for the match.
func (m Match[I]) Words() (Words, error) {
	r, b := m.Rule, m.bind()
	var errs []error
	render := func(t expr.Template) (string, bool) {
		text, whole, err := t.Render(b)
		errs = append(errs, err)
		return text, whole
	}
	w := Words{Evidence: []string{}}
	w.Message, _ = render(r.message)
	w.Fix, _ = render(r.fix)
	w.Group, _ = render(r.group)
	for _, t := range r.evidence {
		if text, whole := render(t); whole && text != "" {
			w.Evidence = append(w.Evidence, text)
		}
	}
	if r.at != nil {
		at, err := r.at.Eval(b)
		if errs = append(errs, unlessUnknown(err)); err == nil {
			w.At = at.Value()
		}
	}
	return w, errors.Join(errs...)
}

// Group renders that template alone. Words reports what is wrong with it.
func (m Match[I]) Group() string {
	if !m.Rule.Spec.Group.Given() {
		return ""
	}
	group, _, _ := m.Rule.group.Render(m.bind())
	return group
}

// Changes evaluates the option changes that the rule proposes for the match.
// One that needs an unknown fact is left out.
func (m Match[I]) Changes() ([]Change, error) {
	var changes []Change
	b := m.bind()
	for _, c := range m.Rule.changes {
		more, err := c.eval(b)
		if unlessUnknown(err) != nil {
			return nil, err
		}
		changes = append(changes, more...)
	}
	return changes, nil
}

func (m Match[I]) bind() *expr.Binding {
	var b expr.Binding
	b.Bind(m.Rule.scope, m.Item)
	return &b
}

func unlessUnknown(err error) error {
	if _, unknown := errors.AsType[*fact.Unknown](err); unknown {
		return nil
	}
	return err
}
