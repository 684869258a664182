package cursor

import "time"

const (
	minuteLayout = "2006-01-02T15:04"
	// hotSpotLayout is that of both PrintGCDateStamps and the time decorator.
	hotSpotLayout = "2006-01-02T15:04:05.000-0700"
	// Nanoseconds since 1970 are positive, and fit int64, between these years.
	firstYear, lastYear = 1971, 2100
)

// A Calendar reads dates. It remembers the last date and the last minute,
// since a log repeats them.
type Calendar struct {
	dateText   [len(hotSpotLayout)]byte
	date       time.Duration
	minuteText [len(minuteLayout)]byte
	minute     time.Duration
}

// HasDate reports whether text begins with a date just as HotSpot prints it, and then the given byte.
func HasDate(text []byte, then byte) bool {
	const end, zone = len(hotSpotLayout), len(hotSpotLayout) - len("-0700")
	return len(text) > end && text[end] == then && text[10] == 'T' && (text[zone] == '+' || text[zone] == '-')
}

// Date reads "2006-01-02T15:04:05.000-0700" as the time since 1970. A space
// may stand for the T, and without a zone the date is taken as UTC.
func (k *Calendar) Date(c *Cursor) (time.Duration, bool) {
	rest := c.Rest()
	if len(rest) < len(minuteLayout)+3 || rest[4] != '-' || rest[len(minuteLayout)] != ':' {
		return 0, false
	}
	if len(rest) >= len(hotSpotLayout) && string(rest[:len(hotSpotLayout)]) == string(k.dateText[:]) {
		c.At += len(hotSpotLayout)
		return k.date, true
	}
	if text := [len(minuteLayout)]byte(rest); text != k.minuteText && !k.turnTo(text) {
		return 0, false
	}
	after := Cursor{Text: c.Text, At: c.At + len(minuteLayout) + 1}
	seconds, ok := after.Seconds()
	if !ok || seconds > 61*time.Second {
		return 0, false
	}
	zoneStart := after.At
	date := k.minute + seconds - after.zone()
	if after.At-c.At == len(hotSpotLayout) && after.At-zoneStart == len("-0700") {
		k.dateText, k.date = [len(hotSpotLayout)]byte(rest), date
	}
	c.At = after.At
	return date, true
}

func (k *Calendar) turnTo(text [len(minuteLayout)]byte) bool {
	standard := text
	if standard[10] == ' ' {
		standard[10] = 'T'
	}
	minute, err := time.Parse(minuteLayout, string(standard[:]))
	if err != nil || minute.Year() < firstYear || minute.Year() > lastYear {
		return false
	}
	k.minuteText, k.minute = text, time.Duration(minute.UnixNano())
	return true
}

// zone reads "Z", "+0100" or "+01:00".
func (c *Cursor) zone() time.Duration {
	sign := c.Peek()
	if sign != '+' && sign != '-' {
		c.Skip("Z")
		return 0
	}
	hhmm, end := digits(c.Text, c.At+1)
	if end == c.At+3 && end < len(c.Text) && c.Text[end] == ':' {
		var minutes int64
		minutes, end = digits(c.Text, end+1)
		hhmm = hhmm*100 + minutes
	}
	if width := end - c.At; width != len("+0100") && width != len("+01:00") {
		return 0
	}
	c.At = end
	offset := time.Duration(hhmm/100*60+hhmm%100) * time.Minute
	if sign == '-' {
		return -offset
	}
	return offset
}
