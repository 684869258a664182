package gclog

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

// The logs in this file are written by hand, after the JVMs' format strings.
// They show what no JVM at hand prints, or prints only by chance.

var traps = []struct {
	name      string
	collector event.Collector
	log, want string
}{
	{"a concurrent phase ends within a failed young collection", event.CMS, `
1.000: [GC [1 CMS-initial-mark: 700K(800K)] 710K(900K), 0.0010000 secs]
2.000: [GC 2.000: [ParNew (promotion failed): 90K->90K(100K), 0.0100000 secs]2.010: [CMS2.020: [CMS-concurrent-mark: 0.900/1.019 secs] [Times: user=1.00 sys=0.00, real=1.02 secs]
 (concurrent mode failure): 790K->300K(800K), 0.5000000 secs] 870K->300K(900K), [CMS Perm : 20K->20K(64K)] icms_dc=7 , 0.5200000 secs]`, `
1s initial-mark 1ms
2s full 520ms concurrent-mode-failure promotion-failure
1s cycle 1s aborted`},
	{"an interrupted cycle is no failure", event.CMS, `
3.000: [Full GC (System) 3.000: [CMS (concurrent mode interrupted): 700K->300K(800K), 0.4000000 secs] 750K->300K(900K), 0.4100000 secs]`, `
3s full 410ms (System.gc())`},
	{"a scavenge is part of its remark", event.CMS, `
4.000: [GC[YG occupancy: 50 K (100 K)]4.000: [GC 4.000: [ParNew: 50K->5K(100K), 0.0100000 secs] 750K->710K(900K), 0.0110000 secs] [Times: user=0.01 sys=0.00, real=0.01 secs]
4.011: [Rescan (non-parallel) 4.011: [grey object rescan, 0.0010000 secs]4.012: [root rescan, 0.0010000 secs], 0.0030000 secs] [1 CMS-remark: 705K(800K)] 710K(900K), 0.0200000 secs]`, `
4s remark 20ms
4s cycle 20ms`},
	{"without details, the pauses of CMS take turns", event.CMS, `
1.000: [GC 700K(900K), 0.0010000 secs]
1.500: [ParNew 750K->720K(900K), 0.0020000 secs]
2.000: [GC 730K(900K), 0.0030000 secs]`, `
1s initial-mark 1ms
1.5s young 2ms
2s remark 3ms
1s cycle 1.003s`},
	{"Parallel marks a failed promotion with dashes", event.Parallel, `
1.000: [GC-- [PSYoungGen: 90K->90K(100K)] 850K->890K(900K), 0.0100000 secs]
1.010: [Full GC[Unloading class shop.Proxy1]
 [PSYoungGen: 90K->0K(100K)] [PSOldGen: 800K->300K(800K)] 890K->300K(900K) [PSPermGen: 20K->20K(64K)], 0.2000000 secs]`, `
1s young 10ms promotion-failure
1.01s full 200ms`},
	{"the permanent generation is full, first by itself", event.Parallel, `
1.000: [Full GC [PSYoungGen: 9K->0K(100K)] [ParOldGen: 300K->300K(800K)] 309K->300K(900K) [PSPermGen: 639K->600K(640K)], 0.2000000 secs]
2.000: [Full GC [PSYoungGen: 9K->0K(100K)] [ParOldGen: 790K->300K(800K)] 799K->300K(900K) [PSPermGen: 639K->600K(640K)], 0.2000000 secs]`, `
1s full 200ms (Permanent Generation Full)
2s full 200ms`},
	{"two short pauses in one millisecond are alike by chance", "", `
1.000: [GC 9K->2K(64K), 0.0002000 secs]
1.000: [GC 9K->2K(64K), 0.0002000 secs]`, `
1s young 200µs
1s young 200µs`},
	{"G1 in JDK 6 and 7", event.G1, `
1.000: [GC pause (young) (to-space overflow) (initial-mark), 0.01000000 secs]
   [ 8192K->7000K(16M)]
1.010: 1.010Total time for which application threads were stopped: 0.0110000 seconds
: [GC concurrent-mark-start]
1.100: [GC remark 1.100: [GC ref-proc, 0.0001000 secs], 0.0020000 secs]
1.2001.200: [GC cleanup 7M->7M(16M), 0.0010000 secs]
2.000: [GC pause (partial)2.001: [GC concurrent-cleanup-end, 0.0000100]
-- 9M->9M(16M), 0.0300000 secs]`, `
1s young 10ms evacuation-failure starts-cycle
1.1s remark 2ms
1.1s cleanup 1ms
2s mixed 30ms evacuation-failure
1s cycle 101ms`},
	{"string deduplication ends like a pause", event.G1, `
1.000: [GC pause (G1 Evacuation Pause) (young)1.001: [GC concurrent-string-deduplication, 8.0K->2.0K(6.0K), avg 75.0%, 0.0000400 secs]
, 0.0100000 secs]`, `
1s young 10ms (G1 Evacuation Pause)`},
	{"a collection of an unknown kind, and a pause that was broken into", event.Shenandoah, `
1.000: [Pause Init Mark, 2.000 ms]
2.000: [Inc GC 90K->9K(100K), 0.0100000 secs]
2.500: [Concurrent markingCancelling GC: Allocation Failure
 90M->99M(100M), 500.000 ms]
3.000: [Pause Degenerated GC (Mark)Cannot finish degeneration, upgrading to Full GC
 99M->30M(100M), 400.000 ms]`, `
1s initial-mark 2ms
3s degenerated 400ms (Allocation Failure)
1s cycle 2s aborted
1 unread`},
	{"Shenandoah in JDK 8", event.Shenandoah, `
1.000: [Pause Init Mark (process weakrefs), start]
1.002: [Pause Init Mark (process weakrefs), 2.000 ms]
1.100: [Pause Final Mark, 1.000 ms]
1.200: [Concurrent cleanup 90M->40M(100M), 0.100 ms]
9.000: [Concurrent reset, 1.000 ms]
9.500: [Pause Full 99M->30M(100M), 400.000 ms]`, `
1s initial-mark 2ms
1.1s remark 1ms
9.5s full 400ms
1s cycle 200ms`},
	{"a record that lost its end, and one that lost its start", event.Serial, `
ew: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0110000 secs]
2.000: [GC 2.000: [DefNew: 90K->9K(1
3.000: [GC 3.000: [DefNew: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0110000 secs]`, `
3s young 11ms
2 unread`},
	{"the program quotes a record", event.Serial, `
1.000: [GC 1.000: [DefNew: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0110000 secs]
WARN the peer said [Full GC (s3cret) and left
loading... 2.000: [GC 2.000: [DefNew: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0120000 secs]`, `
1s young 11ms
2s young 12ms`},
	{"the program quotes a unified record, and leaves a line open", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
WARN the peer said GC(1) Pause Full (System.gc()) 9M->2M(64M) 900.000ms
WARN the peer said [Full GC (System.gc()) 9K->2K(64K), 0.9000000 secs]
Using Serial
loading [50%]... [2.000s][info][gc] GC(1) Pause Young (Mixed) (G1 Evacuation Pause) (Evacuation Failure: Allocation / Pinned) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Evacuation Pause)
1.994s mixed 6ms (G1 Evacuation Pause) evacuation-failure`},
	{"a colour code or a progress bar precedes the decorators", event.G1,
		"\x1b[0m[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms" + `
[###   ][2.000s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Evacuation Pause)
1.994s young 6ms (G1 Evacuation Pause)`},
	{"G1 in JDK 9", event.G1, `
[1.000s][info][gc] GC(0) Pause Initial Mark (G1 Humongous Allocation) 9M->2M(64M) (0.995s, 1.000s) 5.000ms
[1.000s][info][gc] GC(1) Concurrent Cycle
[2.000s][info][gc] GC(2) To-space exhausted
[2.000s][info][gc] GC(2) Pause Mixed (G1 Evacuation Pause) 60M->60M(64M) 6.000ms
[2.100s][info][gc] GC(1) Concurrent Mark Abort
[2.200s][info][gc] GC(1) Concurrent Cycle 1200.000ms`, `
995ms young 5ms (G1 Humongous Allocation) starts-cycle
1.994s mixed 6ms (G1 Evacuation Pause) evacuation-failure
1s cycle 1.2s aborted`},
	{"a full collection within a young one", event.Serial, `
[0.010s][info][gc] Using Serial
[1.090s][info][gc] GC(1) Pause Full (Allocation Failure) 60M->30M(64M) 80.000ms
[1.100s][info][gc] GC(0) Pause Young (Allocation Failure) 60M->30M(64M) 100.000ms
[2.010s][info][gc] GC(2) Pause Young (Allocation Failure) 60M->60M(64M) 10.000ms
[2.090s][info][gc] GC(3) Pause Full (Allocation Failure) 60M->30M(64M) 80.000ms`, `
1s full 100ms (Allocation Failure)
2s young 10ms (Allocation Failure)
2.01s full 80ms (Allocation Failure)`},
	{"System.gc() interrupts CMS without failing it", event.CMS, `
[1.000s][info][gc] GC(0) Pause Initial Mark 40M->40M(64M) 1.000ms
[1.100s][info][gc] GC(1) Pause Full (System.gc()) 60M->30M(64M) 50.000ms`, `
999ms initial-mark 1ms
1.05s full 50ms (System.gc())
999ms cycle 51ms aborted`},
	{"the parts of a ZGC pause are not pauses", event.ZGC, `
[1.000s][debug][gc,phases] GC(0) Pause Roots Threads (ZWorker#0) 0.500ms
[1.000s][info ][gc,phases] GC(0) Pause Mark Start 1.000ms
[1.100s][info ][gc,phases] GC(0) Pause Of A New Kind 1.000ms`, `
999ms initial-mark 1ms
1 unread`},
	{"the clocks go back an hour", event.G1, `
[2026-10-25T02:59:59.000+0200] Using G1
[2026-10-25T02:00:01.000+0100] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms`, `
1.995s young 5ms (G1 Evacuation Pause)`},
	{"the clock is set back", event.G1, `
[2026-03-02T10:00:00.000+0000] Using G1
[2026-03-02T10:00:09.000+0000] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[2026-03-02T10:00:05.000+0000] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
8.995s young 5ms (G1 Evacuation Pause)
8.995s young 6ms (G1 Evacuation Pause)`},
	{"only a warning has a time", event.G1, `
[0.002s][warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.
GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms`, `
0s young 5ms (G1 Evacuation Pause)`},
	{"both ends are cut", event.G1, `
) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[2.000s][info][gc] GC(8) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms
[3.000s][info][gc,start] GC(9) Pause Young (Normal) (G1 Evacuation Pause)
[3.070s][info][gc] GC(9) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 7`, `
1.994s young 6ms (G1 Evacuation Pause)
2 unread`},
	{"asynchronous logging drops messages", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[1.500s][info][gc,start] GC(1) Pause Young (Normal) (G1 Evacuation Pause)
[2.000s][warning][        ]     90 messages dropped due to async logging
[3.000s][info   ][gc      ] GC(9) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Evacuation Pause)
2.994s young 6ms (G1 Evacuation Pause)
90 unread`},
	{"a journal drops lines without a word", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[3.000s][info][gc] GC(9) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Evacuation Pause)
2.994s young 6ms (G1 Evacuation Pause)
8 unread`},
	{"copytruncate loses one line", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[3.000s][info][gc] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Evacuation Pause)
2.994s young 6ms (G1 Evacuation Pause)
1 unread`},
	{"grep Pause leaves no trace of a cycle that was undone", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Concurrent Start) (G1 Humongous Allocation) 9M->2M(64M) 5.000ms
[3.000s][info][gc] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms`, `
995ms young 5ms (G1 Humongous Allocation) starts-cycle
2.994s young 6ms (G1 Evacuation Pause)`},
	{"other text runs into a cut line, or follows a whole one", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacorder paid with s3cret in 12.5ms
[2.000s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 9M-[2.900s][info][gc] GC(2) Pause Full (System.gc()) 9M->2M(64M) 800.000ms
[3.000s][info][gc] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms","s3cret"
[4.000s][info][gc] GC(3) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 7.000ms user=s3cret took=9ms`, `
2.994s young 6ms (G1 Evacuation Pause)
3.993s young 7ms (G1 Evacuation Pause)
2 unread`},
	{"a record follows a carriage return or NULs", event.G1,
		"[0.010s] Using G1\r[1.000s] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms\r" +
			"[1.500s] GC(0) User=0.0\x00\x00[2.000s] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 6.000ms", `
995ms young 5ms (G1 Evacuation Pause)
1.994s young 6ms (G1 Evacuation Pause)`},
	{"two outputs share a stream", event.G1, `
[1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[2026-03-02T10:00:01.000+0000][1.000s] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms`, `
995ms young 5ms (G1 Evacuation Pause)`},
	{"ZGC ends marking twice", event.ZGC, `
[1.000s][info][gc,phases] GC(0) Pause Mark End 1.000ms
[1.100s][info][gc,phases] GC(0) Pause Mark End 1.000ms`, `
999ms remark 1ms
1.099s remark 1ms`},
	{"Shenandoah verifies its roots", event.Shenandoah, `
[1.000s][info][gc] GC(0) Pause Verify Final Roots 1.000ms`, `
999ms other 1ms`},
	{"the program prints what could be Zing's mark", "", `
1.000: [GC 9K->2K(64K), 0.0050000 secs]
key=AAGPGCs3cret`, `
1s young 5ms`},
	{"Epsilon never collects", event.Epsilon, `
[0.004s][info][gc] Using Epsilon
[0.100s][info][gc] Heap: 64M reserved, 64M (100.00%) committed, 3M (5.00%) used`, ``},
	{"JDK 8 with nothing but its header", event.Parallel, banner, ``},
	{"OpenJ9, from within a pause", event.OpenJ9, `
<gc-end id="7" type="global" durationms="19.500" timestamp="2026-03-02T10:00:01.020">
<exclusive-end id="9" timestamp="2026-03-02T10:00:01.020" durationms="20.000" />`, `
0s full 20ms`},
	{"OpenJ9", event.OpenJ9, openJ9, `
1s young 20ms (Allocation Failure)
3s full 300ms (Allocation Failure)`},
}

