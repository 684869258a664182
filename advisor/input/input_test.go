package input

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const (
	logText   = "[0.1s][info][gc] Using G1\n"
	classText = "\xca\xfe\xba\xbe\x00\x00\x00\x41"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func packed(text string, writer func(io.Writer) io.WriteCloser) string {
	var out bytes.Buffer
	w := writer(&out)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return out.String()
}

func gzipped(text string) string {
	return packed(text, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
}

func zipped(namesAndContents ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(namesAndContents); i += 2 {
		must(io.WriteString(must(w.Create(namesAndContents[i])), namesAndContents[i+1]))
	}
	must(0, w.Close())
	return out.String()
}

var jar = zipped("META-INF/MANIFEST.MF", "", "A.class", classText)

func writeFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		must(0, os.MkdirAll(filepath.Dir(name), 0o777))
		must(0, os.WriteFile(name, []byte(content), 0o666))
	}
}

// expand describes each file by its name, its kind and what reading it gives.
func expand(t *testing.T, stdin string, names ...string) []string {
	t.Helper()
	set, err := Expand(t.Context(), names, strings.NewReader(stdin), &Meter{})
	if err != nil {
		return []string{err.Error()}
	}
	defer set.Close()
	var got []string
	for _, f := range set.Files {
		var content []byte
		if f.Kind == Text {
			stream := must(f.Open())
			content = must(io.ReadAll(stream))
			must(0, stream.Close())
		} else {
			at, size, err := f.OpenAt()
			content = must(io.ReadAll(io.NewSectionReader(must(at, err), 0, size)))
			must(0, at.Close())
		}
		known := map[string]string{logText: "log", classText: "class", jar: "jar"}[string(content)]
		got = append(got, strings.TrimSpace(fmt.Sprint(filepath.ToSlash(f.Name), " ", [...]string{"text", "class", "archive"}[f.Kind], " ", known)))
	}
	for _, d := range set.Diagnostics {
		got = append(got, d.String())
	}
	return got
}

func TestKindsByContent(t *testing.T) {
	var tarred bytes.Buffer
	must(0, tar.NewWriter(&tarred).WriteHeader(&tar.Header{Name: "gc.log"}))
	for content, want := range map[string]string{
		logText:          "x text log",
		gzipped(logText): "x text log",
		gzipped(logText[:9]) + gzipped(logText[9:]):                                          "x text log",
		packed(logText, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) }): "x text log",
		classText:                          "x class class",
		"\xca\xfe\xba\xbe\x00\x00\x00\x02": "x text",
		jar:                                "x archive jar",
		gzipped(jar):                       "x archive jar",
		"#!/bin/sh\nexit\n" + jar:          "x archive",
		"#!/bin/sh\nexit\n":                "x text",
		zipped("a/gc.gz", gzipped(logText), "app", jar, "empty", ""): "x!/a/gc.gz text log|x!/app archive jar",
		"":                       "x: empty; check that the build or the JVM has written it",
		gzipped(""):              "x: empty; check that the build or the JVM has written it",
		jar[:40]:                 "x: a damaged zip (zip: not a valid zip file); copy it again",
		gzipped(tarred.String()): "x: a tar archive; unpack it and give the folder",
		gzipped(gzipped(gzipped(gzipped(gzipped(logText))))): "x: packed in more than 4 layers; unpack it first",
	} {
		writeFiles(t, map[string]string{"x": content})
		if got := strings.Join(expand(t, "", "x"), "|"); got != want {
			t.Errorf("file: got %q, want %q", got, want)
		}
		if got := strings.Join(expand(t, content, "-"), "|"); strings.ReplaceAll(got, StdinName, "x") != want {
			t.Errorf("pipe: got %q, want %q", got, want)
		}
	}
}

func TestFolder(t *testing.T) {
	writeFiles(t, map[string]string{
		"d/a/A.class": classText, "d/a/Cut.class": "", "d/gc.log": logText, "d/gc.log.0": "",
		"d/.git/x": logText, "d/heap": "JAVA PROFILE 1.0.2", "d/lib.jar": "not a zip",
	})
	must(0, os.Symlink("..", "d/a/loop"))
	must(0, os.Symlink("gc.log", "d/latest"))
	want := []string{
		"d/a/A.class class class", "d/a/Cut.class class", "d/gc.log text log", "d/lib.jar archive",
		"d/heap: a heap dump, which jvmadvise does not read; give the GC log of that JVM",
	}
	if diff := cmp.Diff(want, expand(t, "", "d", "d/gc.log", "./d")); diff != "" {
		t.Error(diff)
	}
}

func TestNothingThere(t *testing.T) {
	writeFiles(t, map[string]string{"d/.hidden": logText})
	for name, want := range map[string]string{"gone": "gone: no such file or folder", "d": "d: holds no files"} {
		if got := expand(t, "", name); !strings.HasPrefix(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
