package stacks

import (
	"cmp"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/profile/internal/lines"
)

// A Map names the JVM's compiled code by address, as /tmp/perf-PID.map does.
type Map []mapping

type mapping struct {
	start, size uint64
	name        string
}

// SniffMap reports whether a file that begins with head is a perf map.
func SniffMap(head []byte) bool {
	// No address of code is this short, and no number at the start of a log's line this long and followed by another.
	const leastAddress, enough = 1 << 32, 3
	found := 0
	for line := range lines.Head(head) {
		if m, ok := parseMapping(line); !ok || m.start < leastAddress || strings.Contains(m.name, "GC(") {
			return false
		}
		if found++; found == enough {
			break
		}
	}
	return found == enough
}

func parseMapping(line []byte) (m mapping, ok bool) {
	fields := strings.SplitN(string(line), " ", 3)
	if len(fields) < 3 {
		return m, false
	}
	start, err := strconv.ParseUint(strings.TrimPrefix(fields[0], "0x"), 16, 64)
	size, sizeErr := strconv.ParseUint(strings.TrimPrefix(fields[1], "0x"), 16, 32)
	return mapping{start, size, fields[2]}, err == nil && sizeErr == nil
}

// ReadMap reads a perf map.
func ReadMap(name string, from io.Reader) (Map, []diag.Diagnostic) {
	var m Map
	file := lines.New(name, from)
	for line := range file.All() {
		if entry, ok := parseMapping(line); ok {
			m = append(m, entry)
		} else {
			file.Skip()
		}
	}
	slices.SortStableFunc(m, func(a, b mapping) int { return cmp.Compare(a.start, b.start) })
	return m, file.Diagnostics("a perf map")
}

func lookUp(maps []Map, address uint64) string {
	for _, m := range maps {
		i := sort.Search(len(m), func(i int) bool { return m[i].start > address }) - 1
		if i >= 0 && address-m[i].start < m[i].size {
			return m[i].name
		}
	}
	return ""
}