const banner = `OpenJDK 64-Bit Server VM (25.402-b06) for linux-amd64 JRE (Vendor 8.76) (1.8.0_402-builder-b06), built on Jan 10 2024 01:02:03 by "builder" with gcc 7.5.0
Memory: 4k page, physical 2097152k(1000000k free), swap 0k(0k free)
CommandLine flags: -XX:MaxHeapSize=536870912 -XX:+PrintGC -XX:TargetSurvivorRatio=80 -XX:+UseParallelGC
`

const openJ9 = `<verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="abc_CMPRSS">
<initialized id="1" timestamp="2026-03-02T10:00:00.000">
  <attribute name="maxHeapSize" value="0x1000000" />
  <vmarg name="-Dpassword=s3cret" />
</initialized>
<exclusive-start id="2" timestamp="2026-03-02T10:00:01.000" intervalms="1000.000">
<af-start id="3" totalBytesRequested="24" timestamp="2026-03-02T10:00:01.000" />
<gc-start id="4" type="scavenge" contextid="3" timestamp="2026-03-02T10:00:01.000">
  <mem-info id="5" free="10485760" total="16777216" percent="62">
    <mem type="nursery" free="0" total="4194304" percent="0">
      <mem type="survivor" free="0" total="2097152" percent="0" />
    <mem type="tenure" free="10485760" total="12582912" percent="83" />
<gc-op id="6" type="scavenge" timems="19.000" contextid="3" timestamp="2026-03-02T10:00:01.019">
  <scavenger-info tenureage="7" tiltratio="50" />
<gc-end id="7" type="scavenge" durationms="19.500" usertimems="30.000" systemtimems="1.000" timestamp="2026-03-02T10:00:01.020">
  <mem-info id="8" free="12058624" total="16777216" percent="71">
    <mem type="nursery" free="1572864" total="4194304" percent="37">
      <mem type="survivor" free="0" total="2097152" percent="0" />
    <mem type="tenure" free="10485760" total="12582912" percent="83" />
<exclusive-end id="9" timestamp="2026-03-02T10:00:01.020" durationms="20.000" />
<exclusive-start id="10" timestamp="2026-03-02T10:00:02.000" intervalms="1000.000">
<exclusive-end id="11" timestamp="2026-03-02T10:00:02.001" durationms="1.000" />
<exclusive-start id="12" timestamp="2026-03-02T10:00:03.000" intervalms="1000.000">
<af-start id="13" totalBytesRequested="24" timestamp="2026-03-02T10:00:03.000" />
<gc-start id="14" type="scavenge" timestamp="2026-03-02T10:00:03.000">
<gc-start id="15" type="global" timestamp="2026-03-02T10:00:03.010">
<exclusive-end id="16" timestamp="2026-03-02T10:00:03.300" durationms="300.000" />
`

