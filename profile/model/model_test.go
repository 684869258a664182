package model

import (
	"slices"
	"testing"
)

func TestClassName(t *testing.T) {
	for name, want := range map[string]string{
		"java/util/Map$Entry": "java.util.Map$Entry", "[[B": "byte[][]", "[Ljava/lang/String;": "java.lang.String[]", "B": "B", "Lucene": "Lucene",
		"a/B$$Lambda$7+0x0000000800c0a0/123": "a.B$$Lambda$7", "a.B$$Lambda/0x00007f": "a.B$$Lambda", "org/h2/Db$1": "org.h2.Db$1",
	} {
		if got := ClassName(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRelease(t *testing.T) {
	for version, want := range map[string]int{"25.472-b08": 8, "1.8.0_472": 8, "25+36": 25, "25.0.2+10-b1": 25, "25-beta": 25, "17.0.15+6": 17, "": 0} {
		if got := Release(version); got != want {
			t.Errorf("%s: got %d, want %d", version, got, want)
		}
	}
}

func TestOptionsLeaveOutPropertyValues(t *testing.T) {
	if got := Options("-Xmx1g -Dkey=open -Xsesame -javaagent:a.jar=b -XX:+UseZGC"); !slices.Equal(got, []string{"-Xmx1g", "-XX:+UseZGC"}) {
		t.Errorf("got %q", got)
	}
}

func TestMegamorphic(t *testing.T) {
	for _, c := range []struct {
		first, second, all int64
		want               bool
	}{{40, 30, 100, true}, {60, 40, 100, false}, {90, 5, 100, false}} {
		call := Call{Virtual: true, Count: c.all, Receivers: []Receiver{{"A", c.first}, {"B", c.second}}}
		if call.Megamorphic() != c.want {
			t.Errorf("%+v", c)
		}
	}
}
