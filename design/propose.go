package design

import (
	"iter"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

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
			j := jump{from: from, to: to}
			miss := math.Abs(scorer.score(to) - want)
			isOutdone := len(best) == keep && miss >= misses[keep-1]
			if math.IsNaN(miss) || isOutdone || !s.mayReplace(old, j, others) {
				continue
			}
			rank, _ := slices.BinarySearch(misses, miss)
			kept := min(len(best)+1, keep)
			best = slices.Insert(best, rank, j)[:kept]
			misses = slices.Insert(misses, rank, miss)[:kept]
		}
	}
	return best
}

func (s *search) mayReplace(old, j jump, others []jump) bool {
	if j == old || j.isSnake() != old.isSnake() || !s.looks.fits(j, others) {
		return false
	}
	all := append(slices.Clip(others), j)
	return s.looks.spread(all) && s.leavesRoom(all)
}

// On boards larger than this, a sample of the jumps is scored.
const allJumpsUpTo = 150

// starts lists the cells from which to score jumps. Each takes one solve, of the given cost.
func (s *search) starts(others []jump, cost int) (cells []int) {
	if s.order.Size <= allJumpsUpTo {
		for cell := s.looks.first; cell < s.order.Size; cell++ {
			cells = append(cells, cell)
		}
	} else {
		const fewest, budget = 4, 1_000_000
		for range min(allJumpsUpTo, fewest+budget/cost) {
			cells = append(cells, 1+s.random.IntN(s.order.Size-1))
		}
	}
	return slices.DeleteFunc(cells, func(cell int) bool { return anyStartsOn(cell, others) })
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
