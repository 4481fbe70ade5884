package dice

import (
	"math/big"
	"slices"
)

// countWays returns the number of ways in which several fair dice make each roll,
// from the lowest up. Whole numbers keep even the rarest roll of 100 dice exact.
func countWays(count, faces int, keep Keep) []big.Int {
	if keep == Sum {
		return waysToSum(count, faces)
	}
	// The highest face is k in the k^count ways to stay within k, less those within k-1.
	ways := make([]big.Int, faces)
	below := new(big.Int)
	for i := range ways {
		within := new(big.Int).Exp(big.NewInt(int64(i+1)), big.NewInt(int64(count)), nil)
		ways[i].Sub(within, below)
		below = within
	}
	if keep == Lowest {
		slices.Reverse(ways)
	}
	return ways
}

// waysToSum adds one die at a time: a total comes from any of the last few totals before it.
func waysToSum(count, faces int) []big.Int {
	ways := make([]big.Int, count*(faces-1)+1)
	ways[0].SetInt64(1)
	for die := range count {
		totals := ways[:(die+1)*(faces-1)+1]
		for i := 1; i < len(totals); i++ {
			totals[i].Add(&totals[i], &totals[i-1])
		}
		for i := len(totals) - 1; i >= faces; i-- {
			totals[i].Sub(&totals[i], &totals[i-faces])
		}
	}
	return ways
}

// shares turns counts into chances.
func shares(ways []big.Int) []float64 {
	total := new(big.Int)
	for i := range ways {
		total.Add(total, &ways[i])
	}
	all, _ := total.Float64()
	chances := make([]float64, len(ways))
	for i := range ways {
		some, _ := ways[i].Float64()
		chances[i] = some / all
	}
	return chances
}
