//go:build jvm

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

// teamRepository makes a copy of the example repository, as the walk-through does.
func teamRepository(t *testing.T) string {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(filepath.Join(repository, "examples/team"))))
	must(t, os.WriteFile(filepath.Join(folder, "gc.log"), []byte(readDoc(t, "testdata/demo/gc.log")), 0o666))
	must(t, os.Mkdir(filepath.Join(folder, ".git"), 0o777))
	t.Setenv("PATH", filepath.Join(os.Getenv("JDKS"), "21/bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	return folder
}

func TestDocsWalkthrough(t *testing.T) { checkTranscript(t, "docs/walkthrough.md", teamRepository(t)) }

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct {
		Steps []struct {
			Run string
			Env map[string]string
		}
	}
}

// A job runs the action's shell steps the way GitHub's runner does.
type job struct {
	workspace, temp string
	// context holds the values of ${{ }} expressions.
	context map[string]string
}

func (j *job) file(name string) string {
	content, _ := os.ReadFile(filepath.Join(j.temp, name))
	return string(content)
}

func (j *job) run(t *testing.T, a action) (log string, status int) {
	for name, input := range a.Inputs {
		if _, given := j.context["inputs."+name]; !given {
			j.context["inputs."+name] = input.Default
		}
	}
	for _, step := range a.Runs.Steps {
		cmd := exec.Command("bash", "-e", "-o", "pipefail", "-c", step.Run)
		cmd.Dir, cmd.Env = j.workspace, append(os.Environ(), "GITHUB_ACTION_PATH="+repository, "RUNNER_TEMP="+j.temp,
			"GITHUB_OUTPUT="+filepath.Join(j.temp, "output"), "GITHUB_STEP_SUMMARY="+filepath.Join(j.temp, "summary"))
		for name, expression := range step.Env {
			value, known := j.context[strings.Trim(expression, "${} ")]
			if !known {
				t.Fatalf("%s has no value", expression)
			}
			cmd.Env = append(cmd.Env, name+"="+value)
		}
		output, err := cmd.CombinedOutput()
		if log += string(output); err != nil {
			return log, cmd.ProcessState.ExitCode()
		}
		for line := range strings.Lines(j.file("output")) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			j.context["steps.scan.outputs."+name] = value
		}
	}
	return log, 0
}

func TestAction(t *testing.T) {
	var a action
	must(t, yaml.Unmarshal([]byte(readDoc(t, "action.yml")), &a))
	workspace, temp := teamRepository(t), t.TempDir()
	must(t, exec.Command(filepath.Join(workspace, "build.sh")).Run())
	const source = "billing/src/main/java/com/acme/billing/Invoices.java"
	for _, c := range []struct {
		inputs       map[string]string
		status       int
		log, summary string
	}{
		{map[string]string{"inputs.paths": "**/target/classes\ngc.log\n"}, 1, "warning[acme-load-in-loop]", source + ":16"},
		{map[string]string{"inputs.paths": "billing/target/classes", "inputs.upload": "false", "inputs.fail-on": "never"}, 0, "::warning file=" + source + ",line=16,", "1 warning"},
		{map[string]string{"inputs.paths": "$(echo gc.log) x"}, 2, "$(echo gc.log) x: no such file", ""},
	} {
		must(t, errors.Join(os.RemoveAll(filepath.Join(temp, "output")), os.RemoveAll(filepath.Join(temp, "summary"))))
		j := job{workspace, temp, c.inputs}
		log, status := j.run(t, a)
		if status != c.status || !strings.Contains(log, c.log) || !strings.Contains(j.file("summary"), c.summary) {
			t.Errorf("%v: exit status %d\n%s\n%s", c.inputs, status, log, j.file("summary"))
		}
		sarif, _ := os.ReadFile(j.context["steps.scan.outputs.sarif"])
		if uploads := strings.Contains(string(sarif), `"uri": "`+source+`"`); uploads != (c.status < 2) {
			t.Errorf("%v: uploads the finding: %t", c.inputs, uploads)
		}
	}
}
