package lex

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

var collectorNames = map[string]token.Hints{
	"Serial":                  token.Serial,
	"Parallel":                token.Parallel,
	"Concurrent Mark Sweep":   token.CMS,
	"G1":                      token.G1,
	"The Z Garbage Collector": token.ZGC,
	"Shenandoah":              token.Shenandoah,
	"Epsilon":                 token.Epsilon,
	"Epsilon GC":              token.Epsilon,
}

var sizeFacts = map[string]token.Fact{
	"Memory":                token.Memory,
	"Heap Min Capacity":     token.MinHeap,
	"Min Capacity":          token.MinHeap,
	"Heap Initial Capacity": token.InitialHeap,
	"Initial Capacity":      token.InitialHeap,
	"Heap Max Capacity":     token.MaxHeap,
	"Max Capacity":          token.MaxHeap,
	"Heap Region Size":      token.Region,
	"Heap region size":      token.Region,
}

var countFacts = map[string]token.Fact{
	"Parallel Workers":                token.ParallelWorkers,
	"Parallel GC threads":             token.ParallelWorkers,
	"Concurrent Workers":              token.ConcurrentWorkers,
	"Concurrent GC threads":           token.ConcurrentWorkers,
	"GC Workers":                      token.ConcurrentWorkers,
	"GC Workers for Old Generation":   token.ConcurrentWorkers,
	"GC Workers for Young Generation": token.ConcurrentWorkers,
}

// maxFactName is longer than the name of any fact.
const maxFactName = 32

func (l *Lexer) start(name string, hints token.Hints) *token.Token {
	t := l.emit(token.Start)
	t.Name, t.Hints = event.LabelOf(name), hints
	return t
}

// options takes the JVM's arguments, or its flags if a flag made it list those.
func (l *Lexer) options(text []byte, listedBy string) {
	t := l.header(token.Options, 0)
	t.Text, t.Name = text, event.LabelOf(listedBy)
}

// unifiedHeader reads what a JVM says of itself as it starts.
func (l *Lexer) unifiedHeader(c cursor.Cursor) bool {
	if c.Skip("Using ") {
		hints, ok := collectorNames[string(unpadded(c.Rest()))]
		if ok {
			l.start("Using", hints)
		}
		return ok
	}
	if c.Skip("Initializing The Z Garbage Collector") {
		l.start("Initializing", token.ZGC)
		return true
	}
	name, _, found := bytes.Cut(c.Rest()[:min(len(c.Rest()), maxFactName+1)], []byte(":"))
	if c.At += len(name); !found || !c.Skip(": ") {
		return false
	}
	if fact, ok := sizeFacts[string(name)]; ok {
		return l.sizeFact(&c, fact)
	}
	if fact, ok := countFacts[string(name)]; ok {
		return l.countFact(&c, fact, name)
	}
	return l.otherFact(&c, name)
}

func (l *Lexer) otherFact(c *cursor.Cursor, name []byte) bool {
	switch string(name) {
	case "Version":
		version := c.Until(' ')
		if !c.SkipAny(" (release)", " (fastdebug)", " (slowdebug)") {
			return false
		}
		l.header(token.Version, 0).Text = version
	case "jvm_args":
		l.options(c.Rest(), "")
	case "CPUs":
		return c.SkipPast(" total, ") && l.countFact(c, token.CPUs, name)
	case "Heap address":
		return c.SkipPast("size: ") && l.sizeFact(c, token.MaxHeap)
	case "Mode":
		if !c.Skip("Generational") {
			return false
		}
		l.emit(token.Tick).Hints = token.Generational
	default:
		return false
	}
	return true
}

func (l *Lexer) sizeFact(c *cursor.Cursor, fact token.Fact) bool {
	size, ok := c.Bytes()
	if ok {
		l.header(fact, size)
	}
	return ok
}

func (l *Lexer) countFact(c *cursor.Cursor, fact token.Fact, name []byte) bool {
	count, ok := c.Int()
	if ok && bytes.HasSuffix(name, []byte(" Generation")) {
		l.header(fact, count).Hints = token.Generational
	} else if ok {
		l.header(fact, count)
	}
	return ok
}

// banner reads the rest of "OpenJDK 64-Bit Server VM (25.472-b08) for
// linux-amd64 JRE (1.8.0_472-b08), built on ...". A vendor may add brackets.
func (l *Lexer) banner(c *cursor.Cursor) {
	before, _, found := bytes.Cut(c.Rest(), []byte("), built on "))
	// A crash report has the same line.
	if found && bytes.Contains(before, []byte(" JRE (")) && !bytes.Contains(c.Text, []byte("vm_info: ")) {
		l.start("banner", 0)
		l.header(token.Version, 0).Text = before[bytes.LastIndexByte(before, '(')+1:]
	}
}

// physicalMemory reads the rest of "Memory: 4k page, physical 24681188k(...".
func (l *Lexer) physicalMemory(c *cursor.Cursor) {
	if c.Int(); c.Skip("k page, physical ") {
		if kib, ok := c.Int(); ok && kib < 1<<40 {
			l.header(token.Memory, kib<<10)
		}
	}
}

var heapSummaries = []struct {
	prefix string
	hints  token.Hints
}{
	{"PSYoungGen ", token.Parallel}, {"garbage-first heap ", token.G1},
	{"par new generation ", token.ParNew}, {"def new generation ", token.DefNew},
	{"concurrent mark-sweep generation ", token.CMS}, {"tenured generation ", token.Serial},
	{"Metaspace  ", token.HasMetaspace},
	{"PSPermGen ", token.HasPermGen}, {"compacting perm gen ", token.HasPermGen}, {"concurrent-mark-sweep perm gen ", token.HasPermGen},
}

// heapSummary reads a line of the summary that is printed at exit, and
// around each collection with PrintHeapAtGC.
func (l *Lexer) heapSummary(c cursor.Cursor) bool {
	if c.Spaces() == 0 {
		return false
	}
	if c.Skip("region size ") {
		return l.sizeFact(&c, token.Region)
	}
	for _, summary := range heapSummaries {
		if c.Skip(summary.prefix) && c.SkipPast("used ") {
			l.emit(token.Tick).Hints = summary.hints
			return true
		}
	}
	return false
}
