package codefacts_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"github.com/google/go-cmp/cmp"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/codefacts"
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// tags gives, for each method that the fixtures call, the tags of its calls.
var tags = map[string]map[string]string{
	"probe": {
		"loop":    "site.loop_depth > 0",
		"nested":  "site.loop_depth == 2",
		"in_loop": "site.in_loop",
		"repeats": "site.repeats",
		"distant": "has(method.loop_distance) && method.loop_distance == 2",
		"once":    "site.runs_once",
		"throws":  "site.throws",
		"handler": "site.in_handler",
		"lock":    "site.holds_lock",
	},
	"see": {
		"constant":  `has(call.args[0].text) && call.args[0].text == "x"`,
		"field":     `call.args[0].kind == "field"`,
		"parameter": `call.args[0].kind == "parameter"`,
		"mixed":     `call.args[0].kind == "mixed"`,
		"linked":    `call.args[0].classes == ["java.util.LinkedList"]`,
		"invariant": "call.args[0].invariant",
	},
	"sound": {
		"all":     "call.dispatch.classes == 4 && call.dispatch.targets == 3",
		"no_cats": `call.dispatch.names == ["Dog", "Cow"] && call.dispatch.classes == 2 && call.dispatch.targets == 2`,
		"no_lion": `call.dispatch.names == ["Cat", "Dog", "Cow"] && call.dispatch.targets == 3 && call.dispatch.trivial_targets == 3`,
		"no_dog":  `call.dispatch.names == ["Cat", "Lion", "Cow"] && call.dispatch.targets == 2 && call.dispatch.trivial_targets == 2`,
	},
	"weigh": {
		"few": "call.traced && call.dispatch.classes < 3",
		"parts": "call.dispatch.classes == 5 && call.dispatch.throwing_targets == 1 && call.dispatch.trivial_targets == 1 && call.dispatch.sites == 3" +
			" && call.class.made_statically == 1 && call.class.made_conditionally == 2 && call.class.made_linked == 4",
	},
	"make": {"stored": "call.result.stored", "returned": "call.result.returned", "escapes": "call.result.escapes"},
}

// TestFacts requires each tag's expression to hold on just the lines that have the tag.
func TestFacts(t *testing.T) {
	for _, fixture := range []string{"testdata/facts", "testdata/facts.kotlin", "testdata/facts.scala", "testdata/facts.scala2", "testdata/facts.scala3"} {
		for method, expressions := range tags {
			for tag, expression := range expressions {
				query := advisor.Query{On: "call", Expression: fmt.Sprintf("call.name == %q && %s", method, expression)}
				answer, err := advisor.Ask(t.Context(), query, []string{fixture + ".jar"}, advisor.Options{SourceRoots: []string{fixture}})
				if err != nil {
					t.Fatal(err)
				}
				var got []string
				for _, match := range answer.Matches {
					got = append(got, fmt.Sprintf("%s:%d", filepath.Base(match.Location.File), match.Location.Line))
				}
				slices.Sort(got)
				if diff := cmp.Diff(tagged(t, fixture, tag), got); diff != "" {
					t.Errorf("%s, %s: -want +got:\n%s", fixture, tag, diff)
				}
			}
		}
	}
}

func tagged(t *testing.T, folder, tag string) (places []string) {
	names, _ := filepath.Glob(folder + "/*")
	for _, name := range names {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(source), "\n") {
			if _, comment, _ := strings.Cut(line, " // "); slices.Contains(strings.Fields(comment), tag) {
				places = append(places, fmt.Sprintf("%s:%d", filepath.Base(name), i+1))
			}
		}
	}
	slices.Sort(places)
	return places
}

func load(t testing.TB, jar string) []classpath.Class {
	path, err := classpath.Load(t.Context(), []classpath.Source{classpath.FileSource(jar)}, classpath.Options{})
	if err != nil || len(path.Classes) == 0 {
		t.Fatal(err, path)
	}
	return path.Classes
}

func eachItem(t testing.TB, classes []classpath.Class, visit func(facts.Item)) {
	p, err := program.New(t.Context(), classes)
	if err != nil {
		t.Fatal(err)
	}
	for _, batch := range (&codefacts.Code{Program: p, Scan: &facts.Scan{}}).Batches() {
		batch(func(*fact.Object) bool { return true }, visit)
	}
}

