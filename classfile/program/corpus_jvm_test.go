//go:build jvm

package program

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

// TestEveryClassIsAnalysed fails on any class or method that is skipped.
func TestEveryClassIsAnalysed(t *testing.T) {
	// From JDK 24 on, a build may come without jmods (JEP 493).
	extracted := t.TempDir()
	jimage := exec.Command(jdktest.Tool(t, 25, "jimage"), "extract", "--dir", extracted, "--include", "regex:/java.base/.*", jdktest.File(t, 25, "lib/modules"))
	if out, err := jimage.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	var newest []string
	for pattern := filepath.Join(extracted, "*"); len(pattern) < len(extracted)+20; pattern += "/*" {
		files, _ := filepath.Glob(pattern + ".class")
		newest = append(newest, slices.DeleteFunc(files, func(name string) bool { return filepath.Base(name) == "module-info.class" })...)
	}
	for _, files := range [][]string{newest, {jdktest.File(t, 17, "jmods/java.base.jmod")}} {
		if p := load(t, files...); len(p.Own) < 6000 {
			t.Errorf("java.base has only %d classes", len(p.Own))
		}
	}

	jars, _ := filepath.Glob("/usr/share/java/*.jar")
	if len(jars) == 0 {
		t.Fatal("no jars in /usr/share/java")
	}
	for _, jar := range jars {
		if target, err := filepath.EvalSymlinks(jar); err == nil && target == jar {
			load(t, jar).Prepare()
		}
	}
}
