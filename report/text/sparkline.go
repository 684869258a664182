package text

import "github.com/jvmadvise/jvmadvise/report"

var bars = []rune("▁▂▃▄▅▆▇█")

// sparkRows draws each outline from the start of the run to its end.
func sparkRows(sparks []report.Spark) []report.Row {
	var rows []report.Row
	for _, spark := range sparks {
		line := make([]rune, len(spark.Heights))
		for i, height := range spark.Heights {
			line[i] = ' '
			if height >= 0 {
				line[i] = bars[min(int(height*float64(len(bars))), len(bars)-1)]
			}
		}
		rows = append(rows, report.Row{Label: spark.Name, Phrases: []string{string(line) + "  " + spark.Scale}})
	}
	return rows
}
