package facts

import "github.com/jvmadvise/jvmadvise/rules/fact"

// DefineScan gives a subject its variable "scan".
func DefineScan[T any](subject fact.Type[T], get func(T) *Scan) {
	fact.Define(subject, "scan", ScanType, "What holds for the whole scan.", get)
}
