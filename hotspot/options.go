package hotspot

import "slices"

// Options are in the order given. Of two that set one flag, the later wins.
type Options []Option

// Last returns the option that decides a flag.
func (opts Options) Last(flag string) (Option, bool) {
	for _, o := range slices.Backward(opts) {
		if o.Sets(flag) {
			return o, true
		}
	}
	return Option{}, false
}

// Has reports whether any option sets the flag.
func (opts Options) Has(flag string) bool {
	_, ok := opts.Last(flag)
	return ok
}

// Enabled reports whether the options switch the flag on.
func (opts Options) Enabled(flag string) bool {
	o, _ := opts.Last(flag)
	return o.Bool()
}

// Int returns the number that the options give a flag; see [Option.Int].
func (opts Options) Int(flag string) (int64, bool) {
	o, _ := opts.Last(flag)
	return o.Int()
}

// Float returns the number that the options give a flag.
func (opts Options) Float(flag string) (float64, bool) {
	o, _ := opts.Last(flag)
	return o.Float()
}

// Strings returns the text of each option. It is never nil.
func (opts Options) Strings() []string {
	texts := make([]string, len(opts))
	for i, o := range opts {
		texts[i] = o.Text
	}
	return texts
}
