package analysis

import (
	"context"
	"slices"
	"sync"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// A Tracker gives the chances throughout a game. Where tokens interact, it solves every
// position once and then looks them up, until someone joins or leaves, or the host brings about
// what no roll could. The zero value is ready, and goroutines may share it.
type Tracker struct {
	mutex   sync.Mutex
	table   *markov.Table // which it has solved
	players int
	owing   bool // someone had turns to miss when it tried
	chain   *joint
	chances []float64 // by state and then by seat, from the roller on
	err     error
}

// WinChances is like the function of that name.
func (t *Tracker) WinChances(ctx context.Context, game *snakes.Game) ([]float64, error) {
	m, err := momentOf(game)
	if err != nil || !m.interact {
		return WinChances(ctx, game)
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	tokens, roller := m.fromRoller()
	if !t.hasTried(m.table, tokens) {
		ctx = orBackground(ctx)
		t.table = m.table
		t.players = len(tokens)
		t.owing = mostOwed(tokens) > 0
		t.err = m.explain(t.solve(tokens, markov.NewMeter(ctx, jointBudget, nil)))
		if ctx.Err() != nil {
			t.table = nil
			return nil, ctx.Err()
		}
	}
	if t.err != nil {
		return nil, t.err
	}
	state, _ := t.chain.find(tokens)
	chances := make([]float64, m.allSeats)
	for i, chance := range t.chancesIn(state) {
		seat := m.seats[(roller+i)%t.players]
		chances[seat] = chance
	}
	return chances, nil
}

// hasTried reports whether the last solving, or its failure, holds for these tokens too.
func (t *Tracker) hasTried(table *markov.Table, tokens []entry) bool {
	if !sameTable(t.table, table) || t.players != len(tokens) {
		return false
	}
	if t.err == nil {
		_, found := t.chain.find(tokens)
		return found
	}
	// It may have failed only for the turns that a ruling cost.
	isEasierNow := t.owing && mostOwed(tokens) == 0
	return !isEasierNow
}

// chancesIn returns each seat's, from the roller on.
func (t *Tracker) chancesIn(state int32) []float64 {
	first := int(state) * t.players
	return t.chances[first : first+t.players]
}

// sameTable holds for a game that was saved and read again, too.
func sameTable(a, b *markov.Table) bool {
	if a == nil {
		return false
	}
	sharesMemory := &a.States[0] == &b.States[0]
	if sharesMemory {
		return true
	}
	hasSameStates := a.Field == b.Field && slices.Equal(a.States, b.States)
	return hasSameStates && slices.Equal(a.First, b.First) && slices.Equal(a.Moves, b.Moves)
}

// solve sweeps over the states, nearest the end first, until the chances stop growing.
func (t *Tracker) solve(now []entry, meter *markov.Meter) (err error) {
	const settled = negligible / 100
	const stepsForAMove = 2
	start := slices.Repeat([]entry{{state: t.table.Start}}, t.players)
	t.chain, err = newJoint(t.table, meter, start, now)
	if err != nil {
		return err
	}
	t.chances = make([]float64, int(t.chain.Len())*t.players)
	t.chancesIn(jointWon)[t.players-1] = 1 // the dice have passed, so the winner is the last
	for grown := 1.0; grown > settled; {
		grown = t.sweep()
		if err := meter.Spend(stepsForAMove*len(t.chain.Moves), 0); err != nil {
			return err
		}
	}
	t.chain.Table = markov.Table{} // only the numbers of the states are still needed
	return nil
}

// sweep works out each state's chances from those of the states that it leads to. It returns the most that one grew.
func (t *Tracker) sweep() (grown float64) {
	sums := make([]float64, t.players)
	last := t.players - 1
	for state := t.chain.Len() - 1; state >= jointFirstOpen; state-- {
		clear(sums)
		for _, move := range t.chain.From(state) {
			next := t.chancesIn(move.Next)
			shift := int(move.Rounds) // 1 if the dice pass, which makes the roller the last
			for i, chance := range next[:len(next)-shift] {
				sums[i+shift] += float64(move.Chance * chance)
			}
			sums[0] += float64(move.Chance * next[last] * float64(shift))
		}
		chances := t.chancesIn(state)
		for i, sum := range sums {
			grown = max(grown, sum-chances[i])
			chances[i] = sum
		}
	}
	return grown
}