func TestTraps(t *testing.T) {
	for _, trap := range traps {
		t.Run(trap.name, func(t *testing.T) {
			run := onlyRun(t, source("gc.log", strings.TrimPrefix(trap.log, "\n")))
			if diff := cmp.Diff(strings.TrimSpace(trap.want), strings.Join(outline(run), "\n")); diff != "" {
				t.Error(diff)
			}
			if run.JVM.Collector != trap.collector || !run.Logged.Pauses {
				t.Errorf("collector is %q and %+v, want %q with its pauses", run.JVM.Collector, run.Logged, trap.collector)
			}
			if all := fmt.Sprint(run.Details, run.JVM); strings.Contains(all, "s3cret") {
				t.Errorf("a secret is kept: %s", all)
			}
		})
	}
}

func kib(n int64) event.Size { return event.SizeOf(n * units.KiB) }

func space(before, after, capacity int64) event.Space {
	return event.Space{Before: kib(before), After: kib(after), Capacity: kib(capacity)}
}

func ms(n float64) event.Span { return event.SpanOf(time.Duration(n * float64(time.Millisecond))) }

func TestWhatAPauseHolds(t *testing.T) {
	for name, test := range map[string]struct {
		log, text string
		want      event.Pause
	}{
		"JDK 8, young": {log: strings.Replace(banner, "UseParallelGC", "UseConcMarkSweepGC", 1) + `1.000: [GC (Allocation Failure) 1.000: [ParNew1.001: [SoftReference, 0 refs, 0.0010000 secs]1.002: [FinalReference, 9 refs, 0.0020000 secs]
Desired survivor size 8192 bytes, new threshold 3 (max 6)
- age   1:       4096 bytes,       4096 total
: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0110000 secs] [Times: user=0.02 sys=0.00, real=0.01 secs] `,
			text: "[GC (Allocation Failure) [ParNew: 90K->9K(100K), 0.0100000 secs] 400K->330K(900K), 0.0110000 secs]",
			want: event.Pause{
				Start: time.Second, Duration: 11 * time.Millisecond, Place: event.Place{Line: 4}, Cause: event.LabelOf("Allocation Failure"),
				Heap: space(400, 330, 900), Young: space(90, 9, 100), Old: space(310, 321, 800), Survivor: kib(9), SurvivorCapacity: kib(10),
				User: ms(20), Sys: ms(0), Real: ms(10), References: ms(3), TenuringThreshold: 3,
			}},
		"JDK 8, young turned full": {log: `1.000: [GC 1.000: [DefNew: 90K->90K(100K), 0.0000100 secs]1.000: [Tenured: 790K->300K(800K), 0.1000000 secs] 870K->300K(900K), [Metaspace: 20K->19K(1024K)], 0.1100000 secs]`,
			text: "[GC [DefNew: 90K->90K(100K), 0.0000100 secs] [Tenured: 790K->300K(800K), 0.1000000 secs] 870K->300K(900K) [Metaspace: 20K->19K(1024K)], 0.1100000 secs]",
			want: event.Pause{
				Start: time.Second, Duration: 110 * time.Millisecond, Place: event.Place{Line: 1}, Kind: event.Full,
				Heap: space(870, 300, 900), Young: space(90, 0, 100), Old: space(780, 300, 800), Metaspace: kib(19),
			}},
		"JDK 8, a scavenge within a remark": {log: `1.000: [GC [YG occupancy: 50 K (100 K)]1.000: [GC 1.000: [ParNew: 50K->5K(100K), 0.0100000 secs] 750K->710K(900K), 0.0110000 secs]
[1 CMS-remark: 705K(800K)] 710K(900K), 0.0200000 secs]`,
			text: "[GC [YG occupancy: 50 K (100 K)] [GC [ParNew: 50K->5K(100K), 0.0100000 secs] 750K->710K(900K), 0.0110000 secs] [1 CMS-remark: 705K(800K)] 710K(900K), 0.0200000 secs]",
			want: event.Pause{
				Start: time.Second, Duration: 20 * time.Millisecond, Place: event.Place{Line: 1}, Kind: event.Remark,
				Heap: space(750, 710, 900), Young: space(50, 5, 100), Old: space(700, 705, 800),
			}},
		"Serial, with the sizes from before a young pause": {log: `[1.000s] GC(6) DefNew: 19000K(19000K)->0K(19000K)
[1.000s] GC(6) Tenured: 40000K(43000K)->34000K(43000K)
[1.000s] GC(6) Pause Full 44M->33M(60M) 100.000ms`,
			text: "GC(6) Pause Full 44M->33M(60M) 100.000ms",
			want: event.Pause{
				Start: 900 * time.Millisecond, Duration: 100 * time.Millisecond, Place: event.Place{Line: 3}, Kind: event.Full, Heap: space(44<<10, 33<<10, 60<<10),
				Young: event.Space{After: kib(0), Capacity: kib(19000)}, Old: event.Space{After: kib(34000), Capacity: kib(43000)},
			}},
		"JDK 8, G1": {log: `1,000: [GC pause (mixed), 0,0100000 secs]
      [Ref Proc: 1,5 ms]
   [Eden: 6144,0K(6144,0K)->0,0B(4096,0K) Survivors: 1024,0K->2048,0K Heap: 20,5M(64,0M)->12,0M(64,0M)]
 [Times: user=0,02 sys=0,01, real=0,01 secs] `,
			text: "[GC pause (mixed), 0,0100000 secs]",
			want: event.Pause{
				Start: time.Second, Duration: 10 * time.Millisecond, Place: event.Place{Line: 1}, Kind: event.Mixed,
				Heap: space(20992, 12288, 65536), Young: space(7168, 2048, 6144), Old: space(13824, 10240, 59392), Survivor: kib(2048),
				User: ms(20), Sys: ms(10), Real: ms(10), References: ms(1.5),
			}},
		"unified G1": {log: `[0.010s] Heap Region Size: 4M
[0.990s] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
[1.000s] GC(0)     Reference Processing: 2.5ms
[1.000s] GC(0) Eden regions: 6->0(5)
[1.000s] GC(0) Survivor regions: 1->2(3)
[1.000s] GC(0) Old regions: 4->5
[1.000s] GC(0) Humongous regions: 3->1
[1.000s] GC(0) Metaspace: 200K(256K)->210K(256K) NonClass: 190K(192K)->190K(192K)
[1.000s] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 55M->30M(128M) 10.000ms
[1.000s] GC(0) User=0.02s Sys=0.00s Real=0.01s`,
			text: "GC(0) Pause Young (Normal) (G1 Evacuation Pause) 55M->30M(128M) 10.000ms",
			want: event.Pause{
				Start: 990 * time.Millisecond, Duration: 10 * time.Millisecond, Place: event.Place{Line: 9}, Cause: event.LabelOf("G1 Evacuation Pause"),
				Heap: space(55<<10, 30<<10, 128<<10), Young: space(28<<10, 8<<10, 28<<10), Old: event.Space{Before: kib(16 << 10), After: kib(20 << 10)},
				Survivor: kib(8 << 10), SurvivorCapacity: kib(12 << 10), HumongousBefore: kib(12 << 10), HumongousAfter: kib(4 << 10), Metaspace: kib(210),
				User: ms(20), Sys: ms(0), Real: ms(10), References: ms(2.5),
			}},
		"OpenJ9": {log: strings.Split(openJ9, `<exclusive-start id="10"`)[0],
			text: `<exclusive-end durationms="20.000" />`,
			want: event.Pause{
				Start: time.Second, Duration: 20 * time.Millisecond, Place: event.Place{Line: 20}, Cause: event.LabelOf("Allocation Failure"),
				Heap: space(4096, 2560, 14336), Young: space(2048, 512, 2048), Old: space(2048, 2048, 12288), Survivor: kib(512),
				User: ms(30), Sys: ms(1), Real: ms(19.5), TenuringThreshold: 7,
			}},
		"OpenJ9, the start of a concurrent scavenge": {log: `<exclusive-start id="2" timestamp="2026-03-02T10:00:01.000">
<gc-start id="4" type="scavenge" timestamp="2026-03-02T10:00:01.000">
    <mem type="nursery" free="0" total="4194304" percent="0">
      <mem type="survivor" free="0" total="2097152" percent="0" />
<gc-end id="7" type="scavenge" timestamp="2026-03-02T10:00:01.001">
    <mem type="nursery" free="2097152" total="4194304" percent="50">
      <mem type="allocate/survivor" free="2097152" total="2097152" percent="100" />
      <mem type="evacuate" free="0" total="2097152" percent="0" />
<exclusive-end id="9" timestamp="2026-03-02T10:00:01.001" durationms="1.000" />`,
			text: `<exclusive-end durationms="1.000" />`,
			want: event.Pause{Duration: time.Millisecond, Place: event.Place{Line: 9}, Young: space(2048, 2048, 4096), Survivor: kib(2048)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			run := onlyRun(t, source("gc.log", test.log))
			if run.Pauses.Len() != 1 {
				t.Fatalf("read %v", outline(run))
			}
			for got := range run.Pauses.All() {
				if diff := cmp.Diff(test.want, *got); diff != "" {
					t.Error(diff)
				}
			}
			if got := run.Details[0].Text; got != test.text {
				t.Errorf("the record is quoted as %s", got)
			}
		})
	}
}

