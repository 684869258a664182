package report

// A Run is the figures of one JVM process, and the options to give it next.
type Run struct {
	Files     []string `json:"files"`
	Collector *string  `json:"collector"`
	JDK       *int     `json:"jdk"`
	// DurationMS is the stretch of time that the figures cover.
	DurationMS *float64 `json:"duration_ms"`
	// LowerBounds is set when records were lost, so that counts may be too low.
	LowerBounds bool `json:"lower_bounds"`

	Pauses     Pauses     `json:"pauses"`
	Safepoints Safepoints `json:"safepoints"`
	Heap       Heap       `json:"heap"`

	FullGCs                *int `json:"full_gcs"`
	ConcurrentModeFailures *int `json:"concurrent_mode_failures"`
	EvacuationFailures     *int `json:"evacuation_failures"`
	PromotionFailures      *int `json:"promotion_failures"`
	AllocationStalls       *int `json:"allocation_stalls"`

	Plan Plan `json:"plan"`
}

// Pauses sums up the stop-the-world GC pauses.
type Pauses struct {
	Count   *int     `json:"count"`
	TotalMS *float64 `json:"total_ms"`
	MaxMS   *float64 `json:"max_ms"`
	P50MS   *float64 `json:"p50_ms"`
	P99MS   *float64 `json:"p99_ms"`
	// Share is the part of the run spent paused, from 0 to 1.
	Share *float64 `json:"share"`
}

// Safepoints sums up all stops of the JVM, for GC or not.
type Safepoints struct {
	Count      *int     `json:"count"`
	TotalMS    *float64 `json:"total_ms"`
	MaxReachMS *float64 `json:"max_reach_ms"`
}

// Heap is the size of the heap and the demand on it.
type Heap struct {
	MaxBytes                 *int64 `json:"max_bytes"`
	LiveBytes                *int64 `json:"live_bytes"`
	AllocationBytesPerSecond *int64 `json:"allocation_bytes_per_second"`
	PromotionBytesPerSecond  *int64 `json:"promotion_bytes_per_second"`
}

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
