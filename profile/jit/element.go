package jit

import (
	"bytes"
	"html"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// An element is the attributes of one tag of a compilation log. HotSpot
// writes a tag a line and quotes with apostrophes, which spares an XML parser;
// nor would one accept the log of a JVM that was killed.
type element []byte

// parseTag returns the first whole tag in a line. An end tag's name keeps its slash.
func parseTag(line []byte) (name []byte, attributes element) {
	_, tag, _ := bytes.Cut(line, []byte("<"))
	if len(tag) == 0 || tag[len(tag)-1] != '>' && bytes.IndexByte(tag, '>') < 0 {
		return nil, nil
	}
	for i, c := range tag {
		if c == ' ' || c == '>' || c == '/' && i > 0 {
			return tag[:i], tag[i:]
		}
	}
	return nil, nil
}

func (e element) raw(name string) []byte {
	for rest := []byte(e); ; {
		key, after, found := bytes.Cut(rest, []byte("='"))
		if !found {
			return nil
		}
		var value []byte
		if value, rest, _ = bytes.Cut(after, []byte("'")); string(bytes.TrimLeft(key, " ")) == name {
			return value
		}
	}
}

func (e element) has(name string) bool    { return e.raw(name) != nil }
func (e element) text(name string) string { return html.UnescapeString(string(e.raw(name))) }

func (e element) int(name string) int64 {
	n, _ := strconv.ParseInt(string(e.raw(name)), 10, 64)
	return n
}

// method parses the attribute of that name, as in "java.lang.String coder ()B".
// A Kotlin or Scala name can hold spaces.
func (e element) method() model.Method {
	class, rest, _ := strings.Cut(e.text("method"), " ")
	i := strings.LastIndex(rest, " (")
	if i < 0 {
		return model.Method{Class: model.ClassName(class), Name: rest}
	}
	return model.Method{Class: model.ClassName(class), Name: rest[:i], Descriptor: rest[i+1:]}
}