func TestWhatACycleHolds(t *testing.T) {
	for name, test := range map[string]struct {
		log  string
		want event.Cycle
	}{
		"ZGC": {`[1.000s] GC(0) Major Collection (System.gc())
[1.010s] GC(0) Y:      Live:         -                 3M (4%)            3M (4%)            3M (4%)
[1.010s] GC(0) Y: Allocated:         -                 4M (12%)          5M (69%)          6M (77%)
[1.020s] GC(0) O: Metaspace: 7M used, 8M committed, 1088M reserved
[1.020s] GC(0) O:  Capacity:       60M (100%)         60M (100%)         62M (100%)         64M (100%)         64M (100%)
[1.020s] GC(0) O:      Live:         -                20M (4%)           20M (4%)           20M (4%)
[1.020s] GC(0) O: Allocated:         -                 1M (12%)          1M (69%)          1M (77%)
[1.030s] GC(0) Major Collection (System.gc()) 50M(78%)->30M(47%) 0.030s`, event.Cycle{
			Start: time.Second, Duration: 30 * time.Millisecond, Place: event.Place{Line: 8}, Cause: event.LabelOf("System.gc()"),
			Heap: space(50<<10, 30<<10, 64<<10), Live: kib(23 << 10), Allocated: kib(6 << 10), Metaspace: kib(7 << 10),
		}},
		"Shenandoah": {`[0.990s] Trigger (Young): Free (5M) is below minimum threshold (6M)
[1.001s] GC(0) Pause Init Mark (Young) 1.000ms
[1.020s] GC(0) Pause Final Mark (Young) 1.000ms
[1.021s] GC(0) Concurrent cleanup (Young) 60M->40M(64M) 0.010ms
[1.040s] GC(0) Concurrent cleanup (Young) 45M->20M(64M) 0.010ms`, event.Cycle{
			Start: time.Second, Duration: 40 * time.Millisecond, Place: event.Place{Line: 2}, Cause: event.LabelOf("Free Threshold"),
			Heap: space(60<<10, 20<<10, 64<<10), Allocated: kib(5 << 10), YoungOnly: true,
		}},
	} {
		run := onlyRun(t, source(name, test.log))
		if run.Cycles.Len() != 1 || !run.JVM.Generational {
			t.Fatalf("%s: read %v from %+v", name, outline(run), run.JVM)
		}
		for got := range run.Cycles.All() {
			if diff := cmp.Diff(test.want, *got); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
	}
}

func TestHeaders(t *testing.T) {
	for log, want := range map[string]event.JVM{
		banner: {
			Collector: event.Parallel, Generational: true, JDK: 8, Version: "1.8.0_402", MemoryBytes: 2 * units.GiB,
			Options: []string{"-XX:MaxHeapSize=536870912", "-XX:+PrintGC", "-XX:TargetSurvivorRatio=80", "-XX:+UseParallelGC"},
		},
		"-XX:MaxHeapSize=536870912 -XX:+PrintCommandLineFlags -XX:+UseSerialGC\n[GC 9K->2K(64K), 0.0050000 secs]": {
			Collector: event.Serial, Generational: true, Options: []string{"-XX:MaxHeapSize=536870912", "-XX:+PrintCommandLineFlags", "-XX:+UseSerialGC"},
		},
		`Using G1
Version: 21.0.4+7-adhoc.someone.src (release)
CPUs: 16 total, 4 available
Memory: 2048M
Heap Region Size: 2M
Heap Min Capacity: 8M
Heap Initial Capacity: 32M
Heap Max Capacity: 1G
Parallel Workers: 4
Concurrent Workers: 1
jvm_args: -Xmx1g -Dpassword=s3cret -javaagent:a.jar=s3cret -XX:+UseG1GC`: {
			Collector: event.G1, Generational: true, JDK: 21, Version: "21.0.4+7", Unified: true, Options: []string{"-Xmx1g", "..."},
			CPUs: 4, ParallelWorkers: 4, ConcurrentWorkers: 1, MemoryBytes: 2 * units.GiB,
			MinHeapBytes: 8 * units.MiB, InitialHeapBytes: 32 * units.MiB, MaxHeapBytes: units.GiB, RegionBytes: 2 * units.MiB,
		},
	} {
		if diff := cmp.Diff(want, onlyRun(t, source("gc.log", log)).JVM); diff != "" {
			t.Error(diff)
		}
	}
}

func TestPhasesAndAges(t *testing.T) {
	run := onlyRun(t, source("gc.log", `[1.000s] GC(0)   Evacuate Collection Set: 2.0ms
[1.000s] GC(0)     Object Copy: 1.9ms
[1.000s] GC(0) - age   1:       4096 bytes,       4096 total
[1.000s] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms
[1.500s] GC(1) Concurrent Mark (1.000s, 1.500s) 500.000ms
[1.600s] Pacing                           1500 us
[2.000s] GC(2)   Evacuate Collection Set: 3.0ms
[2.000s] GC(2) - age   1:       2048 bytes,       2048 total
[2.000s] GC(2) - age   3:       2048 bytes,       4096 total
[2.000s] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 5.000ms`))
	const milli = time.Millisecond
	want := []event.Phase{
		{Name: "Concurrent Mark", Concurrent: true, Count: 1, Total: 500 * milli, Max: 500 * milli},
		{Name: "Pacing", Concurrent: true, Count: 1, Total: 3 * milli / 2, Max: 3 * milli / 2},
		{Name: "Evacuate Collection Set", Count: 2, Total: 5 * milli, Max: 3 * milli},
	}
	if diff := cmp.Diff(want, run.Phases) + cmp.Diff([]int64{3072, 0, 1024}, run.Ages); diff != "" {
		t.Error(diff)
	}
}

func TestOutOfMemory(t *testing.T) {
	run := onlyRun(t, source("out", `[0.010s][info][gc] Using Serial
Exception in thread "main" java.lang.OutOfMemoryError: Metaspace
java.lang.OutOfMemoryError: no room for s3cret`))
	if diff := cmp.Diff([]event.OutOfMemory{{Place: event.Place{Line: 2}, Reason: "Metaspace"}}, run.OutOfMemory); diff != "" {
		t.Error(diff)
	}
}
