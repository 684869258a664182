package glob

import "testing"

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		pattern, name string
		want          bool
	}{
		{"com.acme.Book", "com.acme.Book", true},
		{"com.acme.Book", "com.acme.Books", false},
		{"com.acme.*", "com.acme.Book$Page", true},
		{"com.acme.*", "com.acme.shop.Book", false},
		{"com.acme.**", "com.acme.shop.Book", true},
		{"com.acme.**", "com.acmes.Book", false},
		{"**.*Test", "com.acme.BookTest", true},
		{"**.*Test", "com.acme.Test.Book", false},
		{"*", "", true},
	} {
		if got := Match(c.pattern, c.name); got != c.want {
			t.Errorf("Match(%q, %q) = %t", c.pattern, c.name, got)
		}
	}
}
