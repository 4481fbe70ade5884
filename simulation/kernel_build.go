package simulation

import (
	"math"

	"github.com/snakes/snakes/internal/markov"
)

const (
	maxKernelForks = 1 << 15 // 64 MB of entries
	maxEntryMoves  = 8
)

// A fork is one choice among equally likely cases: a state's roll, or the answer and
// the pick that follow it. Forks are numbered by position, with the picks last.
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
	if firstState+table.Len() > maxKernelForks {
		return nil
	}
	b := kernelBuilder{table, make([]fork, firstState+table.Len())}
	for state := range table.Len() {
		if table.States[state].Open() && !b.addState(state) {
			return nil
		}
	}
	k := make(kernel, len(b.forks)*fanOut)
	for from := range int32(len(b.forks)) {
		row, begin, count := k[from*fanOut:][:fanOut], from, packedLane(0)
		if from < firstState {
			begin, count = firstState+table.Start, 1
		}
		b.fill(row, begin, 0, 0)
		for i := range row {
			row[i] += count - packLane(0, from)
		}
	}
	return k
}

// addState reports whether the state's moves fit.
func (b *kernelBuilder) addState(state int32) bool {
	var roll fork
	var chances []float64
	for moves := b.table.From(state); len(moves) > 0; {
		count := 1
		for count < len(moves) && moves[count].Roll == moves[0].Roll {
			count++
		}
		next, chance, fits := b.afterRoll(moves[:count])
		if !fits || len(chances) == fanOut {
			return false
		}
		roll.branches, chances, moves = append(roll.branches, next), append(chances, chance), moves[count:]
	}
	fits := roll.divide(chances, 1)
	b.forks[firstState+state] = roll
	return fits
}

// afterRoll returns where a roll leads, which is a further fork if it has several
// moves, and the roll's chance.
func (b *kernelBuilder) afterRoll(moves []markov.Move) (_ branch, chance float64, fits bool) {
	if len(moves) > fanOut || len(b.forks) == maxKernelForks {
		return branch{}, 0, false
	}
	var pick fork
	var chances []float64
	for i := range moves {
		next, rounds := follow(b.table, &moves[i])
		pick.branches, chances = append(pick.branches, branch{1, next, rounds}), append(chances, moves[i].Chance)
		chance += moves[i].Chance
	}
	if len(moves) == 1 {
		return pick.branches[0], chance, true
	}
	fits = pick.divide(chances, chance)
	b.forks = append(b.forks, pick)
	return branch{next: int32(len(b.forks) - 1)}, chance, fits
}

// divide finds the fewest equally likely cases that make up the branches' chances, if few enough do.
func (f *fork) divide(chances []float64, total float64) bool {
	for f.cases = len(chances); f.cases <= fanOut; f.cases++ {
		if f.shareOut(chances, total) {
			return true
		}
	}
	return false
}

// shareOut gives each branch its share of the fork's cases, and reports whether all are whole.
func (f *fork) shareOut(chances []float64, total float64) bool {
	for i, chance := range chances {
		share := float64(chance / total * float64(f.cases))
		whole := math.Round(share)
		if off := math.Abs(share - whole); off > 1e-13*whole || math.IsNaN(off) { // more than the rounding of a sum of chances
			return false
		}
		f.branches[i].cases = int(whole)
	}
	return true
}

// fill shares entries among the branches of a fork, and so on for as long as they
// divide. Those left over stop at the fork.
func (b *kernelBuilder) fill(entries []packedLane, at int32, rounds int16, depth int) {
	f := &b.forks[at]
	if 0 < f.cases && f.cases <= len(entries) && depth < maxEntryMoves {
		each := len(entries) / f.cases
		for _, branch := range f.branches {
			b.fill(entries[:each*branch.cases], branch.next, rounds+branch.rounds, depth+1)
			entries = entries[each*branch.cases:]
		}
	}
	for i := range entries {
		entries[i] = packLane(int64(rounds), at)
	}
}
