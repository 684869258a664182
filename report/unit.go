package report

// A Unit is what a figure or a chart is measured in.
type Unit string

// The units.
const (
	InShare          Unit = "share"
	InMilliseconds   Unit = "ms"
	InPerSecond      Unit = "per_second"
	InPerMinute      Unit = "per_minute"
	InBytes          Unit = "bytes"
	InBytesPerSecond Unit = "bytes_per_second"
)
