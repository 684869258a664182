package runfacts_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func TestParseSLA(t *testing.T) {
	for text, want := range map[string]string{
		"p99.9<20ms,max<100ms": "[{p99.9 99.9 20ms} {max 100 100ms}]",
		"P50 <= 1 s":           "[{p50 50 1.000000001s}]",
		"p999<20ms":            "at most 100",
		"max<20":               "with a unit",
		"max>20ms":             "write it like",
		"max<1s,":              `"" is not an objective`,
	} {
		sla, err := runfacts.ParseSLA(text)
		if got := fmt.Sprint(sla, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzParseSLA(f *testing.F) {
	f.Add("p99.9<20ms,max<=100ms")
	f.Add("max<=2562047h47m16.854775807s")
	f.Fuzz(func(t *testing.T, text string) {
		sla, _ := runfacts.ParseSLA(text)
		for _, o := range sla {
			if o.Limit <= 0 || o.Percentile <= 0 || o.Percentile > 100 {
				t.Errorf("%q gives %+v", text, o)
			}
		}
	})
}

func prepare(run *event.Run) *runfacts.Run {
	run.Files = []string{"gc.log"}
	return &runfacts.Run{Scan: &facts.Scan{}, Stats: stats.Of(run), SLA: runfacts.SLA{{Name: "max", Percentile: 100, Limit: time.Second}}}
}

func TestALogWithoutPausesProvesNothing(t *testing.T) {
	run := prepare(&event.Run{JVM: event.JVM{Collector: event.ZGC}})
	if s := run.Summary(); s.Pauses.Count != nil || s.Pauses.MaxMS != nil || s.FullGCs != nil || s.AllocationStalls != nil || s.Safepoints.Count != nil {
		t.Errorf("some figures are known: %+v", s)
	}
	if run.CheckSLA() == nil {
		t.Error("an SLA can be checked")
	}
}

// TestEveryFactOfBareRuns reads all facts where there is the least to go on.
func TestEveryFactOfBareRuns(t *testing.T) {
	bare := &event.Run{Logged: event.Logged{Pauses: true, Stalls: true, Safepoints: true}}
	one := *bare
	zero := event.Space{Before: event.SizeOf(0), After: event.SizeOf(0), Capacity: event.SizeOf(0)}
	one.Pauses.Append(event.Pause{Kind: event.Full, Heap: zero})
	for _, run := range []*event.Run{{}, bare, &one} {
		prepare(run).Batch(func(*fact.Object) bool { return true }, func(item facts.Item) {
			item.Location()
			readAll(t, item.Subject(), item, 5)
		})
	}
}

func readAll(t *testing.T, object *fact.Object, owner any, depth int) {
	for _, field := range object.Fields {
		switch value := field.Get(owner).(type) {
		case *types.Err:
			if _, unknown := errors.AsType[*fact.Unknown](value.Unwrap()); !unknown {
				t.Errorf("%s.%s: %v", object.Name, field.Name, value)
			}
		case types.Double:
			if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
				t.Errorf("%s.%s is %v", object.Name, field.Name, value)
			}
		default:
			if inner := field.Shape.Object; inner != nil && value.Type().TypeName() == inner.Name && depth > 1 {
				readAll(t, inner, value.Value(), depth-1)
			}
		}
	}
}
