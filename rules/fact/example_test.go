package fact_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func ExampleOptional() {
	type parcel struct{ grams int }
	parcels := fact.NewObject[parcel]("Parcel", "A parcel.")
	fact.Optional(parcels, "grams", fact.Int, "Its weight.", "weigh it", func(p parcel) (int, bool) { return p.grams, p.grams > 0 })

	grams := parcels.Object.Field("grams")
	fmt.Println(grams.Get(parcel{grams: 250}))
	fmt.Println(grams.Get(parcel{}))
	// Output:
	// 250
	// Parcel.grams is unknown
}
