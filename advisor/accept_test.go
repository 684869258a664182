package advisor

import "testing"

func TestSuppressionOfAMethodCoversItsLambdas(t *testing.T) {
	for method, want := range map[string]bool{
		"total": true, "lambda$total$0": true, "total$lambda$2": true, "$anonfun$total$1": true,
		"subtotal": false, "lambda$totals$0": false,
	} {
		if got := inMethod("total", method); got != want {
			t.Errorf("%s: got %v", method, got)
		}
	}
}
