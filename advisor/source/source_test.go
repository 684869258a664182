package source

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/jvmadvise/jvmadvise/report"
)

func repository(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"outside/Secret.java":                            "package com.acme;\nsecret",
		"repo/.git/HEAD":                                 "",
		"repo/logs/gc.log":                               "",
		"repo/core/src/main/java/com/acme/Book.java":     "\ufeff/** The package of books. */\r\npackage com.acme;\r\n\r\nbook",
		"repo/core/src/main/java/org/com/acme/Book.java": "package org.com.acme;\n\n\nother",
		"repo/core/src/main/java/com/acme/Util.java":     "package com.acme;\ncore",
		"repo/core/src/test/java/com/acme/Util.java":     "package com.acme;\ntest",
		"repo/core/target/copied/com/acme/Util.java":     "package com.acme;\ncopy",
		"repo/web/src/main/java/com/acme/Util.java":      "package com.acme;\nweb",
		"repo/web/src/main/kotlin/Routes.kt":             "package com.acme.`in`\nroutes",
		"repo/web/src/main/scala/Job.scala":              "package com.acme\npackage jobs\njob",
		"repo/Main.java":                                 "main",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("../outside/Secret.java", "repo/Secret.java"); err != nil {
		t.Fatal(err)
	}
	t.Chdir("repo/web")
}

func TestResolve(t *testing.T) {
	repository(t)
	tree, err := New(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		file, origin string
		line         int
		path, text   string
	}{
		{"com/acme/Book.java", "app.jar", 4, "core/src/main/java/com/acme/Book.java", "book"},
		{"com/acme/in/Routes.kt", "app.jar", 2, "web/src/main/kotlin/Routes.kt", "routes"},
		{"com/acme/jobs/Job.scala", "app.jar", 3, "web/src/main/scala/Job.scala", "job"},
		{"Main.java", "app.jar", 1, "Main.java", "main"},
		{"com/acme/Util.java", "../core/target/classes/com/acme/Util.class", 2, "core/src/main/java/com/acme/Util.java", "core"},
		{"com/acme/Util.java", "../core/target/test-classes/com/acme/Util.class", 2, "core/src/test/java/com/acme/Util.java", "test"},
		{"com/acme/Util.java", "target/app.jar!/com/acme/Util.class", 2, "web/src/main/java/com/acme/Util.java", "web"},
		{"com/acme/Util.java", "../dist/acme-web-1.0.jar!/com/acme/Util.class", 2, "web/src/main/java/com/acme/Util.java", "web"},
		// Ambiguous, of another version, and outside the roots.
		{"com/acme/Util.java", "../dist/all.jar!/com/acme/Util.class", 2, "", ""},
		{"com/acme/Book.java", "app.jar", 99, "", ""},
		{"com/acme/Secret.java", "app.jar", 2, "", ""},
		{"../outside/Secret.java", "app.jar", 2, "", ""},
	} {
		at := report.Location{Class: "C", File: c.file, Origin: c.origin, Line: c.line}
		tree.Resolve(&at)
		var text string
		for _, line := range at.Excerpt {
			text = line.Text
		}
		if at.Path != c.path || text != c.text {
			t.Errorf("%s from %s: got %q with %q, want %q with %q", c.file, c.origin, at.Path, text, c.path, c.text)
		}
	}
	log := report.Location{File: "../logs/gc.log"}
	if tree.Resolve(&log); log.Path != "logs/gc.log" || log.File != "../logs/gc.log" {
		t.Errorf("got %+v for a log", log)
	}
}

func TestRoots(t *testing.T) {
	repository(t)
	tree, err := New([]string{"src/main/java"})
	if err != nil {
		t.Fatal(err)
	}
	at := report.Location{Class: "C", File: "com/acme/Util.java", Line: 2}
	if tree.Resolve(&at); at.File != "web/src/main/java/com/acme/Util.java" {
		t.Errorf("got %s, want a path from the top of the repository", at.File)
	}
	if _, err := New([]string{"nowhere"}); err == nil {
		t.Error("a missing root is no error")
	}
}
