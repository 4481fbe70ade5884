package snakes

import "testing"

// Of 2^64 words, a quarter would give the multiples of three a double share of this range.
func TestBelowFavoursNoNumber(t *testing.T) {
	from, multiples := stream(1), 0
	for range 3000 {
		if from.below(3<<62)%3 == 0 {
			multiples++
		}
	}
	if multiples < 900 || multiples > 1100 {
		t.Errorf("%d of 3,000 numbers are multiples of three", multiples)
	}
}
