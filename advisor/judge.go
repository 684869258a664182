package advisor

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// An outcome is what the rules made of one batch.
type outcome struct {
	rules.Judge[facts.Item]
	subjects []*fact.Object
	findings []*finding
}

// judge tries each book on each batch in parallel, and gathers the outcomes in order.
func (a *Analysis) judge(ctx context.Context, batches []facts.Batch, books ...*rules.Book) error {
	outcomes := make([]outcome, len(batches)*len(books))
	a.options.Progress.Batches.Add(int64(len(outcomes)))
	queue := make(chan int, len(outcomes))
	for i := range outcomes {
		queue <- i
	}
	close(queue)
	var workers errgroup.Group
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			for i := range queue {
				if err := ctx.Err(); err != nil {
					return err
				}
				a.judgeBatch(books[i%len(books)], batches[i/len(books)], &outcomes[i])
				a.options.Progress.Judged.Add(1)
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	a.gather(outcomes)
	return nil
}

func (a *Analysis) judgeBatch(book *rules.Book, batch facts.Batch, o *outcome) {
	o.Book = book
	batch(book.Wants, func(item facts.Item) {
		if subject := item.Subject(); !slices.Contains(o.subjects, subject) {
			o.subjects = append(o.subjects, subject)
		}
		o.Try(item)
	})
	for _, match := range o.Matches {
		f := &finding{Match: match, site: hash(match.Rule.ID, match.Item.Identity())}
		a.weigh(f)
		o.findings = append(o.findings, f)
	}
	o.Matches = nil
}

func (a *Analysis) gather(outcomes []outcome) {
	subjects, ordinals := map[*fact.Object]bool{}, map[string]int{}
	unknown, failures := map[*rules.Rule]*fact.Unknown{}, map[*rules.Rule]rules.Failure[facts.Item]{}
	for _, o := range outcomes {
		for _, subject := range o.subjects {
			subjects[subject] = true
		}
		for _, f := range o.findings {
			ordinals[f.site]++
			f.ordinal = ordinals[f.site]
		}
		a.findings = append(a.findings, o.findings...)
		keepFirst(unknown, o.Unknown)
		keepFirst(failures, o.Failures)
	}
	for _, rule := range a.rules {
		if failure, failed := failures[rule]; failed {
			a.fail(rule, failure.Item, failure.Err)
			a.findings = slices.DeleteFunc(a.findings, func(f *finding) bool { return f.Rule == rule })
		} else if lacked := unknown[rule]; lacked != nil {
			a.notEvaluated(rule, lacked)
		} else if subjects[rule.Subject] {
			a.judged[rule] = true
		}
	}
}

func keepFirst[K comparable, V any](into, from map[K]V) {
	for key, value := range from {
		if _, present := into[key]; !present {
			into[key] = value
		}
	}
}

// fail records a rule's failure, once.
func (a *Analysis) fail(rule *rules.Rule, item facts.Item, err error) {
	if slices.ContainsFunc(a.report.Failures, func(f report.Failure) bool { return f.Rule == rule.ID }) {
		return
	}
	message := err.Error()
	// Which item uses up a rule's budget depends on the order of goroutines.
	if where := item.Location().String(); where != "" && !errors.Is(err, expr.ErrTooCostly) {
		message = fmt.Sprintf("%s (on %s)", message, where)
	}
	a.report.Failures = append(a.report.Failures, report.Failure{Rule: rule.ID, Message: message})
}

func (a *Analysis) notEvaluated(rule *rules.Rule, lacked *fact.Unknown) {
	name := lacked.Owner.Name + "." + lacked.Field.Name
	list := &a.report.NotEvaluated
	i := slices.IndexFunc(*list, func(n report.NotEvaluated) bool { return n.Fact == name })
	if i < 0 {
		i, *list = len(*list), append(*list, report.NotEvaluated{Fact: name, Supply: lacked.Field.Supply})
	}
	(*list)[i].Rules = append((*list)[i].Rules, rule.ID)
}

// alarms lists the rules that have given a warning or an error.
func (a *Analysis) alarms() []string {
	var ids []string
	for _, f := range a.findings {
		if f.Severity >= report.Warning && !slices.Contains(ids, f.Rule.ID) {
			ids = append(ids, f.Rule.ID)
		}
	}
	return ids
}

// Judged reports whether a rule of this id or tag had its chance to match.
func (a *Analysis) Judged(name string) bool {
	return slices.ContainsFunc(a.rules, func(r *rules.Rule) bool { return a.judged[r] && selects(name, r.Spec) })
}
