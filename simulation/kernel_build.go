package simulation

import (
	"math"

	"github.com/snakes/snakes/internal/markov"
)

const (
	maxKernelForks = 1 << 15 // 64 MB of entries
	maxEntryMoves  = 8
)

// A fork is one choice among equally likely cases: a state's roll, or the pick that
// follows a roll onto a portal. Forks are numbered by position, with the picks last.
type fork struct {
	cases    int // 0 where a run ends
	branches []branch
}

type branch struct {
	cases  int
	next   int32
	rounds int16
}

type kernelBuilder struct {
	table *markov.Table
	forks []fork
}

// newKernel returns nil for a table that does not fit: one that is large, or has
// a choice among more than 256 cases.
func newKernel(table *markov.Table) kernel {
	if ends+table.Len() > maxKernelForks {
		return nil
	}
	b := kernelBuilder{table, make([]fork, ends+table.Len())}
	for state := range table.Len() {
		if table.States[state].Open() && !b.addState(state) {
			return nil
		}
	}
	k := make(kernel, len(b.forks)*fanOut)
	for from := range int32(len(b.forks)) {
		row, begin, count := k[from*fanOut:][:fanOut], from, gauge(0)
		if from < ends {
			begin, count = ends+table.Start, 1
		}
		b.fill(row, begin, 0, 0)
		for i := range row {
			row[i] += count - newGauge(0, from)
		}
	}
	return k
}

// addState reports whether the state's moves fit.
func (b *kernelBuilder) addState(state int32) bool {
	var roll fork
	var chances []float64
	for moves := b.table.From(state); len(moves) > 0; {
		var pick fork
		for ; pick.cases < len(moves) && moves[pick.cases].Roll == moves[0].Roll; pick.cases++ {
			next, rounds := follow(b.table, &moves[pick.cases])
			pick.branches = append(pick.branches, branch{1, next, rounds})
		}
		if pick.cases > fanOut || len(chances) == fanOut || len(b.forks) == maxKernelForks {
			return false
		}
		next := pick.branches[0]
		if pick.cases > 1 {
			next, b.forks = branch{next: int32(len(b.forks))}, append(b.forks, pick)
		}
		roll.branches = append(roll.branches, next)
		chances, moves = append(chances, moves[0].Chance*float64(pick.cases)), moves[pick.cases:]
	}
	for roll.cases = len(chances); roll.cases <= fanOut; roll.cases++ {
		if shareOut(roll, chances) {
			b.forks[ends+state] = roll
			return true
		}
	}
	return false
}

// shareOut gives each branch its share of the fork's cases, and reports whether all are whole.
func shareOut(f fork, chances []float64) bool {
	for i, chance := range chances {
		share := float64(chance * float64(f.cases))
		whole := math.Round(share)
		if math.Abs(share-whole) > 1e-15*whole { // more than the rounding of a chance
			return false
		}
		f.branches[i].cases = int(whole)
	}
	return true
}

// fill shares entries among the branches of a fork, and so on for as long as they
// divide. Those left over stop at the fork.
func (b *kernelBuilder) fill(entries []gauge, at int32, rounds int16, depth int) {
	f := &b.forks[at]
	if 0 < f.cases && f.cases <= len(entries) && depth < maxEntryMoves {
		each := len(entries) / f.cases
		for _, branch := range f.branches {
			b.fill(entries[:each*branch.cases], branch.next, rounds+branch.rounds, depth+1)
			entries = entries[each*branch.cases:]
		}
	}
	for i := range entries {
		entries[i] = newGauge(int64(rounds), at)
	}
}
