package jfr

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/units"
)

// vmHandlers returns what reads each event about the JVM and its compilers.
func (r *reader) vmHandlers() map[string]func(record) {
	cache := &r.profile.JIT.CodeCache
	handlers := map[string]func(record){
		"jdk.JVMInformation":        r.information,
		"jdk.ActiveSetting":         r.setting,
		"jdk.OldObjectSample":       r.retained,
		"jdk.InitialSystemProperty": func(e record) { r.arguments.Settings[e.text("key")] = e.text("value") },
		"jdk.StringFlag":            func(e record) { r.arguments.Settings[e.text("name")] = e.text("value") },
		"jdk.DataLoss": func(e record) {
			r.lose(1, "the JVM dropped %s of events; give the recorder more with -XX:FlightRecorderOptions:memorysize", units.Size(e.int("amount")))
		},

		"jdk.Deoptimization":         r.deoptimization,
		"jdk.CompilerInlining":       r.inlining,
		"jdk.CodeCacheConfiguration": func(e record) { cache.ReservedBytes = e.int("reservedSize") },
		"jdk.CodeCacheFull":          func(e record) { cache.Logged, cache.Full = true, max(cache.Full, int(e.int("fullCount")), 1) },
		"jdk.CodeCacheStatistics":    func(e record) { cache.Logged, cache.Full = true, max(cache.Full, int(e.int("fullCount"))) },

		"jdk.CPULoad": func(e record) {
			r.note(model.JVMLoad, e, e.float("jvmUser")+e.float("jvmSystem"))
			r.note(model.MachineLoad, e, e.float("machineTotal"))
		},
		"jdk.CompilerStatistics":     func(e record) { r.note(model.Compilations, e, float64(e.int("compileCount"))) },
		"jdk.ExceptionStatistics":    func(e record) { r.note(model.Exceptions, e, float64(e.int("throwables"))) },
		"jdk.ClassLoadingStatistics": func(e record) { r.note(model.ClassesLoaded, e, float64(e.int("loadedClassCount"))) },
		"jdk.ContainerCPUThrottling": func(e record) {
			if periods := e.int("cpuElapsedSlices"); periods > 0 {
				r.throttling = append(r.throttling, throttling{e.start(), periods, e.int("cpuThrottledSlices")})
			}
		},
	}
	for _, kind := range []string{"Boolean", "Int", "UnsignedInt", "Long", "UnsignedLong"} {
		handlers["jdk."+kind+"Flag"] = func(e record) { r.profile.Process.Flags[e.text("name")] = e.int("value") }
	}
	return handlers
}

func (r *reader) information(e record) {
	process := &r.profile.Process
	process.PID, process.VM = e.int("pid"), e.text("jvmName")
	r.arguments.Text = e.text("jvmArguments")
	// As in "OpenJDK 64-Bit Server VM (17.0.15+6) for linux-amd64 JRE (17.0.15+6), built on ...".
	_, version, _ := strings.Cut(e.text("jvmVersion"), "VM (")
	version, _, _ = strings.Cut(version, ")")
	// JDK 8's VM has a version of its own, which nobody would know.
	if process.JDK = event.Release(version); process.JDK > 8 {
		r.gc.run.JVM.Version = version
	}
	r.started = time.UnixMilli(e.int("jvmStartTime"))
}

// A setting is one of a type of event's, such as its threshold.
type setting struct{ event, name string }

func (r *reader) setting(e record) {
	if of := e.chunk.classes[e.int("id")]; of != nil {
		r.settings[setting{of.name, e.text("name")}] = e.text("value")
	}
}

// enabled reports whether events of a type were being recorded.
func (r *reader) enabled(name string) bool {
	return r.profile.Events[name] > 0 || r.settings[setting{name, "enabled"}] == "true"
}

// complete reports whether they were recorded however short they were.
func (r *reader) complete(name string) bool {
	return r.enabled(name) && strings.HasPrefix(r.settings[setting{name, "threshold"}], "0 ")
}

func (r *reader) deoptimization(e record) {
	trap := model.Frame{Site: site(r.method(e, "method"), e.int("bci"), e.int("lineNumber"))}
	stack := r.stackOf(e)
	// The default settings take no stack.
	if len(stack.Frames) == 0 || stack.Frames[0].Site != trap.Site {
		stack = r.intern([]model.Frame{trap}, true)
	}
	jit := &r.profile.JIT
	jit.Deoptimizations = append(jit.Deoptimizations, model.Deoptimization{At: e.start(), Stack: stack, Reason: e.text("reason"), Action: e.text("action")})
}

// inlining keeps C2's refusals. The event does not name the compiler, but C1 gives other reasons.
func (r *reader) inlining(e record) {
	reason := e.text("message")
	if reason != "hot method too big" && reason != "virtual call" {
		return
	}
	callee := e.get("callee")
	r.profile.JIT.AddCall(model.Call{
		Site:    site(r.method(e, "caller"), e.int("bci"), 0),
		Callee:  r.methods.Intern(model.Method{Class: model.ClassName(callee.text("type")), Name: callee.text("name"), Descriptor: callee.text("descriptor")}),
		Virtual: reason == "virtual call", Failure: reason,
	}, r.calls)
}

func (r *reader) finishJIT() {
	jit := &r.profile.JIT
	jit.DeoptimizationsLogged = r.enabled("jdk.Deoptimization")
	slices.SortStableFunc(jit.Deoptimizations, func(a, b model.Deoptimization) int { return cmp.Compare(a.At, b.At) })
}
