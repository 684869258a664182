package hotspot

import "slices"

// onlyOpenJ9 are common options that OpenJ9 has and HotSpot refuses.
const onlyOpenJ9 names = `-Xgcpolicy -Xshareclasses -Xscmx* -Xtune -Xquickstart -Xverbosegclog -Xdump -Xjit -Xaot
	-Xcompressedrefs -Xnocompressedrefs -Xdisableexplicitgc -Xgcthreads* -Xmns* -Xmnx* -Xmso* -Xsoftmx* IdleTuning*`

// OpenJ9 returns an option which shows that these are for OpenJ9.
func (opts Options) OpenJ9() (Option, bool) {
	if i := slices.IndexFunc(opts, func(o Option) bool { return onlyOpenJ9.hold(o.Name) }); i >= 0 {
		return opts[i], true
	}
	return Option{}, false
}