func TestGeneratedMethodsAreNotOffered(t *testing.T) {
	for jar, want := range map[string][]string{
		"testdata/facts.jar":        {"<init>", "compareTo", "x"},
		"testdata/facts.kotlin.jar": {"<init>", "byHand", "getX"},
		"testdata/facts.scala.jar":  {"<init>", "byHand", "x"},
		"testdata/facts.scala2.jar": {"<init>", "byHand", "x"},
		"testdata/facts.scala3.jar": {"<init>", "byHand", "x"},
	} {
		var got []string
		eachItem(t, load(t, jar), func(item facts.Item) {
			if at := item.Location(); item.Subject().Name == "method" && at.Class == "Written" {
				got = append(got, at.Method)
			}
		})
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s offers %q, want %q", jar, got, want)
		}
	}
}

func TestCompanionsOfferNoGeneratedMethods(t *testing.T) {
	for _, scala := range []string{"scala", "scala2", "scala3"} {
		eachItem(t, load(t, "testdata/facts."+scala+".jar"), func(item facts.Item) {
			if at := item.Location(); at.Class == "Written$" && slices.Contains([]string{"apply", "unapply", "fromProduct", "toString"}, at.Method) {
				t.Errorf("%s offers %s.%s", scala, at.Class, at.Method)
			}
		})
	}
}

func TestScalaForwardersAreNotOffered(t *testing.T) {
	for _, scala := range []string{"scala", "scala2", "scala3"} {
		eachItem(t, load(t, "testdata/facts."+scala+".jar"), func(item facts.Item) {
			if at := item.Location(); at.Class == "Sites" && at.Method != "" || at.Method == "mixedIn$" || strings.Contains(at.Method, "$adapted") {
				t.Errorf("%s offers %s.%s", scala, at.Class, at.Method)
			}
		})
	}
}

func TestIdentitySurvivesEdits(t *testing.T) {
	identities := func(jar string) (all []string) {
		eachItem(t, load(t, jar), func(item facts.Item) {
			if strings.HasSuffix(item.Identity(), ".trim") {
				all = append(all, item.Identity())
			}
		})
		return all
	}
	if before, after := identities("testdata/facts-before.jar"), identities("testdata/facts-after.javac17.jar"); len(before) != 2 || !slices.Equal(before, after) {
		t.Errorf("before %q, after %q", before, after)
	}
}

func TestAnnotationsReachInwards(t *testing.T) {
	got := map[string][]string{}
	eachItem(t, load(t, "testdata/facts.jar"), func(item facts.Item) {
		if _, called, ok := strings.Cut(item.Identity(), " java.lang.String."); ok && strings.HasPrefix(item.Identity(), "Marked") {
			got[called] = item.(facts.Annotated).AnnotationValues("Mark")
		}
	})
	want := map[string][]string{"strip": {"class", "field"}, "intern": {"method", "too", "class"}, "trim": {"class"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// FuzzFacts reads every fact of a damaged class, so that no rule can meet a panic.
func FuzzFacts(f *testing.F) {
	for _, pattern := range []string{"testdata/*.jar", "../../../rulesets/jit/testdata/[sme]*.jar", "../../../rulesets/init/testdata/[ie]*.jar"} {
		jars, _ := filepath.Glob(pattern)
		for _, jar := range jars {
			for _, class := range load(f, jar) {
				f.Add(class.Bytes())
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		class, err := classfile.Parse(data)
		if err != nil {
			return
		}
		eachItem(t, []classpath.Class{{Class: class}}, func(item facts.Item) {
			if item.Location().Class == "" || item.Identity() == "" {
				t.Error("an item has no place")
			}
			item.(facts.Annotated).AnnotationValues("Mark")
			readFacts(item.Subject(), item, 3)
		})
	})
}

func readFacts(object *fact.Object, owner any, depth int) {
	for _, field := range object.Fields {
		value := field.Get(owner)
		if list, ok := value.(traits.Lister); ok {
			value = list.Iterator().Next()
		}
		if inner := field.Shape.Object; inner != nil && depth > 1 && isObject(value, inner) {
			readFacts(inner, value.Value(), depth-1)
		}
	}
}

func isObject(value ref.Val, object *fact.Object) bool {
	return value != nil && value.Type().TypeName() == object.Name
}
