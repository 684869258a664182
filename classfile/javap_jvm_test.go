//go:build jvm

package classfile_test

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	. "github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

// TestInstructionsMatchJavap holds every opcode, operand, switch arm and named
// member of java.base against the JDK's own disassembler.
func TestInstructionsMatchJavap(t *testing.T) {
	arguments := []string{"-c", "-p", "--module", "java.base"}
	var got []string
	for _, c := range classtest.Load(t, jdktest.File(t, 17, "jmods/java.base.jmod")) {
		// jlink writes these anew in the run-time image that javap reads.
		if strings.HasSuffix(c.Name, "$Holder") || strings.HasPrefix(c.Name, "jdk/internal/module/SystemModules") {
			continue
		}
		arguments = append(arguments, c.Name)
		for _, m := range c.Methods {
			if code, ok := m.Code(); ok {
				got = append(got, disassemble(&c.Pool, &code)...)
			}
		}
	}
	out, err := exec.Command(jdktest.Tool(t, 17, "javap"), arguments...).Output()
	if err != nil {
		t.Fatal(err)
	}
	want := javapLines(string(out))
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d is %q, but javap has %q, after %q", i, got[i], want[i], want[max(i-5, 0):i])
		}
	}
	if len(got) != len(want) || len(got) < 1_000_000 {
		t.Errorf("%d lines, and javap has %d", len(got), len(want))
	}
}

func disassemble(pool *ConstantPool, code *Code) (lines []string) {
	for _, in := range code.AppendInstructions(nil) {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%d: %s %s", in.PC, in.Op, operands(pool, in))))
		if in.Op.Kind() == Switch {
			for _, arm := range code.Cases(in) {
				lines = append(lines, fmt.Sprintf("%d: %d", arm.Key, arm.Target))
			}
			lines = append(lines, fmt.Sprintf("default: %d", in.Value))
		}
	}
	return lines
}

func operands(pool *ConstantPool, in Instruction) string {
	switch kind := in.Op.Kind(); {
	case in.Op == Iinc:
		return fmt.Sprintf("%d, %d", in.Index, in.Value)
	case kind == Load || kind == Store:
		return fmt.Sprint(in.Index)
	case kind == Branch || kind == Jump || in.Op == Bipush || in.Op == Sipush:
		return fmt.Sprint(in.Value)
	case in.Op == Newarray:
		return JavaType(pool.ArrayType(in)[1:])
	case in.Op == Multianewarray:
		return fmt.Sprintf("#%d, %d", in.Index, in.Value)
	case kind == Invoke || kind == FieldAccess:
		return fmt.Sprintf("#%d %s:%s", in.Index, pool.Ref(in.Index).Name, pool.Descriptor(in.Index))
	case in.Index != 0:
		return fmt.Sprintf("#%d", in.Index)
	}
	return ""
}

var (
	javapInstruction = regexp.MustCompile(`^ +(-?\d+|default): `)
	javapShortForm   = regexp.MustCompile(`(load|store)_(\d)$`)
	javapWideForm    = strings.NewReplacer("ldc2_w", "ldc", "_w ", " ", " {", "")
)

// javapLines rewrites javap's instructions to their general forms.
func javapLines(out string) (lines []string) {
	for line := range strings.Lines(out) {
		if !javapInstruction.MatchString(line) {
			continue
		}
		line, comment, _ := strings.Cut(line, "//")
		line = javapShortForm.ReplaceAllString(javapWideForm.Replace(strings.Join(strings.Fields(line), " ")), "$1 $2")
		if kind, member, _ := strings.Cut(strings.TrimSpace(comment), " "); kind == "Field" || strings.HasSuffix(kind, "Method") || kind == "InvokeDynamic" {
			line, _, _ = strings.Cut(line, ",")
			colon := strings.LastIndex(member, ":")
			line += " " + strings.ReplaceAll(member[strings.LastIndexAny(member[:colon], ".:")+1:], `"`, "")
		}
		lines = append(lines, line)
	}
	return lines
}
