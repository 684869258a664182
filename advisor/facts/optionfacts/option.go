package optionfacts

import (
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type option struct {
	hotspot.Option
	line *commandLine
	// index is the place on the command line, or -1 for an option that is not on it.
	index int
}

func (c *commandLine) proposed(o hotspot.Option, ok bool) (*option, bool) {
	return &option{Option: o, line: c, index: -1}, ok
}

func (o *option) Subject() *fact.Object     { return optionSubject.Object }
func (o *option) Identity() string          { return o.Name }
func (o *option) Location() report.Location { return o.line.Location() }
func (o *option) RunIndex() int             { return o.line.Run }

func (o *option) isMisplaced() bool { return o.index >= len(o.line.Line.Options) }

// isRead reports whether the JVM gets the option, and may yet object to it.
func (o *option) isRead() bool { return o.index >= 0 && !o.isMisplaced() }

func (o *option) status() hotspot.Status {
	status := o.On(o.line.JDK).Status
	if o.line.started() && (status == hotspot.Refused || status == hotspot.Unknown) {
		return hotspot.OK // It is another vendor's, platform's or update's.
	}
	return status
}

func (o *option) fault() string {
	if o.line.started() || !o.isRead() {
		return ""
	}
	return o.line.Line.Options.Fault(o.index, o.line.JDK)
}

func (o *option) missingUnlock() string {
	if o.line.started() || !o.isRead() {
		return ""
	}
	return o.line.Line.MissingUnlock(o.index, o.line.JDK)
}

func (o *option) isSkipped() bool {
	_, isNumber := o.Float()
	isOutOfRange := isNumber && hotspot.TypeOf(o.Name) == hotspot.Integer
	return o.line.JDK == 8 && o.line.Line.Options.Enabled("IgnoreUnrecognizedVMOptions") && strings.HasPrefix(o.Text, "-XX:") &&
		(o.missingUnlock() != "" || o.fault() != "" && !isOutOfRange)
}

func (o *option) overriddenBy() (*option, bool) {
	if !o.isRead() {
		return nil, false
	}
	return o.line.proposed(o.line.Line.Options.OverriddenBy(o.index))
}

func (o *option) isHeeded() bool {
	status := o.status()
	return o.isRead() && status != hotspot.Refused && status != hotspot.Obsolete && o.fault() == ""
}

func (o *option) isInForce() bool {
	_, overridden := o.overriddenBy()
	return o.isHeeded() && !overridden
}

func (o *option) actsOn() []string {
	var names []string
	for _, collector := range hotspot.ActsOn(o.Name) {
		names = append(names, string(collector))
	}
	return names
}

var (
	optionType    = fact.NewObject[*option]("Option", "One argument to the JVM.")
	optionSubject = fact.NewObject[*option]("option", "One option that the user gave the JVM, from `--jvm-options` or from the header of its log.")
)

func init() {
	fact.Define(optionSubject, "option", optionType, "The option.", func(o *option) *option { return o })
	fact.Define(optionSubject, "jvm", jvmType, "All the options.", func(o *option) *commandLine { return o.line })
	fact.Define(optionSubject, "scan", facts.ScanType, "The scan.", func(o *option) *facts.Scan { return o.line.scan })

	fact.Key(optionType, "name", "The flag it sets, such as `MaxHeapSize` for `-Xmx`; else its start, such as `-Xlog`, `-javaagent` or `-D`.",
		func(o *option) string { return o.Name })
	fact.Define(optionType, "text", fact.String, "As written, with `...` in place of a secret.", func(o *option) string { return o.Text })
	fact.Define(optionType, "value", fact.String, "As written; `true` or `false` for a switch; empty for a secret.", func(o *option) string { return o.Value })
	fact.Optional(optionType, "number", fact.Float, "The value as a number; a size is in bytes.", "test has(option.number) first", (*option).Float)
	fact.Define(optionType, "logging", fact.Bool, "It only changes what the JVM writes down.", (*option).IsLogging)
	fact.Define(optionType, "ergonomic", fact.Bool, "The JVM may have added it to the list in its log.", func(o *option) bool { return o.Ergonomic })
	fact.Define(optionType, "misplaced", fact.Bool, "It stands after the main class or the jar.", (*option).isMisplaced)
	fact.Define(optionType, "in_force", fact.Bool, "The JDK reads it, and no later option overrides it.", (*option).isInForce)
	fact.Optional(optionType, "overridden_by", optionType, "The later option that sets the same flag.", "test has(option.overridden_by) first", (*option).overriddenBy)

	fact.Define(optionType, "known", fact.Bool, "One of OpenJDK 8, 11, 17, 21 and 25 for Linux x64 starts with it.", func(o *option) bool { return hotspot.Known(o.Name) })
	fact.Key(optionType, "status", "What the JDK does with it: `ok`, `deprecated`, `obsolete` (ignored), `refused` or `unknown`.",
		func(o *option) string { return string(o.status()) })
	fact.Optional(optionType, "since", fact.Int, "The release that made it deprecated or obsolete.", "test has(option.since) first",
		func(o *option) (int, bool) { since := o.On(o.line.JDK).Since; return since, since != 0 })
	fact.Define(optionType, "works_on", fact.List(fact.Int), "Those of JDK 8, 11, 17, 21 and 25 on which it has an effect.", func(o *option) []int { return hotspot.WorksOn(o.Name) })
	fact.Define(optionType, "fault", fact.String, "Why the JDK cannot read its value; empty if it can.", (*option).fault)
	fact.Define(optionType, "missing_unlock", fact.String, "The switch that must come before it and does not; else empty.", (*option).missingUnlock)
	fact.Define(optionType, "skipped", fact.Bool, "It is malformed or locked, and JDK 8 passes over it under `-XX:+IgnoreUnrecognizedVMOptions`.", (*option).isSkipped)
	fact.Optional(optionType, "meant", optionType, "What a misspelt or malformed option was probably meant to be.", "test has(option.meant) first",
		func(o *option) (*option, bool) { return o.line.proposed(o.Meant(o.line.JDK)) })
	fact.Optional(optionType, "successor", optionType, "The option that took over from a retired one.", "test has(option.successor) first",
		func(o *option) (*option, bool) { return o.line.proposed(o.Successor()) })
	fact.Define(optionType, "selects", fact.String, "The collector that the flag chooses; else empty.", func(o *option) string { return string(hotspot.Selects(o.Name)) })
	fact.Define(optionType, "acts_on", fact.List(fact.String), "The collectors that heed it; empty when it is not tied to some.", (*option).actsOn)
}
