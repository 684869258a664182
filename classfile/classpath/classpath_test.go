package classpath_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
)

type member struct {
	name string
	data []byte
}

func class(path, name string) member { return member{path, classtest.Class{Name: name}.Bytes()} }

func archive(method uint16, members ...member) []byte {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for _, m := range members {
		w, _ := z.CreateHeader(&zip.FileHeader{Name: m.name, Method: method})
		_, _ = w.Write(m.data)
	}
	_ = z.Close()
	return out.Bytes()
}

func jar(members ...member) []byte { return archive(zip.Deflate, members...) }

type memory struct{ *bytes.Reader }

func (memory) Close() error { return nil }

func inMemory(name string, data []byte) classpath.Source {
	return classpath.Source{Name: name, Archive: !strings.HasSuffix(name, ".class"), Open: func() (classpath.File, int64, error) {
		return memory{bytes.NewReader(data)}, int64(len(data)), nil
	}}
}

// describe loads archives, named 0, 1 and so on, and lists all that came of them.
func describe(t testing.TB, options classpath.Options, archives ...[]byte) string {
	var sources []classpath.Source
	for i, data := range archives {
		sources = append(sources, inMemory(fmt.Sprint(i), data))
	}
	path, err := classpath.Load(t.Context(), sources, options)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, c := range path.Classes {
		lines = append(lines, c.Origin+map[bool]string{true: " (library)"}[c.Library])
	}
	for _, d := range path.Diagnostics {
		lines = append(lines, fmt.Sprintf("%d skipped: %s", d.Skipped, d))
	}
	for _, result := range path.Results {
		if result.Err != nil {
			lines = append(lines, "failed: "+result.Err.Error())
		}
	}
	return strings.Join(lines, "\n")
}

func TestLoad(t *testing.T) {
	a, b := class("A.class", "A"), class("B.class", "B")
	boot := archive(zip.Store, class("BOOT-INF/classes/A.class", "A"), member{"BOOT-INF/lib/l.jar", jar(a, b)})
	versions := []member{a, class("META-INF/versions/11/A.class", "A"), class("META-INF/versions/17/A.class", "A"), class("META-INF/versions/99/B.class", "B")}
	manifest := func(text string) []byte {
		return jar(append(versions, member{"META-INF/MANIFEST.MF", []byte(text)})...)
	}
	multi := manifest("Manifest-Version: 1.0\r\nmulti-release: TRUE\r\n")
	for _, c := range []struct {
		name     string
		options  classpath.Options
		archives [][]byte
		// want has the start of each line.
		want string
	}{
		{name: "Spring Boot", archives: [][]byte{boot}, want: "0!/BOOT-INF/classes/A.class\n0!/BOOT-INF/lib/l.jar!/B.class (library)"},
		{name: "launch script", archives: [][]byte{append([]byte("#!/bin/sh\nexit\n"), boot...)}, want: "0!/BOOT-INF/classes/A.class\n0!/BOOT-INF/lib/l.jar!/B.class (library)"},
		{name: "libraries asked for", options: classpath.Options{IncludeLibraries: true}, archives: [][]byte{boot}, want: "0!/BOOT-INF/classes/A.class\n0!/BOOT-INF/lib/l.jar!/B.class"},
		{name: "own code hides a library's", archives: [][]byte{boot, jar(b)}, want: "0!/BOOT-INF/classes/A.class\n1!/B.class"},
		{name: "ear", archives: [][]byte{jar(member{"w.war", jar(a)}, member{"lib/l.jar", jar(b)})}, want: "0!/w.war!/A.class\n0!/lib/l.jar!/B.class (library)"},
		{name: "jmod", archives: [][]byte{append([]byte("JM\x01\x00"), jar(class("classes/A.class", "A"))...)}, want: "0!/classes/A.class"},
		{name: "zip64", archives: [][]byte{archive(zip.Store, append(slices.Repeat([]member{{name: "x"}}, 1<<16), a)...)}, want: "0!/A.class"},
		{name: "newest release", archives: [][]byte{multi}, want: "0!/META-INF/versions/17/A.class"},
		{name: "release 16", options: classpath.Options{JDK: 16}, archives: [][]byte{multi}, want: "0!/META-INF/versions/11/A.class"},
		{name: "release 8", options: classpath.Options{JDK: 8}, archives: [][]byte{multi}, want: "0!/A.class"},
		{name: "not multi-release", archives: [][]byte{manifest("A: b\n\nName: x\nMulti-Release: true\n")}, want: "0!/A.class"},
		{name: "equal duplicate", archives: [][]byte{jar(a), jar(a)}, want: "0!/A.class"},
		{name: "different duplicate", archives: [][]byte{jar(a), jar(member{"A.class", classtest.Class{Super: "B"}.Bytes()})}, want: "0!/A.class\n1 skipped: 1!/A.class: a different class"},
		{name: "newer version", archives: [][]byte{jar(member{"A.class", classtest.Class{Major: 99}.Bytes()})}, want: "0!/A.class\n0 skipped: 0: class file version 99"},
		{name: "damaged class", archives: [][]byte{jar(a, member{"B.class", b.data[:20]}, member{"__MACOSX/._A.class", nil})}, want: "0!/A.class\n1 skipped: 0!/B.class: offset"},
		{name: "only damage", archives: [][]byte{jar(member{"B.class", nil})}, want: "1 skipped: 0!/B.class: not a class\nfailed: no class in it could be read"},
		{name: "cut short", archives: [][]byte{boot[:len(boot)/2]}, want: "failed: the archive is damaged"},
		{name: "no classes", archives: [][]byte{jar(member{"gc.log", nil})}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := describe(t, c.options, c.archives...)
			if !slices.EqualFunc(strings.Split(got, "\n"), strings.Split(c.want, "\n"), strings.HasPrefix) ||
				strings.Count(got, "(library)") != strings.Count(c.want, "(library)") {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestUnpackedMultiReleaseJarFollowsTheJDK(t *testing.T) {
	var sources []classpath.Source
	for _, name := range []string{"c/META-INF/versions/11/A.class", "c/META-INF/versions/21/A.class", "c/A.class"} {
		sources = append(sources, inMemory(name, classtest.Class{}.Bytes()))
	}
	for jdk, want := range map[int]int{8: 2, 17: 0, 21: 1, 0: 1} {
		path, err := classpath.Load(t.Context(), sources, classpath.Options{JDK: jdk})
		if err != nil || len(path.Classes) != 1 || path.Classes[0].Origin != sources[want].Name {
			t.Errorf("JDK %d: %v, %v", jdk, err, path)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(archive(zip.Store, class("A.class", "A"), member{"l.jar", archive(zip.Store, class("META-INF/versions/9/B.class", "B"))}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if first, second := describe(t, classpath.Options{}, data), describe(t, classpath.Options{}, data); first != second {
			t.Errorf("two loads differ:\n%s\n%s", first, second)
		}
	})
}

func ExampleLoad() {
	path, err := classpath.Load(context.Background(), []classpath.Source{classpath.FileSource("../testdata/features.javac25.jar")}, classpath.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(len(path.Classes), path.Classes[0].Origin)
	// Output: 6 ../testdata/features.javac25.jar!/Features.class
}
