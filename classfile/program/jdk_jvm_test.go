//go:build jvm

package program

import (
	"flag"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

var update = flag.Bool("update", false, "rewrite jdk.txt")

// builtInPackages hold the types that rules ask about, and that code often extends.
var builtInPackages = []string{
	"java/io", "java/lang", "java/lang/ref", "java/net", "java/nio", "java/nio/channels", "java/text", "java/util",
	"java/util/concurrent", "java/util/concurrent/atomic", "java/util/concurrent/locks", "java/util/function",
	"java/util/jar", "java/util/stream", "java/util/zip",
}

func TestJDKHierarchy(t *testing.T) {
	classes := classtest.Load(t, jdktest.File(t, 21, "jmods/java.base.jmod"))
	wanted := map[string]bool{}
	for _, c := range classes {
		if c.Access.Has(classfile.Public) && slices.Contains(builtInPackages, path.Dir(c.Name)) {
			wanted[c.Name], wanted[c.Super] = true, true
		}
	}
	var table strings.Builder
	for _, c := range classes {
		if wanted[c.Name] && c.Super != "" && (c.Super != "java/lang/Object" || len(c.Interfaces) > 0) {
			fmt.Fprintln(&table, strings.Join(append([]string{c.Name, c.Super}, c.Interfaces...), " "))
		}
	}
	if *update {
		if err := os.WriteFile("jdk.txt", []byte(table.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if table.String() != jdkHierarchy {
		t.Error("jdk.txt is not the hierarchy of JDK 21; run this test with -update")
	}
}
