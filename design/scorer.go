package design

import (
	"math"

	"github.com/snakes/snakes/internal/markov"
)

// A scorer foretells the mean turns once a jump is added to a solved board.
//
// A jump from a to b sends to b just the moves that landed on a. That changes the
// table by a matrix of rank one, so the formula of Sherman and Morrison gives the new
// mean for every b from one solve for a. It is exact unless three_sixes or chain is
// in force, or the jump changes who is stuck; either way a score only proposes.
type scorer struct {
	*markov.Solution
	mayStick bool
	landings [][]landing // by cell

	from            int32
	hits, hitTotals []float64 // by state: the mean landings on from, and their total along the way
}

type landing struct {
	state  int32
	chance float64
}

func newScorer(solution *markov.Solution, size int, starts []int) *scorer {
	c := &scorer{
		Solution:  solution,
		mayStick:  solution.MayStick(),
		landings:  make([][]landing, size+1),
		hits:      make([]float64, solution.Len()),
		hitTotals: make([]float64, solution.Len()),
	}
	for _, cell := range starts {
		c.landings[cell] = make([]landing, 0, 6)
	}
	for i := range solution.States {
		for _, move := range solution.From(int32(i)) {
			if c.landings[move.Landed] != nil {
				c.landings[move.Landed] = append(c.landings[move.Landed], landing{state: int32(i), chance: move.Chance})
			}
		}
	}
	return c
}

// startAt prepares to score the jumps from a cell, which a share of its landings take. It reports whether it can.
func (c *scorer) startAt(cell int, share float64) bool {
	c.from = c.Fresh[cell]
	if c.from < 0 || len(c.landings[cell]) == 0 {
		return false
	}
	clear(c.hits)
	for _, l := range c.landings[cell] {
		c.hits[l.state] += float64(share * l.chance)
	}
	c.Total(c.hits)
	if c.mayStick {
		copy(c.hitTotals, c.hits)
		c.Total(c.hitTotals)
	}
	return true
}

// score returns the mean turns with a jump to a cell, or NaN if it cannot tell.
func (c *scorer) score(cell int) float64 {
	if cell < 1 || cell >= len(c.Fresh) || c.Fresh[cell] < 0 {
		return math.NaN()
	}
	a, b, start := c.from, c.Fresh[cell], c.Start
	echo := 1 / (1 - (c.hits[b] - c.hits[a])) // a token may take the jump again and again
	gain := (c.Finish[b] - c.Finish[a]) * echo
	// The conversions keep every platform from fusing a product with its sum.
	turns := func(s int32) float64 { return c.Turns[s] + float64(gain*c.hitTotals[s]) }
	newTurns := turns(start) + float64(c.hits[start]*(turns(b)-turns(a))*echo)
	newFinish := c.Finish[start] + float64(gain*c.hits[start])
	return newTurns / newFinish
}
