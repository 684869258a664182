package lines

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/tidwall/gjson"
)

// A jsonLine has the fields of Docker's json-file driver, of journalctl -o
// json, of the log shippers that copy them, and of log stores' exports.
type jsonLine struct {
	log, message, stream      string
	host, pid, container, pod string
}

// isJSON reports whether a line begins like an object, or like a member of one that is indented.
func isJSON(line []byte) bool {
	c := bytes.TrimLeft(line, " ")
	return len(c) > 0 && (c[0] == '{' || c[0] == '"' && len(c) < len(line))
}

// maxDepth is how far down an export puts the record that it holds.
const maxDepth = 2

// read matches names in any case, and ignores a field that is not a string.
func (fields *jsonLine) read(object gjson.Result, depth int) {
	object.ForEach(func(key, value gjson.Result) bool {
		switch strings.ToLower(key.Str) {
		case "log":
			fields.log = cmp.Or(fields.log, value.Str)
		case "message", "@message", "textpayload", "line", "_raw", "msg", "body":
			fields.message = cmp.Or(fields.message, value.Str)
		case "stream":
			fields.stream = value.Str
		case "_hostname":
			fields.host = value.Str
		case "_pid":
			fields.pid = value.Str
		case "container_name":
			fields.container = value.Str
		case "kubernetes":
			fields.pod = cmp.Or(value.Get("pod_name").Str, value.Get("pod.name").Str)
		case "_source", "result", "jsonpayload": // Elasticsearch, Splunk, Google Cloud
			if depth < maxDepth {
				fields.read(value, depth+1)
			}
		}
		return true
	})
}

func unwrapJSON(e *envelope) {
	object := strings.Trim(string(e.text), " ,")
	if object[0] != '{' {
		object = "{" + object + "}"
	}
	if !gjson.Valid(object) {
		return
	}
	var fields jsonLine
	fields.read(gjson.Parse(object), 0)
	text, whole := strings.CutSuffix(cmp.Or(fields.log, fields.message), "\n")
	if text == "" && !whole {
		return
	}
	e.text, e.holdsLines = []byte(text), true
	e.stderr, e.partial, e.final = e.stderr || fields.stream == "stderr", !whole && fields.log != "", whole
	e.name([]byte(cmp.Or(fields.pod, fields.container, strings.TrimSpace(fields.host+" "+fields.pid))))
}
