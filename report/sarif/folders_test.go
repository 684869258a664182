package sarif

import (
	"testing"

	"github.com/jvmadvise/jvmadvise/diag"
)

func TestDiagnosticsNameNoFolder(t *testing.T) {
	for want, d := range map[string]diag.Diagnostic{
		"z.jar: the first problem is z.jar!/a/A.class: cut": {File: "/my build/z.jar", Message: "the first problem is /my build/z.jar!/a/A.class: cut"},
		"z.jar!/a/A.class: cut":                             {File: "/build/z.jar!/a/A.class", Message: "cut"},
		"b.log:3: repeats a.log (c.log)":                    {File: "/var/b.log", Line: 3, Message: `repeats /tmp/x/a.log (C:\logs\c.log)`},
		"12 MiB/s and/or less":                              {Message: "12 MiB/s and/or less"},
	} {
		if got := withoutFolders(d); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
