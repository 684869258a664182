package model

import "time"

// An Activity is what a thread was doing when its stack was taken.
type Activity uint8

// The activities, with the Weight of their samples.
const (
	CPU        Activity = iota // samples
	Allocation                 // bytes, or a number in proportion to them
	Monitor                    // nanoseconds waited to enter a synchronized block
	Park                       // nanoseconds parked
	Pinned                     // nanoseconds that a blocked virtual thread kept its carrier
	Exception                  // throwables created
	Retained                   // sampled objects that were still alive at the end
	ClassLoad                  // nanoseconds spent loading classes
	// Activities is their number.
	Activities
)

var activityNames = [Activities]string{"cpu", "allocation", "monitor", "park", "pinned", "exception", "retained", "class-load"}

func (a Activity) String() string { return activityNames[a] }

// Samples are the stacks taken of one activity.
type Samples struct {
	Tallies []Sample
	Sampler Sampler
	// Duration is how long they were taken for, and Until when that ended; 0 if not known.
	Duration, Until time.Duration
}

// Count returns the number of events.
func (s *Samples) Count() (count int64) {
	for _, sample := range s.Tallies {
		count += sample.Count
	}
	return count
}

// Weight returns their total weight.
func (s *Samples) Weight() (weight int64) {
	for _, sample := range s.Tallies {
		weight += sample.Weight
	}
	return weight
}

// A Sampler is a tool that takes samples.
type Sampler string

// The samplers that can be told apart.
const (
	FlightRecorder Sampler = "jfr"
	Perf           Sampler = "perf"
	// Collapsed is any tool that writes collapsed stacks.
	Collapsed Sampler = "collapsed"
)

// A Sample tallies the events with one stack and class. Several may be alike.
type Sample struct {
	Stack *Stack
	// Class is what was allocated, locked, thrown or loaded, as Java spells it.
	Class         string
	Count, Weight int64
	// Heaviest is the largest weight of one event, where the input says.
	Heaviest int64
}
