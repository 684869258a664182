package lex

// A memo remembers what was worked out for the few names that a log repeats.
// It is a direct-mapped cache, which is three times as fast here as a map.
type memo[T any] struct {
	slots [256]struct {
		key   string
		value T
	}
}

// get returns compute(key), which is good until the next call. The value for
// an empty key is the zero value.
func (m *memo[T]) get(key []byte, compute func(string) T) *T {
	var hash uint32
	if n := len(key); n > 0 {
		hash = uint32(n) | uint32(key[0])<<8 | uint32(key[n/2])<<16 | uint32(key[n-1]+key[n/4]*3+key[n*3/4]*7)<<24
	}
	slot := &m.slots[hash*2654435761>>24]
	if slot.key != string(key) {
		var zero T
		if slot.key, slot.value = string(key), zero; len(key) > 0 {
			slot.value = compute(slot.key)
		}
	}
	return &slot.value
}
