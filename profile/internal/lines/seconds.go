package lines

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// maxSeconds leaves room to add two times, and takes in dates up to 2096.
const maxSeconds = 4e9

// Seconds parses a time such as "12.345", or "12,345" as some locales print it.
func Seconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !(0 <= seconds && seconds < maxSeconds) {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1e6)) * time.Microsecond, true
}
