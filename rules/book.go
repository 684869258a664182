package rules

import (
	"errors"
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Book is rules arranged so that each item meets only those that it can match.
type Book struct {
	// indexes are built when the first item of their subject comes.
	indexes map[*fact.Object]func() *index
}

// NewBook arranges rules.
func NewBook(rules []*Rule) *Book {
	bySubject := map[*fact.Object][]*Rule{}
	for _, r := range rules {
		bySubject[r.Subject] = append(bySubject[r.Subject], r)
	}
	book := &Book{indexes: map[*fact.Object]func() *index{}}
	for subject, rules := range bySubject {
		book.indexes[subject] = sync.OnceValue(func() *index { return newIndex(rules) })
	}
	return book
}

// Wants reports whether any rule is on the subject.
func (b *Book) Wants(subject *fact.Object) bool { return b.indexes[subject] != nil }

type index struct {
	always []guarded
	keys   []key
}

// A key holds the rules that are filed under one fact, by its value.
type key struct {
	guard   expr.Guard
	byValue map[string][]guarded
}

// A guarded rule has further guards, which are cheaper to try than CEL.
type guarded struct {
	rule   *Rule
	guards []expr.Guard
}

func newIndex(rules []*Rule) *index {
	x := &index{}
	for _, r := range rules {
		guards := r.when.Guards()
		first := slices.IndexFunc(guards, func(g expr.Guard) bool { return g.Values != nil })
		if first < 0 {
			x.always = append(x.always, guarded{r, guards})
			continue
		}
		guards[0], guards[first] = guards[first], guards[0]
		i := slices.IndexFunc(x.keys, func(k key) bool { return k.guard.Name == guards[0].Name })
		if i < 0 {
			i, x.keys = len(x.keys), append(x.keys, key{guards[0], map[string][]guarded{}})
		}
		for _, value := range slices.Compact(slices.Sorted(slices.Values(guards[0].Values))) {
			x.keys[i].byValue[value] = append(x.keys[i].byValue[value], guarded{r, guards[1:]})
		}
	}
	return x
}

// A Judge tries a book's rules on items, and gathers the three outcomes. It is
// for one goroutine.
type Judge[I interface{ Subject() *fact.Object }] struct {
	Book    *Book
	Matches []Match[I]
	// Unknown holds, for each rule that could not judge an item, the first fact that it lacked.
	Unknown map[*Rule]*fact.Unknown
	// Failures holds the first failure of each rule, after which it is not tried again.
	Failures map[*Rule]Failure[I]

	binding expr.Binding
}

// A Failure is a rule's error on an item.
type Failure[I any] struct {
	Item I
	Err  error
}

// Try judges one item.
func (j *Judge[I]) Try(item I) {
	load := j.Book.indexes[item.Subject()]
	if load == nil {
		return
	}
	x := load()
	j.tryGuarded(x.always, item)
	for _, k := range x.keys {
		j.tryGuarded(k.byValue[k.guard.Read(item)], item)
	}
}

func (j *Judge[I]) tryGuarded(rules []guarded, item I) {
	for _, g := range rules {
		if !slices.ContainsFunc(g.guards, func(g expr.Guard) bool { return !g.Holds(item) }) {
			j.try(g.rule, item)
		}
	}
}

func (j *Judge[I]) try(r *Rule, item I) {
	if _, failed := j.Failures[r]; failed {
		return
	}
	match, matched, err := judge(r, item, &j.binding)
	if matched {
		j.Matches = append(j.Matches, match)
	}
	if err == nil {
		return
	}
	if j.Unknown == nil {
		j.Unknown, j.Failures = map[*Rule]*fact.Unknown{}, map[*Rule]Failure[I]{}
	}
	if unknown, ok := errors.AsType[*fact.Unknown](err); !ok {
		j.Failures[r] = Failure[I]{item, err}
	} else if j.Unknown[r] == nil {
		j.Unknown[r] = unknown
	}
}
