package profilefacts

import (
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

func TestWarmupEnds(t *testing.T) {
	for _, c := range []struct {
		name      string
		perSecond []float64
		end       time.Duration
		settled   bool
	}{
		{"dies down", []float64{1000, 400, 60, 20, 3, 0}, 3 * time.Second, true},
		{"traffic arrives late", []float64{1000, 0, 0, 300, 2, 1}, 4 * time.Second, true},
		{"still compiling", []float64{1000, 400, 300}, 3 * time.Second, false},
		{"a burst much later", append(append([]float64{1000}, make([]float64, 100)...), 500), time.Second, true},
	} {
		series := model.Series{Name: model.Compilations}
		for i, count := range c.perSecond {
			series.Intervals = append(series.Intervals, model.Interval{Start: time.Duration(i) * time.Second, Duration: time.Second, Value: count})
		}
		w := New(&model.Profile{Series: []model.Series{series}, Last: time.Duration(len(c.perSecond)) * time.Second}, Context{}).warmup()
		if w.end != c.end || w.settled != c.settled {
			t.Errorf("%s: ends at %v, settled %t", c.name, w.end, w.settled)
		}
	}
}

func TestSlowInitializers(t *testing.T) {
	in := func(class string, count int64) model.Sample {
		frames := []model.Frame{{Site: model.Site{Method: &model.Method{Class: class, Name: "<clinit>"}}}}
		return model.Sample{Stack: &model.Stack{Frames: frames}, Count: count}
	}
	evidence := &model.Profile{}
	evidence.Samples[model.CPU].Tallies = []model.Sample{in("a.Quick", 2), in("a.Slow", 9), in("java.util.Locale", 50), in("a.Slower", 30)}
	w := warmup{profile: New(evidence, Context{})}
	if got := strings.Join(w.initializers(), ", "); got != "a.Slower (30 samples), a.Slow (9 samples)" {
		t.Errorf("got %s", got)
	}
}
