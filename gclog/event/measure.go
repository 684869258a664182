package event

import (
	"math"
	"time"
)

// A Size is an amount of memory to the KiB, up to 4 TiB. Its zero value is unknown.
type Size uint32

// SizeOf returns a known size.
func SizeOf(bytes int64) Size { return Size(pack(bytes >> 10)) }

// Known reports whether the input gave the size.
func (s Size) Known() bool { return s != 0 }

// Bytes returns the size, or 0 when it is unknown.
func (s Size) Bytes() int64 { return unpack(uint32(s)) << 10 }

// Plus returns the sum, which is unknown if either size is.
func (s Size) Plus(other Size) Size {
	if !s.Known() || !other.Known() {
		return 0
	}
	return SizeOf(s.Bytes() + other.Bytes())
}

// Minus returns the difference, at least 0, which is unknown if either size is.
func (s Size) Minus(other Size) Size {
	if !s.Known() || !other.Known() {
		return 0
	}
	return SizeOf(s.Bytes() - other.Bytes())
}

// A Span is a time to the microsecond, up to 71 minutes. Its zero value is unknown.
type Span uint32

// SpanOf returns a known span.
func SpanOf(d time.Duration) Span { return Span(pack((d + time.Microsecond/2).Microseconds())) }

// Known reports whether the input gave the time.
func (s Span) Known() bool { return s != 0 }

// Duration returns the time, or 0 when it is unknown.
func (s Span) Duration() time.Duration { return time.Duration(unpack(uint32(s))) * time.Microsecond }

// pack stores n plus one, so that 0 is left to mean unknown.
func pack(n int64) uint32 { return uint32(min(max(n, 0), math.MaxUint32-1) + 1) }

func unpack(packed uint32) int64 { return max(int64(packed)-1, 0) }
