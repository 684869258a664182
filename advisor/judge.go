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

// A finding is a match on its way to the report.
type finding struct {
	rules.Match[facts.Item]
	// evidence follows the rule's own.
	evidence []string
	// site hashes the rule and the item's identity; ordinal numbers the
	// findings that share it, from 1.
	site    string
	ordinal int
	// rendered is nil until the finding is shown.
	rendered *report.Finding
}

// A verdict is what the rules made of one batch.
type verdict struct {
	rules.Judge[facts.Item]
	subjects []*fact.Object
	findings []*finding
}

// judge tries each book on each batch in parallel, and gathers the outcomes in order.
func (a *Analysis) judge(ctx context.Context, batches []facts.Batch, books ...*rules.Book) error {
	verdicts := make([]verdict, len(batches)*len(books))
	a.options.Progress.Batches.Add(int64(len(verdicts)))
	queue := make(chan int, len(verdicts))
	for i := range verdicts {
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
				a.judgeBatch(books[i%len(books)], batches[i/len(books)], &verdicts[i])
				a.options.Progress.Judged.Add(1)
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	a.gather(verdicts)
	return nil
}

func (a *Analysis) judgeBatch(book *rules.Book, batch facts.Batch, v *verdict) {
	v.Book = book
	batch(book.Wants, func(item facts.Item) {
		if subject := item.Subject(); !slices.Contains(v.subjects, subject) {
			v.subjects = append(v.subjects, subject)
		}
		v.Try(item)
	})
	for _, match := range v.Matches {
		f := &finding{Match: match, site: hash(match.Rule.ID, match.Item.Identity())}
		a.weigh(f)
		v.findings = append(v.findings, f)
	}
	v.Matches = nil
}

func (a *Analysis) gather(verdicts []verdict) {
	subjects, ordinals := map[*fact.Object]bool{}, map[string]int{}
	unknown, failures := map[*rules.Rule]*fact.Unknown{}, map[*rules.Rule]rules.Failure[facts.Item]{}
	for _, v := range verdicts {
		for _, subject := range v.subjects {
			subjects[subject] = true
		}
		for _, f := range v.findings {
			ordinals[f.site]++
			f.ordinal = ordinals[f.site]
		}
		a.findings = append(a.findings, v.findings...)
		keepFirst(unknown, v.Unknown)
		keepFirst(failures, v.Failures)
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

// A proposal is an option change, with the finding behind it.
type proposal struct {
	rules.Change
	finding *finding
	// run is the index of the run that the finding is about.
	run int
}

// proposals gathers the changes of the findings that are reported.
func (a *Analysis) proposals() []proposal {
	var proposals []proposal
	for _, f := range a.findings {
		ofRun, ok := f.Item.(facts.OfRun)
		if !ok || len(f.Rule.Spec.Changes) == 0 {
			continue
		}
		changes, err := f.Changes()
		if err != nil {
			a.fail(f.Rule, f.Item, err)
		}
		for _, change := range changes {
			proposals = append(proposals, proposal{change, f, ofRun.RunIndex()})
		}
	}
	return proposals
}
