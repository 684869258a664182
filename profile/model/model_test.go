package model

import (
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
