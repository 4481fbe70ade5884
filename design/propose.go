package design

import (
	"iter"
	"math"
	"slices"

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

	from         int32
	hits, second []float64 // by state: the mean landings on from, and their total along the way
}

type landing struct {
	state  int32
	chance float64
}

func newScorer(solution *markov.Solution, size int, starts []int) *scorer {
	c := &scorer{
		Solution: solution, mayStick: solution.MayStick(), landings: make([][]landing, size+1),
		hits: make([]float64, solution.Len()), second: make([]float64, solution.Len()),
	}
	for _, cell := range starts {
		c.landings[cell] = make([]landing, 0, 6)
	}
	for i := range solution.States {
		for _, move := range solution.From(int32(i)) {
			if c.landings[move.Landed] != nil {
				c.landings[move.Landed] = append(c.landings[move.Landed], landing{int32(i), move.Chance})
			}
		}
	}
	return c
}

// startAt prepares to score the jumps from a cell, which a share of its landings take. It reports whether it can.
func (c *scorer) startAt(cell int, share float64) bool {
	if c.from = c.Fresh[cell]; c.from < 0 || len(c.landings[cell]) == 0 {
		return false
	}
	clear(c.hits)
	for _, l := range c.landings[cell] {
		c.hits[l.state] += float64(share * l.chance)
	}
	if c.Total(c.hits); c.mayStick {
		copy(c.second, c.hits)
		c.Total(c.second)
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
	turns := func(s int32) float64 { return c.Turns[s] + float64(gain*c.second[s]) }
	return (turns(start) + float64(c.hits[start]*(turns(b)-turns(a))*echo)) / (c.Finish[start] + float64(gain*c.hits[start]))
}

// propose returns the few replacements for a jump that should bring the lone player's
// mean nearest to want, the best first.
func (s *search) propose(others []jump, old jump, want float64) (best []jump) {
	const keep = 3
	rules, err := s.rules(others)
	if err != nil {
		return nil
	}
	solution, err := markov.Solve(markov.Unseal(rules.Table()), markov.NewMeter(s.ctx, markov.SolveBudget, nil))
	if err != nil {
		return nil
	}
	starts := s.starts(others, solution.Cost())
	scorer := newScorer(solution, s.order.Size, starts)
	var misses []float64
	for _, from := range starts {
		if !scorer.startAt(from, s.chanceOfTaking(old)) {
			continue
		}
		for to := range s.ends(from, old.isSnake()) {
			j, miss := jump{from, to}, math.Abs(scorer.score(to)-want)
			if math.IsNaN(miss) || len(best) == keep && miss >= misses[keep-1] || j == old || j.isSnake() != old.isSnake() ||
				!s.looks.fits(j, others) || !s.looks.spread(append(slices.Clip(others), j)) || !s.leavesRoom(append(slices.Clip(others), j)) {
				continue
			}
			i, _ := slices.BinarySearch(misses, miss)
			best, misses = slices.Insert(best, i, j), slices.Insert(misses, i, miss)
			best, misses = best[:min(len(best), keep)], misses[:min(len(misses), keep)]
		}
	}
	return best
}

// On boards larger than this, a sample of the jumps is scored.
const allJumpsUpTo = 150

func (s *search) starts(others []jump, cost int) (cells []int) {
	if s.order.Size <= allJumpsUpTo {
		for cell := s.looks.first; cell < s.order.Size; cell++ {
			cells = append(cells, cell)
		}
	} else {
		for range min(allJumpsUpTo, 4+1_000_000/cost) {
			cells = append(cells, 1+s.random.IntN(s.order.Size-1))
		}
	}
	return slices.DeleteFunc(cells, func(cell int) bool {
		return slices.ContainsFunc(others, func(j jump) bool { return j.from == cell })
	})
}

func (s *search) ends(from int, down bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		low, high := from+1, s.order.Size
		if down {
			low, high = 1, from-1
		}
		rise := s.looks.rise()
		if !s.looks.roomy {
			rise = 1 + s.random.IntN(s.looks.rows)
		}
		for to := low; to <= min(high, low+allJumpsUpTo); to++ {
			end := to
			if high-low > allJumpsUpTo {
				end = s.drawEnd(from, down, rise)
			}
			if !yield(end) {
				return
			}
		}
	}
}
