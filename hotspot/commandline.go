package hotspot

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// A CommandLine is what a JVM was started with.
type CommandLine struct {
	Options Options
	// Misplaced are JVM options after the main class or the jar, where they
	// go to the program instead.
	Misplaced Options
	// Unread counts argument files, variables and words that are not options.
	// Unless it is 0, the JVM may have had more options than these.
	Unread int
	// Sorted is set for the JVM's own list of flags, which is in the order of
	// their names, and in which Options may be [Option.Ergonomic].
	Sorted bool
}

// flagsHeading starts the list of flags in a JDK 8 GC log.
const flagsHeading = "CommandLine flags:"

var (
	launcher   = regexp.MustCompile(`(?i)(^|[/\\])javaw?(\.exe)?$|^\$\{?_?(RUN)?JAVA(_?CMD)?\}?$`)
	mainClass  = regexp.MustCompile(`^([a-zA-Z_]\w*\.)+[a-zA-Z_][\w$]*$|^[A-Z][\w$]*$|\.java$`)
	pickedUp   = regexp.MustCompile(`(NOTE: )?Picked up \w+:`)
	assignment = regexp.MustCompile(`(?s)^\w*(?:OPT|ARG|FLAG)\w*\+?=(.*)$`)

	startsProgram = []string{"-jar", "-m", "--module"}
	takesNextWord = []string{
		"-cp", "-classpath", "--class-path", "-p", "--module-path", "--upgrade-module-path", "--add-modules",
		"--limit-modules", "--add-reads", "--add-exports", "--add-opens", "--patch-module", "--enable-native-access", "--source",
	}
)

// Parse reads options as people paste them: alone or in a whole java command,
// assigned to a variable such as JAVA_OPTS, as a Dockerfile's JSON array, or as
// the "CommandLine flags:" line of a JDK 8 log. Its errors quote nothing from the text.
func Parse(text string) (CommandLine, error) {
	if _, flags, ok := strings.Cut(text, flagsHeading); ok {
		return FromArguments(Report{Text: flags, ListedBy: "PrintGC", excerpt: true}.Options()), nil
	}
	words, err := wordsOf(text)
	if err != nil {
		return CommandLine{}, err
	}
	var line CommandLine
	if err := line.read(words); err != nil {
		return CommandLine{}, err
	}
	line.markErgonomic()
	return line, nil
}

func wordsOf(text string) ([]string, error) {
	var words []string
	if json.Unmarshal([]byte(text), &words) == nil {
		return words, nil
	}
	return split(pickedUp.ReplaceAllString(text, ""))
}

func (c *CommandLine) read(words []string) error {
	launched := false
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case slices.Contains(takesNextWord, word):
			if i++; Known(word) {
				c.add(Option{Name: word, Text: word + " " + hidden})
			}
		case slices.Contains(startsProgram, word) || strings.HasPrefix(word, "--module="):
			c.readProgramArguments(words[i+1:])
			return nil
		case strings.HasPrefix(word, "-") || strayDash.MatchString(word):
			c.add(ParseOption(word))
		case assignment.MatchString(word):
			inner, err := split(assignment.FindStringSubmatch(word)[1])
			if err != nil {
				return err
			}
			words = slices.Insert(words, i+1, inner...)
		case launcher.MatchString(word):
			if launched = true; len(c.Options) == 0 {
				c.Unread = 0 // What came before is a prompt, a wrapper or the columns of ps.
			}
		case c.isMainClass(word, launched):
			c.readProgramArguments(words[i+1:])
			return nil
		case word != "export" && (!c.endsInSecret() || hasPrefix(word, "$", "@")):
			c.Unread++
		}
	}
	return nil
}

// isMainClass wants a package after a secret, whose value may have lost its
// quotes. Before any option or launcher, a class is what jps puts first.
func (c *CommandLine) isMainClass(word string, launched bool) bool {
	return mainClass.MatchString(word) && (launched || len(c.Options) > 0) && (!c.endsInSecret() || strings.Contains(word, "."))
}

func (c *CommandLine) add(o Option) {
	if c.continuesSecret(o) {
		return
	}
	if o.Name == "Flags" || o.Name == "VMOptionsFile" || o.unexpanded && o.IsFlag() {
		c.Unread++
	}
	c.Options = append(c.Options, o)
}

func (c *CommandLine) endsInSecret() bool {
	return len(c.Options) > 0 && c.Options[len(c.Options)-1].Secret
}

// continuesSecret reports whether o may be the rest of a secret that lost its
// quotes, as in ps output: the -9 of "-XX:OnError=kill -9 %p".
func (c *CommandLine) continuesSecret(o Option) bool {
	return c.endsInSecret() && !hasPrefix(o.Text, "-XX:", "-D", "-javaagent", "-agent", "-Xrun") && !Known(o.Name) && !onlyOpenJ9.hold(o.Name)
}

func (c *CommandLine) readProgramArguments(words []string) {
	for _, word := range words {
		if o := ParseOption(word); strings.HasPrefix(word, "-X") && Known(o.Name) {
			c.Misplaced = append(c.Misplaced, o)
		}
	}
}

// ergonomic are the flags that a JVM adds to the list it prints: those set with
// FLAG_SET_ERGO in arguments.cpp, and those that other options imply.
const ergonomic names = `
	InitialHeapSize MinHeapSize MaxHeapSize UseCompressedOops UseCompressedClassPointers CompressedClassSpaceSize
	UseParallelGC UseSerialGC UseLargePagesIndividualAllocation UseFastUnorderedTimeStamps ManagementServer
	PrintGC PrintGCTimeStamps TraceClassUnloading ReservedCodeCacheSize SegmentedCodeCache CICompilerCount
	MinHeapDeltaBytes G1ConcRefinementThreads GCDrainStackTargetSize MarkStackSize G1EagerReclaimRemSetThreshold
	NonNMethodCodeHeapSize NonProfiledCodeHeapSize ProfiledCodeHeapSize SoftMaxHeapSize`

const ergonomicWithCMS names = `
	UseParNewGC NewSize MaxNewSize OldSize NewRatio MaxTenuringThreshold OldPLABSize CMSParPromoteBlocksToClaim`

// markErgonomic recognises the JVM's own list: it has only -XX options, and
// always both heap sizes in plain bytes.
func (c *CommandLine) markErgonomic() {
	inBytes := func(flag string) bool {
		o, ok := c.Options.Last(flag)
		return ok && strings.Trim(o.Value, "0123456789") == ""
	}
	c.Sorted = inBytes("InitialHeapSize") && inBytes("MaxHeapSize") &&
		!slices.ContainsFunc(c.Options, func(o Option) bool { return !strings.HasPrefix(o.Text, "-XX:") })
	isCMS := c.Options.Enabled("UseConcMarkSweepGC")
	for i, o := range c.Options {
		c.Options[i].Ergonomic = c.Sorted && (ergonomic.hold(o.Name) || isCMS && ergonomicWithCMS.hold(o.Name))
	}
}
