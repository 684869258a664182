package html

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/jvmadvise/jvmadvise/report"
)

// drawings is the JSON that the page's scripts draw from. It is in columns,
// and names each string once, to keep the page small.
type drawings struct {
	Timelines []timelineData `json:"timelines"`
	Flames    []flameData    `json:"flames"`
	Names     []string       `json:"names"`
	indexes   map[string]int
}

type timelineData struct {
	Axis report.Axis `json:"axis"`
	From number      `json:"from"`
	To   number      `json:"to"`
	// Origin is in milliseconds since 1970 on the log's own clock, and Zone names that.
	Origin      int64       `json:"origin"`
	Zone        string      `json:"zone"`
	Charts      []chartData `json:"charts"`
	Percentiles chartData   `json:"percentiles"`
	Marks       []markData  `json:"marks"`
}

type chartData struct {
	Title  string       `json:"title"`
	Unit   report.Unit  `json:"unit"`
	Series []seriesData `json:"series"`
	Limits []limitData  `json:"limits"`
}

type seriesData struct {
	Name  string       `json:"name"`
	Shape report.Shape `json:"shape"`
	Tone  report.Tone  `json:"tone"`
	X     []number     `json:"x"`
	Y     []number     `json:"y"`
	Cause []int        `json:"cause,omitempty"`
	File  []int        `json:"file,omitempty"`
	Line  []int        `json:"line,omitempty"`
}

type limitData struct {
	Name  string      `json:"name"`
	Tone  report.Tone `json:"tone"`
	Y     number      `json:"y"`
	Until number      `json:"until"`
}

type markData struct {
	Number   int             `json:"number"`
	Severity report.Severity `json:"severity"`
	Message  string          `json:"message"`
	X        *number         `json:"x,omitempty"`
}

type flameData struct {
	Name   []int   `json:"name"`
	Kind   []int   `json:"kind"`
	Depth  []int   `json:"depth"`
	Weight []int64 `json:"weight"`
	// Findings are by the index of their frame.
	Findings map[int][]markData `json:"findings"`
}

// A number is written to three decimals, which is the microsecond of a time, or
// as null for NaN.
type number float64

func (n number) MarshalJSON() ([]byte, error) {
	if math.IsNaN(float64(n)) || math.IsInf(float64(n), 0) {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, math.Round(float64(n)*1000)/1000, 'f', -1, 64), nil
}

func encode(panels []panel, flames []flame) drawings {
	d := drawings{indexes: map[string]int{}}
	d.Timelines, d.Flames = each(panels, d.timeline), each(flames, d.flame)
	return d
}

// each converts a list, to one that is never null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// name returns the index of a string in Names.
func (d *drawings) name(text string) int {
	index, known := d.indexes[text]
	if !known {
		index, d.indexes[text], d.Names = len(d.Names), len(d.Names), append(d.Names, report.Printable(text))
	}
	return index
}

func (d *drawings) timeline(p panel) timelineData {
	t := timelineData{
		Axis: p.Axis, From: number(p.From), To: number(p.To),
		Charts: each(p.Charts, d.chart), Percentiles: d.chart(p.Percentiles), Marks: each(p.Marks, markOf),
	}
	if !p.Origin.IsZero() {
		_, offset := p.Origin.Zone()
		t.Origin, t.Zone = p.Origin.Add(time.Duration(offset)*time.Second).UnixMilli(), p.Origin.Format("-07:00")
	}
	return t
}

func (d *drawings) chart(c report.Chart) chartData {
	return chartData{report.Printable(c.Title), c.Unit, each(c.Series, d.series), each(c.Limits, func(l report.Limit) limitData {
		return limitData{l.Name, l.Tone, number(l.Y), number(l.Until)}
	})}
}

func (d *drawings) series(s report.Series) seriesData {
	data := seriesData{Name: report.Printable(s.Name), Shape: s.Shape, Tone: s.Tone}
	placed := slices.ContainsFunc(s.Points, func(p report.Point) bool { return p.Line != 0 || p.Cause != "" })
	for _, p := range s.Points {
		data.X, data.Y = append(data.X, number(p.X)), append(data.Y, number(p.Y))
		if placed {
			data.Cause, data.File, data.Line = append(data.Cause, d.name(p.Cause)), append(data.File, d.name(filepath.Base(p.File))), append(data.Line, p.Line)
		}
	}
	return data
}

func markOf(f *finding) markData {
	return markData{f.Number, f.Severity, report.Printable(f.Message), (*number)(f.Location.TimeMS)}
}

func (d *drawings) flame(f flame) flameData {
	data := flameData{Findings: map[int][]markData{}}
	for i, frame := range f.frames {
		data.Name, data.Kind = append(data.Name, d.name(frame.name())), append(data.Kind, d.name(string(frame.Kind)))
		data.Depth, data.Weight = append(data.Depth, frame.depth), append(data.Weight, frame.Weight)
		if len(frame.findings) > 0 {
			data.Findings[i] = each(frame.findings, markOf)
		}
	}
	return data
}
