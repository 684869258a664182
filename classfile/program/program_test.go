package program

import (
	"context"
	"fmt"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/internal/classtest"
)

func load(t testing.TB, archives ...string) *Program {
	t.Helper()
	p, err := New(t.Context(), classtest.Load(t, archives...))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range p.Diagnostics {
		t.Error(d)
	}
	return p
}

func assemble(t testing.TB, files ...[]byte) *Program {
	t.Helper()
	var classes []classpath.Class
	for _, data := range files {
		if class, err := classfile.Parse(data); err == nil {
			classes = append(classes, classpath.Class{Class: class, Origin: class.Name + ".class"})
		}
	}
	p, err := New(t.Context(), classes)
	if err != nil {
		t.Fatal(err)
	}
	p.Prepare()
	return p
}

func TestCircularHierarchyIsCut(t *testing.T) {
	p := assemble(t, classtest.Class{Name: "A", Super: "B"}.Bytes(), classtest.Class{Name: "B", Super: "A"}.Bytes(), classtest.Class{Name: "C", Super: "C"}.Bytes())
	if len(p.Diagnostics) != 2 || !p.Lookup("A").Is(p.Lookup("B")) || p.Lookup("B").Is(p.Lookup("A")) {
		t.Errorf("diagnostics %v, ancestors of B %v", p.Diagnostics, p.Lookup("B").Ancestors)
	}
}

func TestDeepHierarchyIsCut(t *testing.T) {
	for depth, remarks := range map[int]int{maxAncestors - 1: 0, maxAncestors + 10: 1} {
		var files [][]byte
		for i := range depth {
			files = append(files, classtest.Class{Name: fmt.Sprint("C", i), Super: fmt.Sprint("C", i+1)}.Bytes())
		}
		if p := assemble(t, files...); len(p.Diagnostics) != remarks || len(p.Own[0].Ancestors[1:]) > maxAncestors {
			t.Errorf("%d deep: diagnostics %v, %d ancestors", depth, p.Diagnostics, len(p.Own[0].Ancestors))
		}
	}
}

func TestUnverifiableMethodIsReported(t *testing.T) {
	p := assemble(t, classtest.Class{Code: []byte{byte(classfile.Pop), byte(classfile.Return)}}.Bytes())
	const want = `[A.class: method "m" was skipped: bytecode index 0: the stack underflows]`
	if got := fmt.Sprint(p.Diagnostics); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLibraryOnlyInformsTheHierarchy(t *testing.T) {
	classes := classtest.Load(t, "../testdata/features.javac25.jar")
	for i := range classes {
		classes[i].Library = classes[i].Name != "Features$Point"
	}
	p, err := New(t.Context(), classes)
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Own) != 1 || len(p.Lookup("Features$Shape").Concrete) != 2 || p.Lookup("Features").Methods[0].Graph != nil {
		t.Errorf("%d own classes, %d shapes", len(p.Own), len(p.Lookup("Features$Shape").Concrete))
	}
}

func ExampleNew() {
	ctx := context.Background()
	path, err := classpath.Load(ctx, []classpath.Source{classpath.FileSource("../testdata/features.javac25.jar")}, classpath.Options{})
	if err != nil {
		panic(err)
	}
	p, err := New(ctx, path.Classes)
	if err != nil {
		panic(err)
	}
	for _, class := range p.Lookup("Features$Shape").Concrete {
		layout, known := class.Layout(Machine{JDK: 21})
		fmt.Println(class.Name, class.Super.Name, layout.Size, known)
	}
	// Output:
	// Features$Color java.lang.Enum 0 false
	// Features$Point java.lang.Record 24 true
}
