package input

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestBombsAreCutShort(t *testing.T) {
	zeros := gzipped(strings.Repeat("\x00", 1<<20))
	bomb := func(start string, mebibytes int) string {
		return gzipped(gzipped(start) + strings.Repeat(zeros, mebibytes))
	}
	var members []string
	for i := range 100 {
		members = append(members, fmt.Sprint(i), bomb(logText, 10))
	}
	writeFiles(t, map[string]string{
		"log": bomb(logText, 100_000), "recording": bomb("FLR\x00", 100), "class": bomb(classText, 100), "zip": zipped(members...),
	})
	for _, name := range []string{"log", "recording", "class", "zip"} {
		set := must(Expand(t.Context(), []string{name}, nil, &Meter{}))
		var err error
		if f := set.Files[0]; f.Kind == Text {
			stream := must(f.Open())
			_, err = io.Copy(io.Discard, stream)
			must(0, stream.Close())
		} else {
			_, _, err = f.OpenAt()
		}
		if must(0, set.Close()); !errors.Is(err, errInflates) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestZipsOfZipsDoNotMultiply(t *testing.T) {
	content := logText
	for range MaxNesting {
		var members []string
		for i := range 60 {
			members = append(members, fmt.Sprint(i), content)
		}
		content = zipped(members...)
	}
	writeFiles(t, map[string]string{"fan": content})
	if got := expand(t, "", "fan"); len(got) != 1 || !strings.Contains(got[0], errInflates.Error()) {
		t.Errorf("got %d lines, the first %q", len(got), got[0])
	}
}

func TestWideZstdWindowIsRefused(t *testing.T) {
	// A frame's header with a window of 256 MiB, then an empty last block (RFC 8878, 3.1.1).
	writeFiles(t, map[string]string{"wide": "\x28\xb5\x2f\xfd\x00\x90\x01\x00\x00"})
	if got := expand(t, "", "wide"); len(got) != 1 || !strings.Contains(got[0], "a window over 128 MiB") {
		t.Errorf("got %q", got)
	}
}
