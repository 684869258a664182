package yamlfile

import (
	"fmt"
	"io"
	"os"

	"github.com/goccy/go-yaml/token"

	"github.com/jvmadvise/jvmadvise/units"
)

// The YAML parser takes time and memory that grow with the square of the depth
// and of the keys in a mapping.
const (
	maxBytes = 16 * units.MiB
	maxDepth = 32
	maxKeys  = 1000
)

// ReadFile returns the content of a file that is small enough to parse.
func ReadFile(name string) ([]byte, error) { return ReadAtMost(name, maxBytes) }

// ReadAtMost is ReadFile for a caller that will parse only a part of the file.
func ReadAtMost(name string, mostBytes int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if int64(len(data)) > mostBytes {
		return nil, tooLarge(name, mostBytes)
	}
	return data, err
}

func tooLarge(name string, mostBytes int64) error {
	return fmt.Errorf("%s is larger than the %s that a YAML file may have", name, units.Size(mostBytes))
}

// checkTokens refuses what the parser would misread, or take too long over.
func (f *File) checkTokens(tokens token.Tokens) error {
	var open nesting
	for _, t := range tokens {
		switch t.Type {
		// In "when: !site.hot", YAML would silently drop the first word.
		case token.TagType:
			return f.Errorf(positionOf(t), "YAML reads a leading ! as a tag%s", quoteAdvice)
		// A few lines of aliases can stand for billions of values.
		case token.AnchorType, token.AliasType:
			return f.Errorf(positionOf(t), "YAML reads a leading * or & as an alias or anchor, which jvmadvise does not take; put the text in quotes, or write the value out")
		}
		if open.follow(t); len(open) > maxDepth {
			return f.Errorf(positionOf(t), "nested more than %d deep", maxDepth)
		}
		if len(open) > 0 && open[len(open)-1].keys > maxKeys {
			return f.Errorf(positionOf(t), `more than %s in one mapping`, units.Plural(maxKeys, "key"))
		}
	}
	return nil
}

// A nesting is the lists and mappings that are open, outermost first.
type nesting []level

type level struct {
	// column is the indentation of a block, and 0 for brackets.
	column, keys int
}

func (n *nesting) follow(t *token.Token) {
	switch t.Type {
	case token.DocumentHeaderType:
		*n = nil
	case token.SequenceStartType, token.MappingStartType:
		*n = append(*n, level{})
	case token.SequenceEndType, token.MappingEndType:
		if n.inBrackets() {
			*n = (*n)[:len(*n)-1]
		}
	case token.SequenceEntryType, token.MappingKeyType:
		n.indent(t.Position.Column)
	case token.MappingValueType:
		if t.Prev != nil {
			n.indent(t.Prev.Position.Column)
			(*n)[len(*n)-1].keys++
		}
	}
}

func (n nesting) inBrackets() bool { return len(n) > 0 && n[len(n)-1].column == 0 }

// indent closes the blocks to the right of a column, and opens one there.
func (n *nesting) indent(column int) {
	for len(*n) > 0 && (*n)[len(*n)-1].column > column {
		*n = (*n)[:len(*n)-1]
	}
	if len(*n) == 0 || !n.inBrackets() && (*n)[len(*n)-1].column < column {
		*n = append(*n, level{column: column})
	}
}
