// Package optionfacts offers a JVM's options to rules: each by itself, and all
// of them together.
//
// It knows only the options it is given. It does not see those that a JVM
// takes from the environment or from argument files.
package optionfacts

import (
	"cmp"
	"math"
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// Subjects are what rules on options can be on.
var Subjects = []*fact.Object{optionSubject.Object, commandLineSubject.Object}

// A JVM is a command line, and what else is known of the process.
type JVM struct {
	Line hotspot.CommandLine
	// FromLog is set when the JVM itself reported Line.
	FromLog bool
	// JDK is the release to check for; 0 takes it from Logged.
	JDK int
	// Run is the index of the run in the report.
	Run int
	// File and Logged are from the run's log, and zero without one.
	File   string
	Logged event.JVM
}

// Batch visits the command line, then each option that the user wrote.
func (j JVM) Batch(scan *facts.Scan) facts.Batch {
	return func(_ func(*fact.Object) bool, visit func(facts.Item)) {
		line := newCommandLine(j, scan)
		visit(line)
		for _, o := range line.options {
			if !o.Ergonomic {
				visit(o)
			}
		}
	}
}

type commandLine struct {
	JVM
	scan    *facts.Scan
	options []*option
	// heeded are the options that the JDK reads and acts on.
	heeded hotspot.Options
}

func newCommandLine(j JVM, scan *facts.Scan) *commandLine {
	j.JDK = cmp.Or(j.JDK, j.Logged.JDK)
	line := &commandLine{JVM: j, scan: scan}
	for i, o := range slices.Concat(j.Line.Options, j.Line.Misplaced) {
		item := &option{Option: o, line: line, index: i}
		if line.options = append(line.options, item); item.isHeeded() {
			line.heeded = append(line.heeded, o)
		}
	}
	return line
}

func (c *commandLine) Subject() *fact.Object     { return commandLineSubject.Object }
func (c *commandLine) Identity() string          { return "" }
func (c *commandLine) Location() report.Location { return report.Location{File: c.File} }
func (c *commandLine) RunIndex() int             { return c.Run }

// isUpgrade reports whether the options are checked for a JDK other than the log's.
func (c *commandLine) isUpgrade() bool { return c.File != "" && c.JDK != c.Logged.JDK }

// started reports whether the log proves that the JDK takes these options.
func (c *commandLine) started() bool { return c.FromLog && !c.isUpgrade() }

func (c *commandLine) collector() event.Collector {
	chosen := slices.DeleteFunc(slices.Clone(c.heeded), func(o hotspot.Option) bool { return o.Ergonomic }).Collectors()
	switch {
	case len(chosen) == 1:
		return chosen[0]
	case len(chosen) == 0 && !c.isUpgrade():
		return c.Logged.Collector
	}
	return ""
}

func (c *commandLine) likelyCollector() event.Collector {
	if chosen := c.collector(); chosen != "" || c.JDK == 0 || len(c.heeded.Collectors()) > 1 {
		return chosen
	}
	return hotspot.DefaultCollector(c.JDK, cmp.Or(c.Logged.CPUs, math.MaxInt), cmp.Or(c.memoryBytes(), math.MaxInt64))
}

func (c *commandLine) memoryBytes() int64 {
	return cmp.Or(c.scan.MemoryLimitBytes, c.Logged.MemoryBytes)
}

func (c *commandLine) fixedYoung() (int64, bool) {
	least, isGiven := c.heeded.Int("NewSize")
	most, _ := c.heeded.Int("MaxNewSize")
	return least, isGiven && least == most
}

func (c *commandLine) inForce() map[string]*option {
	byFlag := map[string]*option{}
	for _, o := range c.options {
		if o.isHeeded() && !o.Ergonomic {
			for _, flag := range o.Flags() {
				byFlag[flag] = o
			}
		}
	}
	return byFlag
}

func (c *commandLine) switchedOn() []string {
	var names []string
	for _, o := range c.heeded {
		if c.heeded.Enabled(o.Name) {
			names = append(names, o.Name)
		}
	}
	return names
}

var (
	jvmType            = fact.NewObject[*commandLine]("JVM", "All the options of one JVM.")
	commandLineSubject = fact.NewObject[*commandLine]("command_line", "The options of one JVM together, from `--jvm-options` or from the header of its log.")
)

func init() {
	fact.Define(commandLineSubject, "jvm", jvmType, "The options.", func(c *commandLine) *commandLine { return c })
	fact.Define(commandLineSubject, "scan", facts.ScanType, "The scan.", func(c *commandLine) *facts.Scan { return c.scan })

	fact.Optional(jvmType, "jdk", fact.Int, "The JDK that the options are checked for: `--jdk`, else the log's.", "name the JDK with --jdk",
		func(c *commandLine) (int, bool) { return c.JDK, c.JDK != 0 })
	fact.Define(jvmType, "options", fact.List(optionType), "Every option in order, with those that the JVM may have added.",
		func(c *commandLine) []*option { return c.options })
	fact.Define(jvmType, "given", fact.Map(optionType), "By the name of a flag, the user's option that decides it.", (*commandLine).inForce)
	fact.Define(jvmType, "enabled", fact.List(fact.String), "The names of the switches that the options turn on.", (*commandLine).switchedOn)
	fact.Define(jvmType, "complete", fact.Bool, "No argument file or variable hides further options.",
		func(c *commandLine) bool { return c.Line.Unread == 0 })
	fact.Define(jvmType, "from_log", fact.Bool, "The options are from the log's header, which lists `-XX` flags only, by name.",
		func(c *commandLine) bool { return c.FromLog })
	fact.Define(jvmType, "collector", fact.String, "The collector that the options choose, else the log's; empty when that is not settled.",
		func(c *commandLine) string { return string(c.collector()) })
	fact.Define(jvmType, "likely_collector", fact.String, "`collector`, else the JDK's default; a machine of unknown size counts as large.",
		func(c *commandLine) string { return string(c.likelyCollector()) })
	fact.Define(jvmType, "ignores_unknown", fact.Bool, "`-XX:+IgnoreUnrecognizedVMOptions` is on, so that an unknown option does not stop the JVM.",
		func(c *commandLine) bool { return c.heeded.Enabled("IgnoreUnrecognizedVMOptions") })
	fact.Define(jvmType, "has_log", fact.Bool, "A log of the JVM was scanned.", func(c *commandLine) bool { return c.File != "" })
	fact.Define(jvmType, "logged_collector", fact.String, "The collector that the log shows; empty if none.",
		func(c *commandLine) string { return string(c.Logged.Collector) })
	fact.Optional(jvmType, "logged_jdk", fact.Int, "The JDK that wrote the log.", "scan a log that has its header",
		func(c *commandLine) (int, bool) { return c.Logged.JDK, c.Logged.JDK != 0 })
	fact.Optional(jvmType, "cpus", fact.Int, "The CPUs that the log says the JVM may use.", "log with -Xlog:gc* on JDK 17 or later",
		func(c *commandLine) (int, bool) { return c.Logged.CPUs, c.Logged.CPUs != 0 })
	fact.Optional(jvmType, "max_heap", fact.Bytes, "The largest heap that the options allow.", "give -Xmx in --jvm-options, or --memory-limit",
		func(c *commandLine) (int64, bool) { return c.heeded.MaxHeap(c.memoryBytes()) })
	fact.Optional(jvmType, "fixed_young", fact.Bytes, "The size that `-Xmn`, or equal `NewSize` and `MaxNewSize`, hold the young generation at.", "test has(jvm.fixed_young) first",
		(*commandLine).fixedYoung)
	fact.Define(jvmType, "compressed_oops_limit", fact.Bytes, "The heap size from which references take 8 bytes.",
		func(c *commandLine) int64 { return c.heeded.CompressedOopsLimit() })
	fact.Optional(jvmType, "xlog", optionType, "One `-Xlog` option that logs what the logging options of JDK 8 among these do.", "give those in --jvm-options",
		func(c *commandLine) (*option, bool) { return c.proposed(c.Line.UnifiedLogging()) })
}
