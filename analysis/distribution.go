package analysis

import "slices"

// A Distribution holds the chance of finishing in each round, from round 0 until
// less than 1e-12 of the total is still to come.
type Distribution []float64

const (
	negligible = 1e-12
	tie        = 1e-11 // chances this close are equal but for rounding
)

// Total returns the sum of the chances.
func (d Distribution) Total() (sum float64) {
	for _, chance := range d {
		sum += chance
	}
	return sum
}

// Quantile returns the first round by which the given share of the games that
// are won have ended. A share of 0.5 gives the median.
func (d Distribution) Quantile(share float64) int {
	goal := share * d.Total() * (1 - tie)
	sum := 0.0
	for round, chance := range d {
		sum += chance
		if sum >= goal && chance > 0 {
			return round
		}
	}
	return max(len(d)-1, 0)
}

func (d Distribution) mode() int {
	peak := slices.Max(d)
	return slices.IndexFunc(d, func(chance float64) bool { return chance >= peak*(1-tie) })
}
