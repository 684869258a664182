package lines

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"
)

// A jsonLine has the fields of Docker's json-file driver, of journalctl -o
// json, and of the log shippers that copy them.
type jsonLine struct {
	log, message, payload, line, stream string
	host, pid, container, pod           string
}

// parseJSON matches names in any case, and ignores a field that is not a string.
func parseJSON(line []byte) (fields jsonLine) {
	if !gjson.ValidBytes(line) {
		return fields
	}
	gjson.ParseBytes(line).ForEach(func(key, value gjson.Result) bool {
		switch strings.ToLower(key.Str) {
		case "log":
			fields.log = value.Str
		case "message":
			fields.message = value.Str
		case "textpayload":
			fields.payload = value.Str
		case "line":
			fields.line = value.Str
		case "stream":
			fields.stream = value.Str
		case "_hostname":
			fields.host = value.Str
		case "_pid":
			fields.pid = value.Str
		case "container_name":
			fields.container = value.Str
		case "kubernetes":
			fields.pod = value.Get("pod_name").Str
		}
		return true
	})
	return fields
}

func unwrapJSON(line []byte) envelope {
	fields := parseJSON(line)
	text, whole := strings.CutSuffix(cmp.Or(fields.log, fields.message, fields.payload, fields.line), "\n")
	if text == "" && !whole {
		return envelope{text: line}
	}
	stream := cmp.Or(fields.pod, fields.container, strings.TrimSpace(fields.host+" "+fields.pid))
	return envelope{
		text: []byte(text), stream: []byte(stream), stderr: fields.stream == "stderr",
		partial: !whole && fields.log != "", final: whole,
	}
}
