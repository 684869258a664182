package hotspot

import (
	"fmt"
	"strings"
	"testing"
)

const flagsOfJDK8 = "CommandLine flags: -XX:InitialHeapSize=268435456 -XX:MaxHeapSize=4294967296 -XX:MaxTenuringThreshold=6 " +
	"-XX:OnOutOfMemoryError=kill -9 %p -XX:+PrintGC -XX:SurvivorRatio=4 -XX:+UseConcMarkSweepGC -XX:+UseParNewGC "

func mustParse(t testing.TB, text string) CommandLine {
	t.Helper()
	line, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func join(opts Options) string { return strings.Join(opts.Strings(), " | ") }

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text, options, misplaced string
		unread                   int
	}{
		{text: ""},
		{text: "-Xmx4g  -XX:+UseG1GC", options: "-Xmx4g | -XX:+UseG1GC"},
		{text: "\ufeff-Xmx4g \\\r\n  -Xss1m ^\n-Xms1g `\n-ea", options: "-Xmx4g | -Xss1m | -Xms1g | -ea"},
		{text: `'-Xlog:gc*:file=a b.log' -XX:HeapDumpPath="C:\My Dumps" -XX:ErrorFile=C:\logs\e.log`,
			options: `-Xlog:gc*:file=a b.log | -XX:HeapDumpPath=C:\My Dumps | -XX:ErrorFile=C:\logs\e.log`},
		{text: `-XX:HeapDumpPath="C:\dumps\" -Xmx1g"`, options: `-XX:HeapDumpPath=...`},
		{text: "# heap\n-Xmx1g # -Xmx2g\n#-Xmx3g", options: "-Xmx1g"},
		{text: "/opt/jdk/bin/java -Xmx1g -cp -odd com.acme.Main -Xms1g --port 80", options: "-Xmx1g", misplaced: "-Xms1g"},
		{text: "java Main -Xms1g", misplaced: "-Xms1g"},
		{text: "app 4711 0.3 Sl Jan02 java -Xmx1g -jar app.jar -XX:+UseZGC", options: "-Xmx1g", misplaced: "-XX:+UseZGC"},
		{text: "java --add-opens java.base/java.lang=ALL-UNNAMED -Xmx1g -m app/a.Main", options: "--add-opens ... | -Xmx1g"},
		{text: `export JAVA_OPTS="$JAVA_OPTS -Xmx1g -Xss2m"`, options: "-Xmx1g | -Xss2m", unread: 1},
		{text: `["java", "-Xmx1g", "-XX:+UseG1GC", "-jar", "app.jar"]`, options: "-Xmx1g | -XX:+UseG1GC"},
		{text: "Picked up JAVA_TOOL_OPTIONS: -Xmx1g", options: "-Xmx1g"},
		{text: "4711 com.acme.Main -Xmx1g", options: "-Xmx1g", unread: 2},
		{text: "@options -Xmx${HEAP} -XX:VMOptionsFile=a", options: "-Xmx... | -XX:VMOptionsFile=...", unread: 3},
		{text: "-XX:OnError=gcore -o dump %p -Xmx1g", options: "-XX:OnError=... | -Xmx1g"},
		{text: "-Da=b -Xgcpolicy:gencon", options: "-Da=... | -Xgcpolicy:gencon"},
		{text: "-Dtitle=My App -Xmx1g", options: "-Dtitle=... | -Xmx1g"},
		{text: flagsOfJDK8, options: "-XX:InitialHeapSize=268435456 | -XX:MaxHeapSize=4294967296 | -XX:MaxTenuringThreshold=6 | " +
			"-XX:OnOutOfMemoryError=... | -XX:+PrintGC | -XX:SurvivorRatio=4 | -XX:+UseConcMarkSweepGC | -XX:+UseParNewGC"},
	} {
		line := mustParse(t, c.text)
		if join(line.Options) != c.options || join(line.Misplaced) != c.misplaced || line.Unread != c.unread {
			t.Errorf("%q:\noptions %s\nmisplaced %s\nunread %d", c.text, join(line.Options), join(line.Misplaced), line.Unread)
		}
	}
}

