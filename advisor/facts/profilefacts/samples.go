package profilefacts

import (
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var samplesType = fact.NewObject[*model.Samples]("Samples", "The stacks that were taken of one activity.")

func init() {
	fact.Define(samplesType, "count", fact.Int64, "Their number.", (*model.Samples).Count)
	fact.Define(samplesType, "sampler", fact.String, "`jfr`, `perf` or `collapsed`; empty without samples.",
		func(s *model.Samples) string { return string(s.Sampler) })
	fact.Optional(samplesType, "duration", fact.Duration, "How long they were taken for.", supplyRecording,
		func(s *model.Samples) (time.Duration, bool) { return s.Duration, s.Duration > 0 })
	fact.Define(samplesType, "native_frames", fact.Bool, "Whether stacks go on outside Java code, as async-profiler's and perf's do.",
		func(s *model.Samples) bool { return shareOf(s, leavesJava) > 0 })
	fact.Define(samplesType, "truncated_share", fact.Share, "The part whose outermost frames were cut off.",
		func(s *model.Samples) float64 {
			return shareOf(s, func(stack *model.Stack) bool { return stack.Truncated })
		})
	fact.Define(samplesType, "unresolved_share", fact.Share, "The part whose innermost Java frame has no name, or that has no stack.",
		func(s *model.Samples) float64 { return shareOf(s, unresolved) })
	fact.Define(samplesType, "broken_share", fact.Share, "The part that is in Java code, and whose stack does not reach back to the start of its thread. Only perf's show it.",
		func(s *model.Samples) float64 {
			return shareOf(s, func(stack *model.Stack) bool { return s.Sampler == model.Perf && broken(stack) })
		})
}

func shareOf(s *model.Samples, holds func(*model.Stack) bool) float64 {
	var count int64
	for _, sample := range s.Tallies {
		if holds(sample.Stack) {
			count += sample.Count
		}
	}
	return ratio(count, s.Count())
}

func inJava(frame model.Frame) bool {
	return frame.Method.Class != "" || frame.Kind == model.Interpreted
}

func leavesJava(stack *model.Stack) bool {
	return slices.ContainsFunc(stack.Frames, func(f model.Frame) bool { return f.Method.Class == "" || f.Kind == model.Kernel })
}

func unresolved(stack *model.Stack) bool {
	i := slices.IndexFunc(stack.Frames, func(f model.Frame) bool { return inJava(f) || f.Kind == model.Unresolved })
	return len(stack.Frames) == 0 || i >= 0 && !inJava(stack.Frames[i])
}

// broken holds for a stack that has Java frames, but not the JVM's call into
// Java below them. Without frame pointers, perf loses its way in compiled code.
func broken(stack *model.Stack) bool {
	const perfMaxStack = 127
	return len(stack.Frames) < perfMaxStack && slices.ContainsFunc(stack.Frames, inJava) && stack.Frames[len(stack.Frames)-1].Kind != model.Native
}
