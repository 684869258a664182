package profilefacts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
)

var frameKinds = [...]report.FrameKind{
	model.Java: report.JavaFrame, model.Interpreted: report.JavaFrame, model.Inlined: report.InlinedFrame,
	model.Native: report.NativeFrame, model.Kernel: report.KernelFrame, model.Unresolved: report.NativeFrame,
}

// callTree merges stacks from their outermost frames. It is nil without samples.
func callTree(samples *model.Samples) *report.CallTree {
	// A frame with less of the whole is under a pixel wide.
	const leastShare = 0.0005
	whole := samples.Weight()
	if whole == 0 {
		return nil
	}
	return &report.CallTree{Kind: report.JavaFrame, Weight: whole, Children: branches(samples.Tallies, 0, max(int64(leastShare*float64(whole)), 1))}
}

// branches groups samples by their frame at a depth.
func branches(samples []model.Sample, depth int, leastWeight int64) (trees []*report.CallTree) {
	type branch struct {
		samples []model.Sample
		weight  int64
		byKind  [len(frameKinds)]int64
	}
	byMethod := map[model.Method]*branch{}
	for _, sample := range samples {
		if frames := sample.Stack.Frames; depth < len(frames) {
			frame := frames[len(frames)-1-depth]
			key := overloads(*frame.Method)
			if byMethod[key] == nil {
				byMethod[key] = &branch{}
			}
			b := byMethod[key]
			b.samples, b.weight = append(b.samples, sample), b.weight+sample.Weight
			b.byKind[frame.Kind] += sample.Weight
		}
	}
	for method, b := range byMethod {
		if b.weight >= leastWeight {
			trees = append(trees, &report.CallTree{
				Name: strings.TrimPrefix(method.Class+"."+method.Name, "."), Kind: frameKinds[slices.Index(b.byKind[:], slices.Max(b.byKind[:]))],
				Weight: b.weight, Children: branches(b.samples, depth+1, leastWeight),
			})
		}
	}
	slices.SortFunc(trees, func(a, b *report.CallTree) int { return cmp.Compare(a.Name, b.Name) })
	return trees
}
