package classpath

import (
	"errors"
	"fmt"
)

// Limits, so that a small archive cannot take all memory.
const (
	maxClassBytes         = 64 << 20
	maxManifestBytes      = 16 << 20
	maxNestedArchiveBytes = 1 << 30
	// maxNesting allows a jar in a war in an ear in a zip, and one more.
	maxNesting = 4
	// An archive may inflate to maxInflation times its size, and one of any
	// size to minBudgetBytes. Class files deflate to about a third.
	maxInflation   = 50
	minBudgetBytes = 128 << 20
	// minArchiveCost is what opening a nested archive spends, however small it is.
	minArchiveCost = 16 << 10
)

var errTooDeep = fmt.Errorf("archives nest more than %d deep; unpack the outer ones", maxNesting)
var errInflates = errors.New("the archive inflates to far more than code does; unpack it and scan the folder")

// A budget is the number of bytes that a source may still inflate to.
type budget uint64

func newBudget(size int64) *budget { return new(budget(max(size*maxInflation, minBudgetBytes))) }

// spend takes the size that a member declares, which package zip holds it to.
func (b *budget) spend(size uint64) error {
	if size > uint64(*b) {
		return errInflates
	}
	*b -= budget(size)
	return nil
}
