package expr

import (
	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/jvmadvise/jvmadvise/glob"
	"github.com/jvmadvise/jvmadvise/units"
)

var functions = []cel.EnvOption{
	cel.Function("parse_size",
		cel.Overload("parse_size_string", []*cel.Type{cel.StringType}, cel.IntType, cel.UnaryBinding(parseSize))),
	cel.Function("format_size",
		cel.Overload("format_size_int", []*cel.Type{cel.IntType}, cel.StringType, cel.UnaryBinding(formatSize)),
		cel.Overload("format_size_double", []*cel.Type{cel.DoubleType}, cel.StringType, cel.UnaryBinding(formatSize))),
	cel.Function("format_percent",
		cel.Overload("format_percent_double", []*cel.Type{cel.DoubleType}, cel.StringType, cel.UnaryBinding(formatPercent))),
	cel.Function("show",
		cel.Overload("show_dyn", []*cel.Type{cel.DynType}, cel.StringType, cel.UnaryBinding(func(v ref.Val) ref.Val { return types.String(Show(v)) }))),
	cel.Function("plural",
		cel.Overload("plural_int_string", []*cel.Type{cel.IntType, cel.StringType}, cel.StringType, cel.BinaryBinding(plural))),
	cel.Function("ratio",
		cel.Overload("ratio_int_int", []*cel.Type{cel.IntType, cel.IntType}, cel.DoubleType, cel.BinaryBinding(ratio)),
		cel.Overload("ratio_double_double", []*cel.Type{cel.DoubleType, cel.DoubleType}, cel.DoubleType, cel.BinaryBinding(ratio)),
		cel.Overload("ratio_duration_duration", []*cel.Type{cel.DurationType, cel.DurationType}, cel.DoubleType, cel.BinaryBinding(ratio))),
	cel.Function("like",
		cel.MemberOverload("string_like_string", []*cel.Type{cel.StringType, cel.StringType}, cel.BoolType, cel.BinaryBinding(like))),
}

func parseSize(text ref.Val) ref.Val {
	size, err := units.ParseSize(string(text.(types.String)))
	if err != nil {
		return types.WrapErr(err)
	}
	return types.Int(size)
}

func formatSize(bytes ref.Val) ref.Val { return types.String(units.Size(int64(Number(bytes)))) }

func formatPercent(share ref.Val) ref.Val { return types.String(units.Percent(Number(share))) }

func plural(count, noun ref.Val) ref.Val {
	return types.String(units.Plural(int64(count.(types.Int)), string(noun.(types.String))))
}

func ratio(part, whole ref.Val) ref.Val {
	if Number(whole) == 0 {
		return types.Double(0)
	}
	return types.Double(Number(part) / Number(whole))
}

func like(name, pattern ref.Val) ref.Val {
	return types.Bool(glob.Match(string(pattern.(types.String)), string(name.(types.String))))
}
