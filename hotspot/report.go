package hotspot

import (
	"regexp"
	"slices"
	"strings"
)

// A Report is what a JVM says of its own options, in a log or a recording. It
// joins them with spaces and quotes nothing, so the words after a property, an
// agent's arguments or a command may be options, or more of that secret.
type Report struct {
	Text string
	// ListedBy is the flag that made the JVM list its flags in the order of their
	// names: PrintGC for the header of -Xloggc, or PrintCommandLineFlags. It is
	// empty for arguments in the order given.
	ListedBy string
	// excerpt is set for a list that a person pasted, who may have chosen a part.
	excerpt bool
	// Settings are the system properties and text flags, and Flags the other flags
	// as numbers, where the JVM also reports them one by one.
	Settings map[string]string
	Flags    map[string]int64
}

// Unread stands for an option that may be part of a secret.
const Unread = hidden

// killsItself matches the commonest command, which takes no further words.
var killsItself = regexp.MustCompile(`^["']?(\S*/)?kill( -\w+)? %p["']?`)

// Options returns the -X options and -verbose:gc that are the JVM's own for
// certain, without their secrets. Each that may or may not be is [Unread], and so
// is any that such a one would override. [FromArguments] reads the list, which is never nil.
func (r Report) Options() []string {
	own, doubted := r.sift()
	overridden := map[string]bool{}
	for _, o := range doubted {
		for _, flag := range o.Flags() {
			overridden[flag] = o.IsFlag() && r.ListedBy == ""
		}
	}
	texts := own.Strings()
	for i, o := range own {
		if slices.ContainsFunc(o.Flags(), func(flag string) bool { return overridden[flag] }) {
			texts[i] = Unread
		}
	}
	return append(texts, slices.Repeat([]string{Unread}, len(doubted))...)
}

// sift leaves out what is surely part of a value, and sorts the rest.
func (r Report) sift() (own, doubted Options) {
	open := "" // the name of the option whose value may go on
	for rest := strings.TrimSpace(r.Text); rest != ""; {
		arg, whole := r.nextArgument(rest)
		rest = strings.TrimSpace(rest[len(arg):])
		o := ParseOption(arg)
		if open != "" && r.followsValue(o, arg, rest, open) {
			open = ""
		}
		switch {
		case !strings.HasPrefix(arg, "-X") && arg != verboseGC:
		case open == "" || !o.Secret && r.confirms(o):
			own = append(own, o)
		case r.couldFollow(o, open):
			doubted = append(doubted, o)
		}
		if !whole && endsInFreeText(o, arg) {
			open = max(open, o.Name)
		}
	}
	if r.ListedBy != "" && !r.excerpt && len(own) > 0 && !r.endsWith(own[len(own)-1]) {
		own, doubted = own[:len(own)-1], append(doubted, own[len(own)-1])
	}
	return own, doubted
}

// endsWith reports whether a whole list can end with the flag. A line end in a
// value cuts the list short, and so does a terminal or a mail program.
func (r Report) endsWith(last Option) bool {
	return last.Name >= r.ListedBy && (strings.HasSuffix(r.Text, " ") || TypeOf(last.Name) == Switch)
}

// nextArgument returns the first word, or more if its value is known to end later.
func (r Report) nextArgument(text string) (arg string, whole bool) {
	word := text
	if end := strings.IndexAny(text, " \t\r\n"); end >= 0 {
		word = text[:end]
	}
	start, _, hasValue := strings.Cut(word, "=")
	if !hasValue {
		return word, false
	}
	rest := text[len(start)+len("="):]
	value, known := r.Settings[settingName(start)]
	if !known && slices.Contains(holdSecrets, settingName(start)) {
		value = killsItself.FindString(rest)
		known = value != ""
	}
	if after, ok := strings.CutPrefix(rest, value); known && ok && (after == "" || after[0] == ' ') {
		return text[:len(text)-len(after)], true
	}
	return word, false
}

func settingName(start string) string {
	return strings.TrimPrefix(strings.TrimPrefix(start, "-XX:"), "-D")
}

// endsInFreeText reports whether the argument has a secret value that can hold spaces.
func endsInFreeText(o Option, arg string) bool {
	return o.Secret && !strings.HasPrefix(arg, "--") && (strings.Contains(arg, "=") || o.Name == "-Xrun")
}

// followsValue reports whether an option must be the JVM's own, so that the open
// value ended before it: the JVM had it, and no other word can stand for it.
func (r Report) followsValue(o Option, arg, rest, open string) bool {
	if r.ListedBy != "" {
		alwaysListed := o.Name == r.ListedBy || o.Name == "InitialHeapSize"
		return alwaysListed && o.Name > open && !listsFlag(rest, o.Name)
	}
	start, value, _ := strings.Cut(arg, "=")
	setting, known := r.Settings[settingName(start)]
	return known && setting == value && strings.HasPrefix(arg, "-D") && strings.Count(r.Text, start+"=") == 1
}

func listsFlag(text, flag string) bool {
	for word := range strings.FieldsSeq(text) {
		if strings.Contains(word, flag) && ParseOption(word).Name == flag {
			return true
		}
	}
	return false
}

// confirms reports whether the JVM says elsewhere that the flag has this value.
func (r Report) confirms(o Option) bool {
	actual, known := r.Flags[o.Name]
	if TypeOf(o.Name) == Switch {
		return known && o.Bool() == (actual == 1)
	}
	given, isNumber := parseInt(o.Value)
	setting, isText := r.Settings[o.Name]
	return known && isNumber && given == actual || isText && o.IsFlag() && o.Value == setting
}

// couldFollow reports whether the JVM could have put the option after the open
// value. A secret is passed over, since nothing is made of one anyway.
func (r Report) couldFollow(o Option, open string) bool {
	if r.ListedBy == "" {
		return !o.Secret && (Known(o.Name) || o.IsFlag())
	}
	return !o.Secret && strings.HasPrefix(o.Text, "-XX:") && o.Name > open && (o.Name < r.ListedBy || open > r.ListedBy)
}

// FromArguments reads a list that [Report.Options] made.
func FromArguments(args []string) CommandLine {
	var line CommandLine
	for _, arg := range args {
		if arg == Unread {
			line.Unread++
		} else {
			line.Options = append(line.Options, ParseOption(arg))
		}
	}
	line.markErgonomic()
	return line
}