func TestErgonomicOnlyInTheJVMsOwnList(t *testing.T) {
	for text, want := range map[string]string{
		flagsOfJDK8: "InitialHeapSize MaxHeapSize MaxTenuringThreshold PrintGC UseParNewGC",
		"-XX:InitialHeapSize=1024 -XX:MaxHeapSize=4096 -XX:MaxTenuringThreshold=6 -XX:+UseG1GC": "InitialHeapSize MaxHeapSize",
		"-XX:InitialHeapSize=1g -XX:MaxHeapSize=4g -XX:+UseParallelGC":                          "",
		"-Xms1048576 -Xmx4194304": "",
	} {
		var names []string
		for _, o := range mustParse(t, text).Options {
			if o.Ergonomic {
				names = append(names, o.Name)
			}
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: ergonomic are %q, want %q", text, got, want)
		}
	}
}

const secret = "hunter2"

// hidingPlaces each hold a secret where %s stands.
var hidingPlaces = []string{
	"-Dpassword=%s", "-Dpassword='a %s'", "-Dpassword=a %s", "-Dpassword=a -%s", "-Dpassword=a -X%s", "-Dpassword:%s", "-D'a %s'",
	"-javaagent:a.jar=%s", "-javaagent:a.jar=k=v,%s", "-agentlib:a=%s", "-agentpath:/a.so=%s", "-Xrunjdwp:%s",
	"-XX:OnError=%s", "-XX:OnOutOfMemoryError='curl -u %s'", "-XX:OnError=curl --%s", "-XX:+OnError=%s", "-XX:OnErorr=%s", "-XX:OnError:%s",
	"-Xmx1g,-Dp=%s", "'-Xmx1g -Dp=%s'", "'-XX:+UseG1GC -Dp=%s'", "'-Xlog:gc -Dp=%s'", "-XX:HeapDumpPath=/a,-Dp=%s", "-XX:HeapDumpPath=/a-Dp=%s",
	"-Xdump:tool:exec=%s", "-dpassword=%s", "--password=%s", "\u2013Dpassword=%s", "\u2013XX:OnError=%s", "PASSWORD=%s java -Xmx1g",
	"JAVA_OPTS='-Dp=%s'", "java -jar a.jar %s -X%[1]s -XX:OnError=%[1]s", "-Dp='%s", "JAVA_OPTS=\"-Dp='%s\"",
	"-Djava.ext.dirs=%s", "-Djava.security.manager=%s", "--add-opens %s", "--add-opens=%s",
	"CommandLine flags: -XX:OnError=curl -X%s %[1]s",
}

func TestSecretsAreDropped(t *testing.T) {
	for _, place := range hidingPlaces {
		line, err := Parse(fmt.Sprintf(place, secret))
		if all := fmt.Sprintf("%#v %v", line, err); strings.Contains(all, secret) {
			t.Errorf("%s: kept in %s", place, all)
		}
	}
}

func TestUnclosedQuote(t *testing.T) {
	if _, err := Parse(`-Xmx1g -Da="b`); err == nil || !strings.Contains(err.Error(), "character 12") {
		t.Errorf("error is %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(flagsOfJDK8)
	f.Add(`A_OPTS="java -Xmx1.5gb -XX:ThreadStackSize=0xFFt -Xloggc:a -XX:MaxRAMFraction=3 -XX:G1NewSizePercent=5" Main -Xss1m`)
	for _, place := range hidingPlaces {
		f.Add(fmt.Sprintf(place, "x"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, _ := Parse(text)
		line.UnifiedLogging()
		line.Options.MaxHeap(1 << 30)
		for i, o := range line.Options {
			if again := ParseOption(o.Text); !o.Secret && (again.Name != o.Name || again.Value != o.Value) {
				t.Errorf("%#v reads back as %#v", o, again)
			}
			if meant, ok := o.Meant(17); ok && meant.Fault(17) != "" {
				t.Errorf("%s is mended to the faulty %s", o, meant)
			}
			o.Successor()
			line.MissingUnlock(i, 17)
			line.Options.OverriddenBy(i)
		}
	})
}

// BenchmarkFirstUse is all that a scan pays: the table needs no loading.
func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		for _, o := range mustParse(b, flagsOfJDK8).Options {
			o.On(21)
		}
	}
}
