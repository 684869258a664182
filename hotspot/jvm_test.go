//go:build jvm

package hotspot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/internal/jdktest"
	"github.com/jvmadvise/jvmadvise/units"
)

func onEachJDK(t *testing.T, test func(t *testing.T, jdk int)) {
	for _, jdk := range Recorded {
		t.Run(strconv.Itoa(jdk), func(t *testing.T) {
			t.Parallel()
			test(t, jdk)
		})
	}
}

func finalFlags(t *testing.T, jdk int, options string) Options {
	t.Helper()
	out, started := jdktest.Start(t, jdk, append(strings.Fields(options), "-XX:+PrintFlagsFinal")...)
	if !started {
		t.Fatalf("%s: %s", options, out)
	}
	var flags Options
	for _, m := range regexp.MustCompile(`(?m)^ *\w+ +(\w+) +:?= (\S*)`).FindAllStringSubmatch(out, -1) {
		flags = append(flags, Option{Name: m[1], Value: m[2]})
	}
	return flags
}

func observe(out string, started bool) Status {
	switch out = strings.ToLower(out); {
	case !started:
		return Refused
	case strings.Contains(out, "ignoring option"):
		return Obsolete
	case strings.Contains(out, "deprecated"):
		return Deprecated
	}
	return OK
}

// The generator asks about most flags in bulk; here each gets a JVM of its own.
func TestVerdictsHoldOnTheJVM(t *testing.T) {
	args := strings.Fields(`-XX:+UseConcMarkSweepGC -XX:+UseParallelOldGC -XX:+UseZGC -XX:+ZGenerational -XX:G1NewSizePercent=10
		-XX:G1ConcRefinementGreenZone=4 -XX:GCLockerRetryAllocationCount=4 -XX:MaxPermSize=64m -XX:MaxRAMFraction=2 -XX:+UseSplitVerifier
		-XX:+UseCGroupMemoryLimitForHeap -Xloggc:gc.log -XX:+PrintGCDateStamps -XX:+AggressiveOpts -XX:+UseBiasedLocking -Xverify:none
		-XX:+DebugNonSafepoints -XX:+UseCompactObjectHeaders -XX:OldSize=8m -XX:MaxRAMPercentage=75 -XX:MaxRAMPercentage=75.0
		-XX:UseG1GC=true -XX:+MaxGCPauseMillis -XX:MaxGCPauseMillis=5ms -XX:MaxGCPauseMillis:5 -Xmx1.5g -Xmx1gb -Xmx=1g
		-XX:G1HeapRegionSize=64m -XX:ThreadStackSize=512 -Xss8m -XX:InitiatingHeapOccupancyPercent=100 -XX:+HeapDumpPath`)
	onEachJDK(t, func(t *testing.T, jdk int) {
		for _, arg := range args {
			line := mustParse(t, arg)
			want := line.Options[0].On(jdk).Status
			if line.Options[0].Fault(jdk) != "" || line.MissingUnlock(0, jdk) != "" {
				want = Refused
			}
			if got := observe(jdktest.Start(t, jdk, arg)); got != want {
				t.Errorf("%s is %s, not %s", arg, got, want)
			}
		}
	})
}

func TestTableHasEveryFlag(t *testing.T) {
	onEachJDK(t, func(t *testing.T, jdk int) {
		for _, flag := range finalFlags(t, jdk, "-XX:+UnlockDiagnosticVMOptions -XX:+UnlockExperimentalVMOptions") {
			support := recorded(flag.Name, jdk)
			got, _ := flag.Float()
			want, isNumber := Option{Value: support.Default}.Float()
			if support.Status == Refused || support.Default != "" && flag.Value != support.Default && (!isNumber || got != want) {
				t.Errorf("%s is %q, but the table has %+v", flag.Name, flag.Value, support)
			}
		}
	})
}

func TestTranslatedLoggingStartsInSilence(t *testing.T) {
	old := strings.Fields("-Xloggc:gc.log -XX:+PrintGCDateStamps -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=5 -XX:GCLogFileSize=20m")
	for _, name := range allNames() {
		if slices.ContainsFunc(selections, func(s selection) bool { return s.flags.hold(name) }) && TypeOf(name) == Switch {
			old = append(old, "-XX:+"+name)
		}
	}
	onEachJDK(t, func(t *testing.T, jdk int) {
		for _, text := range []string{strings.Join(old, " "), "-verbose:gc -XX:+PrintTenuringDistribution", "-Xloggc:gc-%t-%p.log", flagsOfJDK8} {
			xlog, ok := mustParse(t, text).UnifiedLogging()
			if out, started := jdktest.Start(t, jdk, xlog.Text); !ok || started != (jdk > 8) || strings.Contains(out, "warning") {
				t.Errorf("%s: %s", xlog, out)
			}
		}
	})
}

func TestSuccessorsKeepTheHeap(t *testing.T) {
	old := ParseOption("-XX:MaxRAMFraction=3")
	successor, _ := old.Successor()
	want, _ := finalFlags(t, 8, "-XX:MaxRAM=3g "+old.Text).Int("MaxHeapSize")
	onEachJDK(t, func(t *testing.T, jdk int) {
		if got, _ := finalFlags(t, jdk, "-XX:MaxRAM=3g "+successor.Text).Int("MaxHeapSize"); got != want {
			t.Errorf("%s gives %d, not %d", successor, got, want)
		}
	})
}

func TestErgonomicsHoldOnTheJVM(t *testing.T) {
	onEachJDK(t, func(t *testing.T, jdk int) {
		for _, options := range []string{
			"-XX:MaxRAM=128m", "-XX:MaxRAM=400m", "-XX:MaxRAM=4g", "-XX:MaxRAM=200m -XX:MaxRAMPercentage=75.0",
			"-XX:MaxRAM=4g -XX:MaxRAMPercentage=75.0", "-XX:MaxRAM=1g -Xms512m", "-Xms64m -Xmx6g", "-Xms64m -Xmx20g",
		} {
			flags := finalFlags(t, jdk, "-XX:+UseG1GC "+options)
			heap, _ := flags.Int("MaxHeapSize")
			if want, _ := mustParse(t, options).Options.MaxHeap(0); heap < want || heap > want+2*units.MiB {
				t.Errorf("%s: the heap is %d, not %d", options, heap, want)
			}
		}
		for cpus := 1; cpus <= 2; cpus++ {
			want := DefaultCollector(jdk, cpus, 2*units.GiB)
			// JDK 8 runs Serial without setting its flag.
			got := finalFlags(t, jdk, fmt.Sprint("-XX:ActiveProcessorCount=", cpus)).Collectors()
			if len(got) > 0 && got[0] != want || len(got) == 0 && cpus > 1 {
				t.Errorf("%d CPUs give %v, not %s", cpus, got, want)
			}
		}
		for heap, want := range map[int64]bool{MaxCompressedHeap: true, Options{}.CompressedOopsLimit(): false} {
			if got := finalFlags(t, jdk, fmt.Sprint("-Xms64m -Xmx", heap)).Enabled("UseCompressedOops"); got != want {
				t.Errorf("compressed oops at %d: %t", heap, got)
			}
		}
	})
}
