//go:build jvm

package program

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

func TestLayoutMatchesHotSpot(t *testing.T) {
	const jar = "/usr/share/java/h2.jar"
	p, classes := load(t, jar), t.TempDir()
	if out, err := exec.Command(jdktest.Tool(t, 8, "javac"), "-d", classes, "testdata/measure/InstanceSizes.java").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	var names strings.Builder
	for _, class := range p.Own {
		if _, known := class.Layout(Machine{}); known && !class.Has(classfile.Abstract) && !class.Has(classfile.Synthetic) {
			fmt.Fprintln(&names, class.Name)
		}
	}
	for _, m := range []Machine{
		{JDK: 11}, {JDK: 11, WideReferences: true}, {JDK: 17}, {JDK: 17, WideReferences: true}, {JDK: 25}, {JDK: 25, WideReferences: true},
		{JDK: 25, CompactHeaders: true}, {JDK: 25, CompactHeaders: true, WideReferences: true},
	} {
		t.Run(fmt.Sprintf("%+v", m), func(t *testing.T) {
			options := []string{"-Xint", "-Xmx256m", "-XX:+UseSerialGC", "-Djava.awt.headless=true"}
			if m.WideReferences {
				options = append(options, "-XX:-UseCompressedOops")
			}
			if m.CompactHeaders {
				options = append(options, "-XX:+UseCompactObjectHeaders")
			}
			java := exec.Command(jdktest.Tool(t, m.JDK, "java"), append(options, "-cp", classes+":"+jar, "InstanceSizes")...)
			java.Stdin = strings.NewReader(names.String())
			out, err := java.Output()
			if err != nil {
				t.Fatal(err)
			}
			measured := 0
			for line := range strings.Lines(string(out)) {
				var name string
				var want int
				if _, err := fmt.Sscan(line, &name, &want); err != nil {
					continue // a remark of the JVM's
				}
				measured++
				if got, _ := p.Lookup(name).Layout(m); got.Size != want {
					t.Errorf("%s: %+v, but HotSpot allocates %d bytes", name, got, want)
				}
			}
			if measured < 500 {
				t.Errorf("only %d classes were measured", measured)
			}
		})
	}
}
