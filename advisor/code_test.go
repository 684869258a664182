package advisor_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/classfile"
)

const jarWithFindings = "../rulesets/jit/testdata/string-switch.jar"

func TestLibrariesGetNoFindingsUnlessAsked(t *testing.T) {
	war := t.TempDir()
	data, err := os.ReadFile(jarWithFindings)
	if err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(war, "WEB-INF", "lib")
	if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, "l.jar"), data, 0o644)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		input   string
		options advisor.Options
		own     bool
	}{
		{war, advisor.Options{}, false},
		{war, advisor.Options{Libraries: true}, true},
		{folder, advisor.Options{}, true},
		{"../classfile/testdata/features.javac25.jar", advisor.Options{Classpath: []string{jarWithFindings}}, false},
	} {
		r, err := advisor.Scan(t.Context(), []string{c.input}, c.options)
		if err != nil {
			t.Fatal(err)
		}
		if (len(r.Findings) > 0) != c.own || (r.Code.LibraryClasses == 0) != c.own {
			t.Errorf("%+v: %d findings, %+v", c, len(r.Findings), r.Code)
		}
	}
}

func TestDamagedClassFailsAScanOnlyAlone(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "A.class")
	if err := os.WriteFile(damaged, []byte(classfile.Magic+"\x00\x00\x00\x41\x00"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := advisor.Scan(t.Context(), []string{damaged}, advisor.Options{}); err == nil {
		t.Error("a scan that read nothing passed")
	}
	r, err := advisor.Scan(t.Context(), []string{damaged, jarWithFindings}, advisor.Options{})
	if err != nil || len(r.Diagnostics) != 1 || r.Diagnostics[0].Skipped != 1 {
		t.Errorf("%v, %+v", err, r)
	}
}

// multiReleaseJar has one class, marked as for Java 8, and again as for Java 25.
func multiReleaseJar(t *testing.T) string {
	var out bytes.Buffer
	jar := zip.NewWriter(&out)
	add := func(name string, content io.Reader) {
		w, _ := jar.Create(name)
		if _, err := io.Copy(w, content); err != nil {
			t.Fatal(err)
		}
	}
	add("META-INF/MANIFEST.MF", bytes.NewBufferString("Multi-Release: true\n"))
	for name, major := range map[string]byte{"Features.class": 52, "META-INF/versions/25/Features.class": 69} {
		add(name, bytes.NewReader(featuresClass(t, major)))
	}
	path := filepath.Join(t.TempDir(), "app.jar")
	if err := errors.Join(jar.Close(), os.WriteFile(path, out.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func featuresClass(t *testing.T, major byte) []byte {
	jar, err := zip.OpenReader("../classfile/testdata/features.javac25.jar")
	if err != nil {
		t.Fatal(err)
	}
	defer jar.Close()
	data, err := fs.ReadFile(jar, "Features.class")
	if err != nil {
		t.Fatal(err)
	}
	data[7] = major
	return data
}

func TestMultiReleaseJarFollowsTheTargetJDK(t *testing.T) {
	const logOfJDK21 = "../testdata/demo/gc.log"
	jar := multiReleaseJar(t)
	for _, c := range []struct {
		inputs    []string
		jdk, want int
	}{
		{[]string{jar}, 0, 25},
		{[]string{jar}, 17, 8},
		{[]string{jar, logOfJDK21}, 0, 8},
		{[]string{jar, logOfJDK21}, 25, 25},
	} {
		r, err := advisor.Scan(t.Context(), c.inputs, advisor.Options{JDK: c.jdk})
		if err != nil {
			t.Fatal(err)
		}
		if r.Code.Java != c.want {
			t.Errorf("%+v: the class is for Java %d", c, r.Code.Java)
		}
	}
}
