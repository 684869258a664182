package facts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/suggest"
)

// A Goal is what the user wants most from a JVM. It is empty when not stated.
type Goal string

// The goals.
const (
	Latency    Goal = "latency"
	Throughput Goal = "throughput"
	Footprint  Goal = "footprint"
)

// Goals names them all.
var Goals = []string{string(Latency), string(Throughput), string(Footprint)}

// ParseGoal reads a goal in any letter case; the empty text is no goal.
func ParseGoal(text string) (Goal, error) {
	goal := strings.ToLower(text)
	if goal != "" && !slices.Contains(Goals, goal) {
		return "", fmt.Errorf("there is no goal %q%s", text, suggest.Hint(text, Goals))
	}
	return Goal(goal), nil
}
