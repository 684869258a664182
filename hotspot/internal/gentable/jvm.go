package main

import (
	"log"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/hotspot"
)

type jvm struct {
	jdk     int
	home    string
	entries map[string]*entry
}

var unlockAll = []string{"-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"}

// run returns what the JVM printed, and whether it started.
func (j *jvm) run(options ...string) (string, bool) {
	scratch, err := os.MkdirTemp("", "gentable")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	cmd := exec.Command(filepath.Join(j.home, "bin", "java"), slices.Concat(unlockAll, options, []string{"-version"})...)
	cmd.Dir, cmd.Env = scratch, []string{}
	out, err := cmd.CombinedOutput()
	return string(out), err == nil
}

var (
	flagLine  = regexp.MustCompile(`(?m)^ *(\w+) +(\w+) +(:?)= (\S*) +\{([^}]*)\}(?: \{([^}]*)\})?`)
	rangeLine = regexp.MustCompile(`(?m)^ *\w+ +(\w+) +\[ *(\S+) +\.\.\. +(\S+) *\]`)
	// machineBound matches flags whose value or range follows the CPU (vm_version_x86.cpp) or the page size.
	machineBound = regexp.MustCompile(`AVX|SSE|Intrinsic|Instruction|Prefetch|Vector|Erratum|CacheLine|Padding|Unroll|PartialInline|Alignment$|Pages$` +
		`|^Use(AES|SHA|BMI|FMA|CLMUL|Adler|XMM|Xmm|Fast|Unaligned|IncDec|AddressNop|StoreImm|NewLongLShift|FPUForSpilling|APX)` +
		`|^(OptimizeFill|MaxLoopPad|OptoScheduling)$`)
)

// readFlags lists the flags. It keeps a default only if no collector and no
// size of machine changes it.
func (j *jvm) readFlags() {
	for _, machine := range []string{"-XX:ActiveProcessorCount=1 -XX:MaxRAM=1g", "-XX:ActiveProcessorCount=24 -XX:MaxRAM=64g"} {
		for _, collector := range []string{"Serial", "Parallel", "ConcMarkSweep", "G1", "Z", "Shenandoah"} {
			out, _ := j.run(append(strings.Fields(machine), "-XX:+Use"+collector+"GC", "-XX:+PrintFlagsFinal")...)
			for _, m := range flagLine.FindAllStringSubmatch(out, -1) {
				j.addFlag(m[2], m[1], m[4], m[5], m[3] == "" && (m[6] == "" || m[6] == "default"))
			}
		}
	}
	if len(j.entries) == 0 {
		log.Fatalf("%s: no JDK %d that starts", j.home, j.jdk)
	}
	out, _ := j.run("-XX:+PrintFlagsRanges")
	for _, m := range rangeLine.FindAllStringSubmatch(out, -1) {
		if e := j.entries[m[1]]; e != nil && !machineBound.MatchString(m[1]) {
			e.least, e.most = bound(m[2]), bound(m[3])
		}
	}
}

// bound leaves out a limit that is only that of the C type.
func bound(number string) string {
	n, _ := strconv.ParseFloat(number, 64)
	if n = math.Abs(n); n >= math.MaxUint32-1 || math.Abs(n-math.MaxInt32) <= 1 {
		return ""
	}
	return trimZeros(number)
}

var types = map[string]hotspot.Type{"bool": hotspot.Switch, "double": hotspot.Decimal, "ccstr": hotspot.Text, "ccstrlist": hotspot.Text}

func (j *jvm) addFlag(name, cType, value, kinds string, isDefault bool) {
	e := entry{kind: types[cType], status: hotspot.OK, value: trimZeros(value)}
	if e.kind == "" {
		e.kind = hotspot.Integer
	}
	for _, unlock := range []string{"diagnostic", "experimental"} {
		if strings.Contains(kinds, unlock) && !strings.HasPrefix(name, "Unlock") {
			e.unlock = unlock
		}
	}
	before := j.entries[name]
	if !isDefault || before != nil && before.value != e.value || e.kind == hotspot.Text || machineBound.MatchString(name) {
		e.value = ""
	}
	j.entries[name] = &e
}

func trimZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

// candidates lists the flags, and whatever in the JVM's library looks like the
// name of one: no listing has the obsolete flags.
func (j *jvm) candidates() []string {
	out, _ := j.run("-XshowSettings:properties")
	folder := regexp.MustCompile(`sun.boot.library.path = (.*)`).FindStringSubmatch(out)
	library, err := os.ReadFile(filepath.Join(folder[1], "server", "libjvm.so"))
	if err != nil {
		log.Fatal(err)
	}
	names := slices.Collect(maps.Keys(j.entries))
	looksLikeFlag := regexp.MustCompile(`^[A-Z][A-Za-z0-9_]*[a-z][A-Za-z0-9_]*$`)
	for text := range strings.SplitSeq(string(library), "\x00") {
		if len(text) > 5 && len(text) < 64 && looksLikeFlag.MatchString(text) {
			names = append(names, text)
		}
	}
	return names
}

var warnings = []struct {
	status  hotspot.Status
	pattern *regexp.Regexp
}{
	{hotspot.Deprecated, regexp.MustCompile(`Option (\w+) was deprecated in version (\d+)`)},
	{hotspot.Obsolete, regexp.MustCompile(`(?i)ignoring option [+-]?(\w+)\S*; support was removed in (\d+)`)},
}

// readWarnings gives the JVM all the names, many at a time, and reads what it
// says as it parses them. A bad last option stops it before they take effect.
func (j *jvm) readWarnings(names []string) {
	for batch := range slices.Chunk(names, 2000) {
		options := []string{"-XX:+IgnoreUnrecognizedVMOptions"}
		for _, name := range batch {
			options = append(options, j.probe(name)...)
		}
		out, _ := j.run(append(options, "-Xmxstop")...)
		j.record(out)
		// A value out of range ends parsing early, though after its own warning.
		if half := len(batch) / 2; half > 0 && !strings.Contains(out, "-Xmxstop") {
			j.readWarnings(batch[:half])
			j.readWarnings(batch[half:])
		}
	}
}

// probe returns an option that names the flag and lets parsing go on, if there is one.
func (j *jvm) probe(name string) []string {
	e := j.entries[name]
	switch {
	case slices.Contains([]string{"IgnoreUnrecognizedVMOptions", "PrintWarnings", "DisplayVMOutput", "PrintFlagsInitial"}, name) || strings.HasPrefix(name, "Unlock"):
		return nil
	case slices.ContainsFunc(samples, func(s string) bool { return hotspot.ParseOption(s).Name == name }):
		return nil
	case e == nil || e.kind == hotspot.Switch:
		return []string{"-XX:-" + name}
	case e.kind == hotspot.Text:
		return []string{"-XX:" + name + "=off"}
	case e.value != "":
		return []string{"-XX:" + name + "=" + e.value}
	}
	return []string{"-XX:" + name + "=1"}
}

func (j *jvm) record(out string) {
	for _, w := range warnings {
		for _, m := range w.pattern.FindAllStringSubmatch(out, -1) {
			e := j.entry(m[1])
			e.status, e.since = w.status, m[2]
		}
	}
}

func (j *jvm) entry(name string) *entry {
	if j.entries[name] == nil {
		j.entries[name] = &entry{status: hotspot.OK}
	}
	return j.entries[name]
}
