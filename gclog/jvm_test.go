//go:build jvm

package gclog

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

func execute(t *testing.T, folder, program string, arguments ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
}

func TestFreshRecordings(t *testing.T) {
	folder := t.TempDir()
	execute(t, ".", "testdata/record.sh", folder)
	checkRecordings(t, folder)
}

// TestRotationByTheJVM runs a JVM twice into one folder, with its safepoints in files of their own.
func TestRotationByTheJVM(t *testing.T) {
	classes := t.TempDir()
	execute(t, ".", jdktest.Tool(t, 8, "javac"), "-d", classes, "testdata/Churn.java")
	legacy := []string{"-Xloggc:gc-%p.log", "-XX:+UseGCLogFileRotation", "-XX:NumberOfGCLogFiles=99", "-XX:GCLogFileSize=8k", "-XX:+PrintGCDetails", "-XX:+PrintGCApplicationStoppedTime"}
	unified := []string{"-Xlog:gc*:gc.log:time,uptime:filecount=99,filesize=16k", "-Xlog:safepoint:stops.log:time,uptime:filecount=99,filesize=4k"}
	for jdk, logging := range map[int][]string{8: legacy, 11: unified, 25: unified} {
		t.Run(strconv.Itoa(jdk), func(t *testing.T) {
			folder := t.TempDir()
			for range 2 {
				execute(t, folder, jdktest.Tool(t, jdk, "java"), append(logging, "-Xmx32m", "-XX:+UseG1GC", "-cp", classes, "Churn", "200", "12")...)
			}
			paths, _ := filepath.Glob(filepath.Join(folder, "*"))
			var sources []Source
			for _, path := range paths {
				sources = append(sources, Source{path, func() (io.ReadCloser, error) { return os.Open(path) }})
			}
			result := readSources(t, sources...)
			if len(result.Runs) != 2 || len(result.Diagnostics) > 0 {
				t.Fatalf("got %d runs and %v from %d files", len(result.Runs), result.Diagnostics, len(paths))
			}
			for _, run := range result.Runs {
				explicit := count(&run.Pauses, func(p *event.Pause) bool { return p.Cause.String() == "System.gc()" })
				if len(run.Files) < 3 || explicit != 1 || run.Safepoints.Len() < run.Pauses.Len()/2 {
					t.Errorf("%v: %d safepoints and %v", run.Files, run.Safepoints.Len(), outline(run))
				}
				checkOrder(t, run)
			}
		})
	}
}

func TestTwoJVMsInOneStream(t *testing.T) {
	classes := t.TempDir()
	execute(t, ".", jdktest.Tool(t, 8, "javac"), "-d", classes, "testdata/Churn.java")
	for jdk, options := range map[int]string{
		8: "-XX:+UseParallelGC -XX:+PrintGCDetails -XX:+PrintGCTimeStamps", 17: "-XX:+UseG1GC -Xlog:gc::none", 21: "-XX:+UseZGC -Xlog:gc", 25: "-XX:+UseSerialGC -Xlog:gc*",
	} {
		java := jdktest.Tool(t, jdk, "java") + " -Xmx32m " + options + " -cp " + classes + " Churn 1000 "
		output, err := exec.CommandContext(t.Context(), "sh", "-fc", java+"16 & "+java+"12; wait").Output()
		if said := fmt.Sprint(readSources(t, source("out", string(output))).Diagnostics); err != nil || !strings.Contains(said, "several JVMs") {
			t.Errorf("JDK %d: got %s and %v", jdk, said, err)
		}
	}
}
