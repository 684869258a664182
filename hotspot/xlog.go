package hotspot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A selection is the part of an -Xlog option that replaces some older flags (JEP 158, JEP 271).
type selection struct {
	flags names
	text  string
}

// selections have the general ones first, since a later one overrides an earlier.
var selections = []selection{
	{"PrintGCDetails", "gc*"},
	{"PrintAdaptiveSizePolicy", "gc+ergo*=debug"},
	{"PrintReferenceGC", "gc+ref*=debug"},
	{"PrintHeapAtGC", "gc+heap=debug"},
	{"PrintTenuringDistribution", "gc+age=trace"},
	{"PrintTLAB", "gc+tlab=trace"},
	{"PrintPLAB", "gc+plab=debug"},
	{"G1PrintHeapRegions", "gc+region=trace"},
	{"G1PrintRegionLivenessInfo", "gc+liveness=trace"},
	{"PrintClassHistogramBeforeFullGC PrintClassHistogramAfterFullGC", "classhisto*=trace"},
	{"PrintStringDeduplicationStatistics", "stringdedup*=debug"},
	{"PrintGCApplication* PrintSafepointStatistics", "safepoint"},
	{"TraceClassLoading", "class+load"},
	{"TraceClassUnloading", "class+unload"},
	{"TraceExceptions", "exceptions"},
}

// logsGC are the options that turn the plain GC log on.
const logsGC names = "PrintGC -Xloggc " + verboseGC

// UnifiedLogging returns one -Xlog option that logs what the logging options of
// JDK 8 among these did, to the same file. It reports false if they log nothing.
func (c CommandLine) UnifiedLogging() (Option, bool) {
	var selected []string
	if c.turnsOn(logsGC) && !c.Options.Enabled("PrintGCDetails") {
		selected = append(selected, "gc")
	}
	for _, s := range selections {
		if c.turnsOn(s.flags) {
			selected = append(selected, s.text)
		}
	}
	decorators := "uptime,level,tags"
	if c.Options.Enabled("PrintGCDateStamps") {
		decorators = "time," + decorators
	}
	parts := []string{"-Xlog", strings.Join(selected, ","), "stdout", decorators}
	if file := c.logFile(); file != "" {
		parts[2] = "file=" + file
		parts = append(parts, c.rotation())
	}
	return ParseOption(strings.Join(parts, ":")), len(selected) > 0
}

func (c CommandLine) turnsOn(flags names) bool {
	return slices.ContainsFunc(c.Options, func(o Option) bool {
		// Of what the JVM adds by itself, only PrintGC stands for something that was asked for.
		isImplied := o.Ergonomic && o.Name != "PrintGC"
		return flags.hold(o.Name) && !isImplied && (!o.IsFlag() || c.Options.Enabled(o.Name))
	})
}

func (c CommandLine) logFile() string {
	file, given := c.Options.Last("-Xloggc")
	if !given && !c.Sorted {
		return ""
	}
	// The JVM lists its flags only in a file, and -Xloggc is not among them.
	return cmp.Or(file.Value, "gc.log")
}

// rotation turns rotation off unless it was on: -Xlog rotates by default.
func (c CommandLine) rotation() string {
	count, _ := c.Options.Int("NumberOfGCLogFiles")
	if !c.Options.Enabled("UseGCLogFileRotation") || count <= 0 {
		return "filecount=0"
	}
	rotation := "filecount=" + strconv.FormatInt(count, 10)
	if size, _ := c.Options.Int("GCLogFileSize"); size > 0 {
		rotation += ",filesize=" + spellSize(size)
	}
	return rotation
}
