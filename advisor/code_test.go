package advisor_test

import (
	"errors"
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
