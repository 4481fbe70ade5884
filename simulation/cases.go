package simulation

import (
	"iter"
	"math"

	"github.com/snakes/snakes/internal/markov"
)

// Both fast paths turn chances into equally likely cases, such as the 36 ways in which two dice fall.

// maxCases is what one random byte can pick from.
const maxCases = 256

// casesOf returns how many of so many cases make up a chance, if that is a whole number.
func casesOf(chance float64, cases int) (count int, isWhole bool) {
	const rounding = 1e-13 // of a sum of chances
	share := float64(chance * float64(cases))
	whole := math.Round(share)
	return int(whole), math.Abs(share-whole) <= rounding*whole
}

// fewestCases returns the least multiple of step that makes up each of the chances, if one is small enough.
func fewestCases(chances []float64, step int) (cases int, fits bool) {
	for cases := step; cases <= maxCases; cases += step {
		if areWhole(chances, cases) {
			return cases, true
		}
	}
	return 0, false
}

func areWhole(chances []float64, cases int) bool {
	for _, chance := range chances {
		count, isWhole := casesOf(chance, cases)
		if !isWhole || count == 0 {
			return false
		}
	}
	return true
}

// rollsFrom yields the moves that each roll can lead to from a state, and the roll's chance.
func rollsFrom(table *markov.Table, state int32) iter.Seq2[row, float64] {
	return func(yield func(row, float64) bool) {
		end := rowOf(table, state).end()
		for roll := (row{first: table.First[state]}); roll.first < end; roll = (row{first: roll.end()}) {
			chance := 0.0
			for roll.end() < end && table.Moves[roll.end()].Roll == table.Moves[roll.first].Roll {
				chance += table.Moves[roll.end()].Chance
				roll.count++
			}
			if !yield(roll, chance) {
				return
			}
		}
	}
}
