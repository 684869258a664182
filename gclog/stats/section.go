package stats

import "time"

// Sections cuts a run into n stretches of equal length. A run without times has none.
func (s *Stats) Sections(n int) []*Stats {
	length, timed := s.Duration()
	if !timed {
		return nil
	}
	sections, from := make([]*Stats, n), beginning
	for i := range sections {
		to := s.Run.First + length/time.Duration(n)*time.Duration(i+1)
		if i == n-1 {
			to = forever
		}
		sections[i], from = Of(between(s.Run, from, to)), to
	}
	return sections
}
