package text

import "github.com/jvmadvise/jvmadvise/report"

func profileRows(r *report.Report) (rows []row) {
	for _, profile := range r.Profiles {
		label := "profile"
		if len(r.Profiles) > 1 || len(r.Runs) != 1 || profile.Run == nil {
			label = profile.Name()
		}
		rows = append(rows,
			row{label, profile.Describe()},
			row{"hottest", profile.DescribeHotSpots()},
			row{"hiccups", profile.DescribeHiccups()},
			row{"in step", profile.DescribeTogether()})
	}
	return rows
}
