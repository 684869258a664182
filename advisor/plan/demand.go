package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// A demand is what all proposals together ask of one flag: to remove it, to
// give it a value, or to keep it between bounds.
type demand struct {
	flag   string
	remove bool
	value  string
	// least and most are bounds, or nil.
	least, most *float64
	// unmet is the greatest lower bound that had to give way.
	unmet float64
	// rules are those whose proposals it honours.
	rules []string
}

// settle merges the proposals for each flag, the weightiest first. One that
// contradicts what is already settled is dropped.
func settle(proposals []Proposal) []*demand {
	proposals = slices.Clone(proposals)
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return cmp.Compare(b.weight(), a.weight()) })
	var demands []*demand
	for _, p := range proposals {
		i := slices.IndexFunc(demands, func(m *demand) bool { return m.concerns(p.Change) })
		if i < 0 {
			i, demands = len(demands), append(demands, &demand{flag: p.Option})
		}
		if m := demands[i]; m.admit(p.Change) && !slices.Contains(m.rules, p.Rule) {
			m.rules = append(m.rules, p.Rule)
		}
	}
	return demands
}

func (p Proposal) weight() report.Severity {
	if p.Binding {
		return report.Error + 1
	}
	return p.Severity
}

// cumulative is the one option of which a JVM honours each that is given.
const cumulative = "-Xlog"

func (m *demand) concerns(c rules.Change) bool {
	return m.flag == c.Option && (m.flag != cumulative || m.value == text(c) && m.remove == (c.Op == rules.Remove))
}

func text(c rules.Change) string {
	switch value := c.Value.(type) {
	case nil:
		return ""
	case float64:
		return spellNumber(c.Option, value)
	}
	return fmt.Sprint(c.Value)
}

func spellNumber(flag string, n float64) string {
	if hotspot.TypeOf(flag) != hotspot.Decimal {
		n = math.Round(n)
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func number(text string) (float64, bool) { return hotspot.Option{Value: text}.Float() }

func (m *demand) admit(c rules.Change) bool {
	fresh := len(m.rules) == 0
	n, isNumber := number(text(c))
	switch {
	case c.Op == rules.Remove:
		m.remove = m.remove || fresh
		return m.remove
	case m.remove:
		return false
	case c.Op == rules.Set:
		if fresh || m.value == "" && isNumber && m.clamp(n) == n {
			m.value = text(c)
		}
		return m.value == text(c)
	case !isNumber:
		return false
	case c.Op == rules.AtLeast && m.reaches(math.Inf(1)) >= n:
		m.least = new(m.raise(n))
	case c.Op == rules.AtMost && m.reaches(math.Inf(-1)) <= n:
		m.most = new(m.lower(n))
	case c.Op == rules.AtLeast:
		m.unmet = max(m.unmet, n)
		return false
	default:
		return false
	}
	return true
}

func (m *demand) raise(n float64) float64 {
	if m.least == nil {
		return n
	}
	return max(n, *m.least)
}

func (m *demand) lower(n float64) float64 {
	if m.most == nil {
		return n
	}
	return min(n, *m.most)
}

func (m *demand) clamp(n float64) float64 { return m.lower(m.raise(n)) }

// reaches returns the number nearest to n that the demand allows.
func (m *demand) reaches(n float64) float64 {
	if value, ok := number(m.value); ok {
		return value
	}
	return m.clamp(n)
}

// valueFor returns the value to give the flag, which now has the current one.
// That is empty if unknown, and a bound is then taken as the value.
func (m *demand) valueFor(current string) string {
	n, known := number(current)
	switch {
	case m.value != "" || m.least == nil && m.most == nil:
		return m.value
	case !known && m.least != nil:
		n = *m.least
	case !known:
		n = *m.most
	}
	return spellNumber(m.flag, m.clamp(n))
}

func sameValue(a, b string) bool {
	x, isNumber := number(a)
	y, isAlso := number(b)
	return a == b || isNumber && isAlso && x == y
}
