package expr_test

import (
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func Example() {
	buffer := fact.NewObject[[]byte]("buffer", "Each buffer.")
	fact.Define(buffer, "bytes", fact.Int, "Its size.", func(b []byte) int { return len(b) })
	language, err := expr.NewLanguage([]*fact.Object{buffer.Object})
	if err != nil {
		log.Fatal(err)
	}
	scope := language.NewScope(buffer.Object, false)
	spare := scope.Expr("format_size(MiB - bytes)", func(_ int, err error) error { return err })

	var binding expr.Binding
	binding.Bind(scope, make([]byte, 4096))
	fmt.Println(spare.Eval(&binding))
	// Output: 1,020 KiB <nil>
}
