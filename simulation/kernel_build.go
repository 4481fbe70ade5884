package simulation

import "github.com/snakes/snakes/internal/markov"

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
	stride
	cases int
}

// newFork shares out the fewest cases that make up the strides' chances, if few enough do.
func newFork(strides []stride, chances []float64) (_ fork, fits bool) {
	cases, fits := fewestCases(chances, 1)
	if !fits {
		return fork{}, false
	}
	branches := make([]branch, len(strides))
	for i := range branches {
		branches[i].stride = strides[i]
		branches[i].cases, _ = casesOf(chances[i], cases)
	}
	return fork{cases: cases, branches: branches}, true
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
	b := kernelBuilder{table: table, forks: make([]fork, firstState+table.Len())}
	for state := range table.Len() {
		if !table.States[state].Open() {
			continue
		}
		fits := b.addState(state)
		if !fits {
			return nil
		}
	}
	k := make(kernel, len(b.forks)*fanOut)
	for position := range int32(len(b.forks)) {
		b.fillRow(k[position*fanOut:][:fanOut], position)
	}
	return k
}

// addState reports whether the state's moves fit.
func (b *kernelBuilder) addState(state int32) (fits bool) {
	var strides []stride
	var chances []float64
	for roll, chance := range rollsFrom(b.table, state) {
		next, fits := b.afterRoll(b.table.Moves[roll.first:roll.end()], chance)
		if !fits {
			return false
		}
		strides = append(strides, next)
		chances = append(chances, chance)
	}
	b.forks[firstState+state], fits = newFork(strides, chances)
	return fits
}

// afterRoll returns where a roll leads, which is a further fork if it has several moves.
func (b *kernelBuilder) afterRoll(moves []markov.Move, chanceOfRoll float64) (_ stride, fits bool) {
	if len(moves) == 1 {
		return strideOf(b.table, &moves[0]), true
	}
	if len(b.forks) == maxKernelForks {
		return stride{}, false
	}
	strides := make([]stride, len(moves))
	chances := make([]float64, len(moves))
	for i := range moves {
		strides[i] = strideOf(b.table, &moves[i])
		chances[i] = moves[i].Chance / chanceOfRoll
	}
	pick, fits := newFork(strides, chances)
	b.forks = append(b.forks, pick)
	return stride{position: int32(len(b.forks) - 1)}, fits
}

// fillRow writes a position's entries. Where a run has ended, they count it and begin the next.
func (b *kernelBuilder) fillRow(entries []packedLane, position int32) {
	from := position
	var runsEnded packedLane
	if position < firstState {
		from = firstState + b.table.Start
		runsEnded = 1
	}
	b.fill(entries, stride{position: from}, 0)
	for i := range entries {
		entries[i] += runsEnded - packLane(0, position)
	}
}

// fill shares entries among the branches of a fork, and so on for as long as they
// divide. Those left over stop at the fork.
func (b *kernelBuilder) fill(entries []packedLane, soFar stride, depth int) {
	f := &b.forks[soFar.position]
	divides := 0 < f.cases && f.cases <= len(entries)
	if divides && depth < maxEntryMoves {
		each := len(entries) / f.cases
		for _, branch := range f.branches {
			further := stride{position: branch.position, rounds: soFar.rounds + branch.rounds}
			b.fill(entries[:each*branch.cases], further, depth+1)
			entries = entries[each*branch.cases:]
		}
	}
	for i := range entries {
		entries[i] = packLane(int64(soFar.rounds), soFar.position)
	}
}
