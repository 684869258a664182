package report

// A Run is the figures of one JVM process, and the options to give it next.
type Run struct {
	Files []string `json:"files"`
	// Stream is the pod, container or service that the log's wrapper names.
	Stream    string  `json:"stream,omitempty"`
	Collector *string `json:"collector"`
	JDK       *int    `json:"jdk"`
	// DurationMS is the stretch of time that the figures cover.
	DurationMS *float64 `json:"duration_ms"`
	// LowerBounds is set when records were lost, so that counts may be too low.
	LowerBounds bool `json:"lower_bounds"`

	Pauses     Pauses     `json:"pauses"`
	Safepoints Safepoints `json:"safepoints"`
	Heap       Heap       `json:"heap"`
	// GCCPUShare is the collector's part of all CPU time there was, from 0 to 1.
	GCCPUShare *float64 `json:"gc_cpu_share"`

	FullGCs                *int `json:"full_gcs"`
	ConcurrentModeFailures *int `json:"concurrent_mode_failures"`
	EvacuationFailures     *int `json:"evacuation_failures"`
	PromotionFailures      *int `json:"promotion_failures"`
	AllocationStalls       *int `json:"allocation_stalls"`

	Plan Plan `json:"plan"`
}

// Pauses sums up the stop-the-world GC pauses.
type Pauses struct {
	Count    *int     `json:"count"`
	TotalMS  *float64 `json:"total_ms"`
	MaxMS    *float64 `json:"max_ms"`
	P50MS    *float64 `json:"p50_ms"`
	P90MS    *float64 `json:"p90_ms"`
	P99MS    *float64 `json:"p99_ms"`
	P999MS   *float64 `json:"p99_9_ms"`
	P9999MS  *float64 `json:"p99_99_ms"`
	P99999MS *float64 `json:"p99_999_ms"`
	// Share is the part of the run spent paused, from 0 to 1.
	Share *float64 `json:"share"`
	// WorstSecondShare is the same for the worst second.
	WorstSecondShare *float64 `json:"worst_second_share"`
	ByCause          []Total  `json:"by_cause"`
}

// A Total sums up the pauses of one cause, or the safepoints of one operation.
// Lists of them have the largest first.
type Total struct {
	Name    string  `json:"name"`
	Count   int     `json:"count"`
	TotalMS float64 `json:"total_ms"`
	MaxMS   float64 `json:"max_ms"`
}

// Safepoints sums up all stops of the JVM, for GC or not.
type Safepoints struct {
	Count       *int     `json:"count"`
	TotalMS     *float64 `json:"total_ms"`
	MaxMS       *float64 `json:"max_ms"`
	MaxReachMS  *float64 `json:"max_reach_ms"`
	ByOperation []Total  `json:"by_operation"`
}

// Heap is the size of the heap and the demand on it.
type Heap struct {
	MaxBytes *int64 `json:"max_bytes"`
	// CommittedBytes is the most that was committed.
	CommittedBytes *int64 `json:"committed_bytes"`
	LiveBytes      *int64 `json:"live_bytes"`
	// LiveBasis is "full" (exact), "marking" (a little high) or "young" (an upper bound).
	LiveBasis                *string `json:"live_basis"`
	LiveGrowthBytesPerHour   *int64  `json:"live_growth_bytes_per_hour"`
	AllocationBytesPerSecond *int64  `json:"allocation_bytes_per_second"`
	PromotionBytesPerSecond  *int64  `json:"promotion_bytes_per_second"`
}

// LiveIsBound reports whether LiveBytes is only an upper bound.
func (h Heap) LiveIsBound() bool { return h.LiveBasis != nil && *h.LiveBasis == "young" }

// A Plan is one coherent change to a run's options.
type Plan struct {
	Add    []string `json:"add"`
	Remove []string `json:"remove"`
	// Options are the -X and -XX options then in force, logging and secrets aside.
	Options []string `json:"options"`
	// Complete is false when the options that the JVM ran with are not known.
	Complete bool `json:"complete"`
	// Changes ties each part of Add and Remove to the findings it answers.
	Changes []Change `json:"changes"`
	// Notes say what the plan needs, or cannot do. They are read before pasting.
	Notes []string `json:"notes"`
}

// A Change is one step of a plan.
type Change struct {
	Add    []string `json:"add"`
	Remove []string `json:"remove"`
	// Rules are the ids of the findings that it answers.
	Rules []string `json:"rules"`
}
