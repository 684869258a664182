package hotspot

import (
	"fmt"
	"strings"
	"unicode"
)

// split cuts text into words as a shell would, but keeps a backslash before
// an ordinary character, which is how Windows paths are pasted. A line may end
// in the continuation mark of sh, cmd or PowerShell.
func split(text string) ([]string, error) {
	var (
		words  []string
		word   strings.Builder
		quote  rune
		opened int
	)
	endWord := func() {
		if word.Len() > 0 {
			words = append(words, word.String())
			word.Reset()
		}
	}
	runes := []rune(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n") + "\n")
	for i := 0; i < len(runes)-1; i++ {
		switch r, next := runes[i], runes[i+1]; {
		case quote != '\'' && next == '\n' && strings.ContainsRune("\\^`", r):
			i++
		case r == '\\' && (quote == 0 && strings.ContainsRune(`"' *;`, next) || quote == '"' && next == '"'):
			word.WriteRune(next)
			i++
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case r == '"' || r == '\'':
			quote, opened = r, i
		case r == '#' && word.Len() == 0:
			for runes[i+1] != '\n' {
				i++
			}
		case unicode.IsSpace(r):
			endWord()
		default:
			word.WriteRune(r)
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the quote at character %d is never closed; close it or remove it", opened+1)
	}
	endWord()
	return words, nil
}
