// Package expr compiles and evaluates CEL over declared facts.
//
// It drives cel-go's parser and checker itself, because cel.Env offers only a
// parser that is four times slower, and start-up is most of a small scan.
package expr

import (
	"maps"
	"slices"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/checker"
	"cel.dev/cel-go/common/decls"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/ext"
	"cel.dev/cel-go/parser"

	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
)

// A Language is CEL with a vocabulary of facts and this package's functions.
// None of them can read a file, the clock or the network.
type Language struct {
	objects map[string]*fact.Object
	env     *cel.Env
	parser  *parser.Parser
	// checker is shared by all expressions, and built on first use.
	checker func() (*checker.Env, error)
}

var constants = map[string]int64{"KiB": units.KiB, "MiB": units.MiB, "GiB": units.GiB}

// NewLanguage returns the language in which the subjects can be judged.
func NewLanguage(subjects []*fact.Object) (*Language, error) {
	l := &Language{objects: map[string]*fact.Object{}}
	for _, object := range fact.Reachable(subjects) {
		l.objects[object.Name] = object
	}
	registry, err := types.NewRegistry()
	if err != nil {
		return nil, err
	}
	options := []cel.EnvOption{
		cel.CustomTypeProvider(provider{registry, l.objects}),
		ext.Strings(), ext.Lists(ext.ListsMaxRangeSize(maxRange)), ext.Math(), ext.Bindings(),
	}
	if l.env, err = cel.NewEnv(append(options, functions...)...); err != nil {
		return nil, err
	}
	l.parser, err = parser.NewParser(parser.Macros(l.env.Macros()...), parser.EnablePrattParser(true), parser.EnableHiddenAccumulatorName(true))
	l.checker = sync.OnceValues(l.newChecker)
	return l, err
}

func (l *Language) newChecker() (*checker.Env, error) {
	env, err := checker.NewEnv(l.env.Container, l.env.CELTypeProvider(), checker.CrossTypeNumericComparisons(true))
	if err != nil {
		return nil, err
	}
	idents := l.env.Variables()
	for name, value := range constants {
		idents = append(idents, decls.NewConstant(name, types.IntType, types.Int(value)))
	}
	if err := env.AddIdents(idents...); err != nil {
		return nil, err
	}
	return env, env.AddFunctions(slices.Collect(maps.Values(l.env.Functions()))...)
}

// A provider describes the objects of the vocabulary to CEL.
type provider struct {
	types.Provider
	objects map[string]*fact.Object
}

func (p provider) FindStructType(name string) (*types.Type, bool) {
	if p.objects[name] == nil {
		return p.Provider.FindStructType(name)
	}
	return types.NewTypeTypeWithParam(types.NewObjectType(name)), true
}

func (p provider) FindStructFieldType(object, name string) (*types.FieldType, bool) {
	if p.objects[object] == nil || p.objects[object].Field(name) == nil {
		return nil, false
	}
	field := p.objects[object].Field(name)
	return &types.FieldType{
		Type:  field.Shape.CEL,
		IsSet: func(owner any) bool { return field.Supply == "" || !types.IsError(field.Get(owner)) },
		GetFrom: func(owner any) (any, error) {
			value := field.Get(owner)
			if err, failed := value.(*types.Err); failed {
				return nil, err.Unwrap()
			}
			return value, nil
		},
	}, true
}
