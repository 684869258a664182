package hotspot

import (
	"strings"
	"testing"
)

func TestReportedOptions(t *testing.T) {
	header := func(text string) Report { return Report{Text: text, ListedBy: "PrintGC"} }
	for _, c := range []struct {
		report Report
		want   string
	}{
		{Report{}, ""},
		{header("-XX:NewRatio=3 -XX:OnError=java -Xmx9g -XX:NewRatio=9 -XX:+UseZGC -jar a.jar -XX:+PrintGC -XX:+UseG1GC "),
			"-XX:NewRatio=3 -XX:OnError=... -XX:+PrintGC -XX:+UseG1GC"},
		{header("-XX:OnError=run -XX:ParallelGCThreads=9 -XX:+PrintGC"), "-XX:OnError=... -XX:+PrintGC ..."},
		{header("-XX:OnError=run -XX:+PrintGC -XX:SurvivorRatio=9 -XX:+PrintGC -XX:+PrintGCDetails"), "-XX:OnError=... -XX:+PrintGC -XX:+PrintGCDetails"},
		{header("-XX:OnError=/bin/kill -9 %p -XX:ParallelGCThreads=2 -XX:+PrintGC"), "-XX:OnError=... -XX:ParallelGCThreads=2 -XX:+PrintGC"},
		{header("-XX:OnError=kill -9 %p; run -XX:ParallelGCThreads=9 -XX:+PrintGC"), "-XX:OnError=... -XX:+PrintGC ..."},
		{header("-XX:OnError=java -XX:OnOutOfMemoryError=kill %p -XX:ParallelGCThreads=9 -XX:+PrintGC"), "-XX:OnError=... -XX:+PrintGC ..."},
		{header("-XX:NewRatio=3 -XX:OnError=first line"), "-XX:NewRatio=3 ..."},
		{header("-XX:InitialHeapSize=1024 -XX:MaxHeapSize=10"), "-XX:InitialHeapSize=1024 ..."},
		{header("-XX:+PrintGC -XX:+UseCompr"), "-XX:+PrintGC ..."},
		{header("-XX:AzCRSArguments=a -XX:InitialHeapSize=8 -XX:+PrintGC"), "-XX:AzCRSArguments=... -XX:InitialHeapSize=8 -XX:+PrintGC"},

		{Report{Text: "-Xmx1g -Dplain -javaagent:a.jar --add-opens=a/b=c -verbose:gc -Xss1m"}, "-Xmx1g -verbose:gc -Xss1m"},
		{Report{Text: "-Xmx1g -Xss1m -Dchild=java -Xmx9g -Xsesame -XX:+UseZGC"}, "... -Xss1m ... ..."},
		{Report{Text: "-Dchild=-Xms9g -Xmx9g -Xss1m", Settings: map[string]string{"child": "-Xms9g -Xmx9g"}}, "-Xss1m"},
		{Report{Text: "-Da=1 -Xmx9g -Da=2 -Xss9m", Settings: map[string]string{"a": "2"}}, "... ..."},
		{Report{Text: "-agentlib:a=b -Xmx9g -Da=1 -Xss1m", Settings: map[string]string{"a": "1"}}, "-Xss1m ..."},
		{Report{Text: "-agentlib:a=b -XX:NewRatio=9 -XX:+UseZGC -Xmx1k -XX:+UseG1GC", Flags: map[string]int64{"NewRatio": 2, "UseZGC": 0, "MaxHeapSize": 1024, "UseG1GC": 1}},
			"-Xmx1k -XX:+UseG1GC ... ..."},
	} {
		listed := c.report.Options()
		if got := strings.Join(listed, " "); got != c.want || listed == nil {
			t.Errorf("%s:\ngot  %s\nwant %s", c.report.Text, got, c.want)
		}
		line := FromArguments(listed)
		for _, o := range line.Options {
			if o.Secret != strings.HasSuffix(o.Text, hidden) {
				t.Errorf("%s reads back as %#v", c.report.Text, o)
			}
		}
		if want := strings.Count(" "+c.want, " "+Unread); line.Unread != want {
			t.Errorf("%s: %d unread, want %d", c.report.Text, line.Unread, want)
		}
	}
}
