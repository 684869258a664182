package hotspot

import (
	_ "embed"
	"slices"
	"sort"
	"strconv"
	"strings"
)

//go:generate go run ./internal/gentable table.tsv

// table has a row for each option and group of JDKs that treat it alike. It is
// searched as it is, so it costs nothing at start-up.
//
//go:embed table.tsv
var table string

// Recorded are the JDKs that the table was generated from.
var Recorded = []int{8, 11, 17, 21, 25}

// A Type is the kind of value that an option takes.
type Type string

// The types. An option that no JDK heeds, or that is not a flag, has none.
const (
	Switch  Type = "switch"
	Integer Type = "integer"
	Decimal Type = "decimal"
	Text    Type = "text"
)

// A row is what some JDKs make of an option. Those with no row refuse it.
type row struct {
	jdks []string
	kind Type
	Support
}

func rows(name string) []row {
	// Rows are in order, so the text itself can be bisected: an offset stands for the next row.
	start := sort.Search(len(table), func(i int) bool {
		_, rest, _ := strings.Cut(table[i:], "\n")
		next, _, _ := strings.Cut(rest, "\t")
		return next == "" || next[0] != '#' && next >= name
	})
	_, rest, _ := strings.Cut(table[start:], "\n")
	var found []row
	for line := range strings.Lines(rest) {
		if !strings.HasPrefix(line, name+"\t") {
			break
		}
		found = append(found, parseRow(strings.Split(strings.TrimSpace(line), "\t")))
	}
	return found
}

func parseRow(cells []string) row {
	cells = append(cells, make([]string, 9)...) // Empty cells at the end are left off.
	since, _ := strconv.Atoi(cells[6])
	return row{strings.Split(cells[1], ","), Type(cells[2]), Support{
		Status: Status(cells[3]), Default: cells[4], Unlock: unlocks[cells[5]], Since: since, least: cells[7], most: cells[8],
	}}
}

var unlocks = map[string]string{"diagnostic": "UnlockDiagnosticVMOptions", "experimental": "UnlockExperimentalVMOptions"}

// Known reports whether any recorded JDK starts with an option of this name.
func Known(name string) bool { return len(rows(name)) > 0 }

// TypeOf returns the type of a flag on the newest JDK that has it, or "".
func TypeOf(flag string) Type {
	if flag == "PermSize" || flag == "MaxPermSize" {
		return Integer // They work up to JDK 7, which is not recorded.
	}
	for _, r := range slices.Backward(rows(flag)) {
		if r.kind != "" {
			return r.kind
		}
	}
	return ""
}

// recorded returns what one of the Recorded JDKs makes of an option.
func recorded(name string, jdk int) Support {
	for _, r := range rows(name) {
		if slices.Contains(r.jdks, strconv.Itoa(jdk)) {
			return r.Support
		}
	}
	return Support{Status: Refused}
}

// allNames lists every option in the table, in order.
func allNames() []string {
	var all []string
	for line := range strings.Lines(table) {
		if name, _, _ := strings.Cut(line, "\t"); name[0] != '#' {
			all = append(all, name)
		}
	}
	return slices.Compact(all)
}
