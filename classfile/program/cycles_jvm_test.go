//go:build jvm

package program

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

func TestCyclesHangHotSpot(t *testing.T) {
	const jar = "../testdata/hangs.javac8.jar"
	// This one hangs without a cycle, by waiting for its own lambda.
	want := []string{"Hangs$Awaits"}
	for _, class := range load(t, jar).Own {
		if class.Initialisation().Cycle != nil {
			want = append(want, class.Name)
		}
	}
	for _, jdk := range []int{8, 17, 25} {
		out, err := exec.Command(jdktest.Tool(t, jdk, "java"), "-cp", jar, "Hangs").Output()
		if got := strings.Fields(string(out)); err != nil || !slices.Equal(got, want) {
			t.Errorf("on JDK %d %q hang (%v), but the analysis gives %q", jdk, got, err, want)
		}
	}
}
