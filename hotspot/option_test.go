package hotspot

import (
	"math"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

func TestLastOptionWins(t *testing.T) {
	opts := mustParse(t, "-Xmx1g -XX:MaxHeapSize=0x200m -Xmn64M -XX:NewSize=32m -XX:ThreadStackSize=512 -Xmnx9m -XX:MaxRAM=18446744073709551615").Options
	for flag, want := range map[string]int64{
		"MaxHeapSize": 512 * units.MiB, "NewSize": 32 * units.MiB, "MaxNewSize": 64 * units.MiB, "ThreadStackSize": 512 * units.KiB, "MaxRAM": math.MaxInt64,
	} {
		if got, ok := opts.Int(flag); !ok || got != want {
			t.Errorf("%s is %d, %t; want %d", flag, got, ok, want)
		}
	}
	if _, ok := opts.Int("InitialHeapSize"); ok {
		t.Error("a flag that is not given has a value")
	}
}

func TestIsTuning(t *testing.T) {
	for arg, want := range map[string]bool{
		"-Xss2m": true, "-XX:HeapDumpPath=/dumps": true, "-XX:OnStackReplacePercentage=140": true, "-Xgcpolicy:gencon": true,
		"-Xlog:gc": false, "-XX:NumberOfGCLogFiles=5": false, "-XX:+PrintGCDetails": false, "-XX:OnError=1": false, "-Da": false, "-server": false,
	} {
		if got := ParseOption(arg).IsTuning(); got != want {
			t.Errorf("%s: IsTuning is %t", arg, got)
		}
	}
}

func TestSpell(t *testing.T) {
	for _, c := range []struct{ given, flag, value, want string }{
		{"", "MaxHeapSize", "6442450944", "-Xmx6g"},
		{"-XX:MaxHeapSize=1g", "MaxHeapSize", "1610612736", "-XX:MaxHeapSize=1536m"},
		{flagsOfJDK8, "MaxHeapSize", "1073741824", "-Xmx1g"},
		{"", "NewSize", "1048576", "-XX:NewSize=1m"},
		{"-Xmn8m", "NewSize", "1048576", "-Xmn1m"},
		{"", "-Xmn", "1048576", "-Xmn1m"},
		{"-XX:ThreadStackSize=256", "ThreadStackSize", "1048576", "-XX:ThreadStackSize=1024"},
		{"", "LoopStripMiningIter", "1024", "-XX:LoopStripMiningIter=1024"},
		{"", "MaxRAMPercentage", "75", "-XX:MaxRAMPercentage=75.0"},
		{"", "UseG1GC", "false", "-XX:-UseG1GC"},
		{"", "-Xlog", "gc*", "-Xlog:gc*"},
		{"", "UseG1GC", "1", ""},
		{"", "MaxHeapSize", "1.5", ""},
		{"", "NoSuchFlag", "1", ""},
	} {
		got, err := mustParse(t, c.given).Options.Spell(c.flag, c.value)
		if got.Text != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestLookup(t *testing.T) {
	for _, c := range []struct {
		name string
		jdk  int
		want Status
	}{
		{"UseConcMarkSweepGC", 7, Unknown}, {"UseConcMarkSweepGC", 8, OK}, {"UseConcMarkSweepGC", 13, Deprecated},
		{"UseConcMarkSweepGC", 14, Obsolete}, {"UseConcMarkSweepGC", 15, Refused}, {"UseConcMarkSweepGC", 0, Unknown},
		{"PrintGCDateStamps", 9, Refused}, {"MaxHeapSize", 0, OK}, {"MaxHeapSize", 19, OK}, {"MaxHeapSize", 30, OK},
		{"FlightRecorder", 12, OK}, {"FlightRecorder", 13, Deprecated}, {"ZGenerational", 24, Obsolete},
		{"UseCompactObjectHeaders", 23, Unknown}, {"ParallelRefProcEnabled", 26, Deprecated},
		{"UseShenandoahGC", 11, Unknown}, {"NoSuchFlag", 21, Unknown}, {"", 21, Unknown},
	} {
		if got := Lookup(c.name, c.jdk).Status; got != c.want {
			t.Errorf("%s on %d is %s, want %s", c.name, c.jdk, got, c.want)
		}
	}
}

// History fills the gaps between the recorded JDKs, so it must agree with them.
func TestHistoryAgreesWithTheTable(t *testing.T) {
	for _, name := range allNames() {
		for _, jdk := range Recorded {
			if status, _ := fromHistory(name, jdk); status != Unknown && status != recorded(name, jdk).Status {
				t.Errorf("%s on %d: history says %s, the JVM %s", name, jdk, status, recorded(name, jdk).Status)
			}
		}
	}
}

func TestMeant(t *testing.T) {
	for arg, want := range map[string]string{
		"-Xmx2GB": "-Xmx2g", "-Xmx=2g": "-Xmx2g", "-XMX2g": "-Xmx2g", "\u2013Xmx2g": "-Xmx2g", "-XX:MaxRAMPercentage=75%": "-XX:MaxRAMPercentage=75.0",
		"-XX:MaxGCPauseMillis=50ms": "-XX:MaxGCPauseMillis=50", "-XX:UseG1GC": "-XX:+UseG1GC", "-XX:UseG1GC=false": "-XX:-UseG1GC",
		"-XX:MaxMetaSpaceSize=1g": "-XX:MaxMetaspaceSize=1g", "-xx:+UseG1GC": "-XX:+UseG1GC",
		"-XX:+UseLSE": "", "-Xmx": "", "-XX:MaxRAMPercentage=150": "", "-XX:+MaxGCPauseMillis": "", "-XX:+UseConcMarkSweepGc": "",
	} {
		if got, ok := ParseOption(arg).Meant(21); ok != (want != "") || ok && got.Text != want {
			t.Errorf("%s: meant %q, %t; want %q", arg, got, ok, want)
		}
	}
}

func TestIgnores(t *testing.T) {
	for _, c := range []struct {
		collector event.Collector
		flag      string
		want      bool
	}{
		{event.G1, "CMSInitiatingOccupancyFraction", true}, {event.ZGC, "G1HeapRegionSize", true}, {event.G1, "G1HeapRegionSize", false},
		{event.G1, "ZeroTLAB", false}, {event.Serial, "MaxHeapSize", false}, {"", "G1HeapRegionSize", false},
		{event.Serial, "AdaptiveSizePolicyWeight", false}, {event.Shenandoah, "NewSize", false}, {event.G1, "SoftMaxHeapSize", true},
		{event.CMS, "InitiatingHeapOccupancyPercent", true}, {event.Parallel, "TargetSurvivorRatio", true},
	} {
		if Ignores(c.collector, c.flag) != c.want {
			t.Errorf("%+v is not so", c)
		}
	}
}

func TestEveryRowIsFound(t *testing.T) {
	found := 0
	for _, name := range allNames() {
		found += len(rows(name))
	}
	if want := strings.Count(table, "\n") - strings.Count(table, "#"); found != want {
		t.Errorf("found %d of %d rows", found, want)
	}
}
