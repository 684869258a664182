package classfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
)

const features = "testdata/features.javac25.jar"

func feature(t *testing.T, name string) *Class {
	t.Helper()
	for _, c := range classtest.Load(t, features) {
		if c.Name == name {
			return c.Class
		}
	}
	t.Fatalf("no class %s", name)
	return nil
}

func member(members []Member, name string) *Member {
	return &members[slices.IndexFunc(members, func(m Member) bool { return m.Name == name })]
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestConstants(t *testing.T) {
	c := feature(t, "Features")
	value := func(field string) uint16 { return member(c.Fields, field).ConstantValue() }
	equal(t, []int64{c.Pool.Int(value("INT")), c.Pool.Int(value("LONG"))}, []int64{-100_000, -5_000_000_000})
	equal(t, []float64{c.Pool.Float(value("FLOAT")), c.Pool.Float(value("DOUBLE"))}, []float64{1.5, -2.25})
	equal(t, c.Pool.Text(value("TEXT")), "nul\x00 é € 😀")
	equal(t, c.Pool.Text(value("INT")), "")
}

func TestBootstraps(t *testing.T) {
	c := feature(t, "Features")
	var names []string
	for _, b := range c.Bootstraps() {
		_, factory := c.Pool.Handle(b.Handle)
		if name := c.Pool.Ref(factory).Name; name != "typeSwitch" {
			names = append(names, name)
		} else if label := b.Arguments[0]; c.Pool.Tag(label) != TagDynamic {
			t.Errorf("the label of a qualified enum constant has tag %d", c.Pool.Tag(label))
		}
	}
	equal(t, names, []string{"metafactory", "invoke", "invoke"})
}

func TestAttributes(t *testing.T) {
	c, point := feature(t, "Features"), feature(t, "Features$Point")
	equal(t, c.Release(), 25)
	equal(t, c.SourceFile(), "Features.java")
	equal(t, member(c.Methods, "größe").Exceptions(), []string{"java/io/IOException"})
	equal(t, len(c.NestMembers()), 5)
	equal(t, point.NestHost(), "Features")
	equal(t, point.RecordComponents()[1].Signature(), "Ljava/util/List<Ljava/lang/String;>;")
	equal(t, feature(t, "Features$Shape").PermittedSubclasses(), []string{"Features$Point", "Features$Color"})
	equal(t, feature(t, "Features$1").EnclosingMethod(), Ref{"Features", "local", "()Ljava/util/function/Supplier;"})
	nested, _ := point.Nested()
	equal(t, nested, InnerClass{"Features", "Point", Static | Final})
	if _, ok := c.Nested(); ok {
		t.Error("a top-level class is nested")
	}
}

func TestAnnotations(t *testing.T) {
	c := feature(t, "Features")
	a := c.Annotations()[0]
	e := a.Elements
	equal(t, []string{a.SimpleName(), e[0].Name, e[0].Array[1].Text(), fmt.Sprint(c.Pool.Int(e[1].Constant)), e[2].Text(), e[3].Text(), e[4].Annotation.Type},
		[]string{"Tagged", "value", "b", "7", "FIELD", "Ljava/lang/String;", "Ljava/lang/Deprecated;"})
}

func TestCode(t *testing.T) {
	code, _ := member(feature(t, "Features").Methods, "switches").Code()
	instructions := code.AppendInstructions(nil)
	equal(t, instructions[0], Instruction{Op: Iinc, Index: 1, Value: 1000})
	var keys []int32
	for _, in := range instructions {
		if in.Op.Kind() == Switch {
			for _, arm := range code.Cases(in) {
				keys = append(keys, arm.Key)
			}
		}
	}
	equal(t, keys, []int32{-1, 0, 1, -1000, 1000})
	equal(t, code.Lines().At(5), 36)
	equal(t, code.Lines().At(6), 37)
	equal(t, code.LocalVariables()[1].Name, "key")
}

func TestDescriptors(t *testing.T) {
	const method = "(I[[JLa/b$C;)[Lx);"
	var types []string
	for parameter := range Parameters(method) {
		types = append(types, JavaType(parameter))
	}
	equal(t, append(types, JavaType(Result(method))), []string{"int", "long[][]", "a.b$C", "x)[]"})
}

func TestDamageIsReported(t *testing.T) {
	good := classtest.Class{}.Bytes()
	with := func(code ...byte) []byte { return classtest.Class{Code: code}.Bytes() }
	for want, data := range map[string][]byte{
		"not a class file": []byte("PK\x03\x04"),
		"offset 0xb: constant pool entry 1: unknown tag 99":  slices.Concat(good[:10], []byte{99}, good[11:]),
		"a table of 65535 entries":                           slices.Concat(good[:8], []byte{0xff, 0xff}, good[10:]),
		"1 bytes follow the end":                             append(slices.Clone(good), 0),
		"version 44 is older":                                classtest.Class{Major: 44}.Bytes(),
		"opcode 0xfe at bytecode index 1":                    with(0, 0xfe),
		"opcode 0xb8 at bytecode index 0 is unknown or has":  with(byte(Invokestatic), 0, 1),
		"wide stands before opcode 0x0":                      with(0xc4, 0, 0, 0),
		`method "m": offset 0x67: cut short: 17179869176 by`: with(byte(Lookupswitch), 0, 0, 0, 0, 0, 0, 0, 0x7f, 0xff, 0xff, 0xff),
	} {
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, class := range classtest.Load(t, features) {
		data := class.Bytes()
		for n := range data {
			if _, err := Parse(data[:n]); err == nil {
				t.Fatalf("the first %d of %d bytes parse", n, len(data))
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, class := range classtest.Load(f, features) {
		f.Add(class.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse(data)
		if err != nil {
			return
		}
		_, _ = c.Nested()
		_, _, _, _, _ = c.Bootstraps(), c.Annotations(), c.EnclosingMethod(), c.NestMembers(), c.SourceDebugExtension()
		for i := range uint16(c.Pool.Len()) {
			_, _, _, _ = c.Pool.Ref(i), c.Pool.Text(i), c.Pool.Int(i), c.Pool.Float(i)
		}
		for _, m := range slices.Concat(c.Fields, c.Methods, c.RecordComponents()) {
			_, _, _ = m.Annotations(), m.Exceptions(), JavaType(m.Descriptor)
		}
		for _, m := range c.Methods {
			if code, ok := m.Code(); ok {
				_, _ = code.Lines(), code.LocalVariables()
				if all := code.AppendInstructions(nil); int(all[len(all)-1].PC) >= code.Length {
					t.Error("an instruction starts past the end of the code")
				}
			}
		}
	})
}

func ExampleParse() {
	class, err := Parse(classtest.Class{Name: "com/acme/Book"}.Bytes())
	if err != nil {
		panic(err)
	}
	code, _ := class.Methods[0].Code()
	fmt.Println(BinaryName(class.Name), class.Methods[0].Name, code.AppendInstructions(nil)[0].Op)
	// Output: com.acme.Book m return
}
