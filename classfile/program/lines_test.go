package program

import "testing"

// The source maps are synthetic: the fixtures' compiler writes only the first form.
func TestInlinedLinesLeadToTheCall(t *testing.T) {
	const head = "SMAP\nA.kt\nKotlin\n*S Kotlin\n*F\n+ 1 A.kt\nA\n*L\n1#1,49:1\n700#2,4:50\n*S KotlinDebug\n*F\n+ 1 A.kt\nA\n*L\n7#1:50\n"
	for _, entry := range []string{"9#1:51,3\n*E\n", "9#1,3:51\n*E\n"} {
		for line, want := range map[int]int{9: 0, 50: 7, 51: 9, 53: 9, 54: 0} {
			if got, ok := inlinedAt(head+entry, line); got != want || ok != (want != 0) {
				t.Errorf("%q: line %d is inlined at %d, %t", entry, line, got, ok)
			}
		}
	}
}
