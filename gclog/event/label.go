package event

import (
	"math"
	"strings"
	"sync"
)

// A Label is a name from the JVM's own small vocabulary, a GC cause or a VM
// operation, held in two bytes. The zero Label is the empty name. Labels can
// be compared for equality; their order means nothing.
type Label uint16

var labels = struct {
	sync.RWMutex
	names []string
	index map[string]Label
}{names: []string{""}, index: map[string]Label{"": 0}}

// LabelOf returns the label for a name. Past 65,535 distinct names, which no
// JVM has, it returns the zero Label.
func LabelOf(name string) Label {
	labels.RLock()
	label, ok := labels.index[name]
	labels.RUnlock()
	if ok {
		return label
	}
	labels.Lock()
	defer labels.Unlock()
	if label, ok = labels.index[name]; !ok && len(labels.names) <= math.MaxUint16 {
		kept := strings.Clone(name)
		label = Label(len(labels.names))
		labels.names = append(labels.names, kept)
		labels.index[kept] = label
	}
	return label
}

func (l Label) String() string {
	labels.RLock()
	defer labels.RUnlock()
	return labels.names[l]
}
