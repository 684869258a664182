package stitch

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A stream is the output of one container, or all that no wrapper names.
type stream struct {
	name    string
	current *segment
	// others are the segments that were current lately, newest last.
	others []*segment
}

// maxOthers is how many JVMs can take turns in one stream.
const maxOthers = 16

// resume returns the segment of the process that wrote a token: the current
// one, unless the stamp shows another id or another start. It may be nil.
func (in *stream) resume(t *token.Token) *segment {
	if in.current == nil || in.current.couldStamp(t) {
		return in.current
	}
	for _, s := range slices.Backward(in.others) {
		if s.couldStamp(t) && (s.process != 0 || s.lastOrigin != 0) {
			return s
		}
	}
	if same(in.current.process, t.Process) {
		return in.current // its clock may have been set
	}
	return nil
}

func (in *stream) makeCurrent(s *segment) {
	if in.current != nil {
		in.others = append(slices.DeleteFunc(in.others, func(other *segment) bool { return other == s }), in.current)
		in.others = in.others[max(len(in.others)-maxOthers, 0):]
	}
	in.current = s
}

func (s *segment) couldStamp(t *token.Token) bool {
	if t.Process != 0 && s.process != 0 {
		return t.Process == s.process
	}
	if s.lastOrigin == 0 || !t.HasUptime || t.Date == 0 {
		return true
	}
	return sameStart(t.Date-t.Uptime, s.lastOrigin, 0) || sameStart(t.Date-t.Uptime, s.firstOrigin, 0)
}
