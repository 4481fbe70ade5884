package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// WinChances returns each seat's exact chance to win from the present moment of a
// game. It counts whose turn it is, runs of sixes and turns to miss. What the
// chances lack of 1 is the chance of a stalemate.
//
// It fails with [ErrOutOfReach] past its budget; where tokens can capture each other, that
// error matches [ErrCapture] too. To call it from another goroutine, pass it a
// [snakes.Game.Clone]. To call it after every turn, use a [Tracker].
func WinChances(ctx context.Context, game *snakes.Game) ([]float64, error) {
	m, err := momentOf(game)
	if err != nil {
		return nil, err
	}
	ctx = orBackground(ctx)
	chances, err := m.winChances(func(_ string, steps int64) *markov.Meter { return markov.NewMeter(ctx, steps, nil) })
	if err = cmp.Or(ctx.Err(), m.explain(err)); err != nil {
		return nil, err
	}
	return chances, nil
}

func (m *moment) winChances(meter meters) ([]float64, error) {
	playsAlone := m.settled == nil && len(m.tokens) == 1
	if !playsAlone {
		result, err := m.playOut(meter)
		return result.bySeat, err
	}
	// With nobody to race, the rounds need not be followed, however many they are.
	solution, err := markov.Solve(m.table, meter("solving", roundsBudget))
	if err != nil {
		return nil, err
	}
	chances := make([]float64, m.allSeats)
	chances[m.seats[0]] = min(solution.Finish[m.tokens[0].State], 1)
	return chances, nil
}

func (m *moment) explain(err error) error {
	switch {
	case !errors.Is(err, markov.ErrBudget) && !errors.Is(err, markov.ErrRange):
		return err
	case m.interact:
		return fmt.Errorf("the chances are %w: %w", ErrOutOfReach, ErrCapture)
	}
	return fmt.Errorf("the chances are %w: %w", ErrOutOfReach, err)
}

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
	same := sameTable(t.table, m.table) && t.players == len(tokens)
	owing := mostOwed(tokens) > 0
	switch {
	case same && t.err == nil:
		_, same = t.chain.find(tokens)
	case t.owing && !owing: // it may have failed only for the turns that a ruling cost
		same = false
	}
	if !same {
		ctx = orBackground(ctx)
		t.owing = owing
		t.table, t.players, t.err = m.table, len(tokens), m.explain(t.solve(m.table, tokens, markov.NewMeter(ctx, jointBudget, nil)))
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
	for i, chance := range t.chances[int(state)*len(tokens):][:len(tokens)] {
		chances[m.seats[(roller+i)%len(tokens)]] = chance
	}
	return chances, nil
}

// sameTable holds for a game that was saved and read again, too.
func sameTable(a, b *markov.Table) bool {
	return a != nil && (&a.States[0] == &b.States[0] ||
		a.Field == b.Field && slices.Equal(a.States, b.States) && slices.Equal(a.First, b.First) && slices.Equal(a.Moves, b.Moves))
}

// solve sweeps over the states, nearest the end first, until the chances stop growing.
func (t *Tracker) solve(table *markov.Table, now []entry, meter *markov.Meter) (err error) {
	n := len(now)
	if t.chain, err = newJoint(table, meter, slices.Repeat([]entry{{state: table.Start}}, n), now); err != nil {
		return err
	}
	t.chances = make([]float64, int(t.chain.Len())*n)
	t.chances[jointWon*n+n-1] = 1 // the dice have passed, so the winner is the last
	sums := make([]float64, n)
	for grown := 1.0; grown > negligible/100; {
		grown = 0
		for state := t.chain.Len() - 1; state > jointStalemate; state-- {
			clear(sums)
			for _, move := range t.chain.From(state) {
				next, shift := t.chances[int(move.Next)*n:][:n], int(move.Rounds)
				for i, chance := range next[:n-shift] {
					sums[i+shift] += float64(move.Chance * chance)
				}
				sums[0] += float64(move.Chance * next[n-1] * float64(shift))
			}
			for i, sum := range sums {
				grown, t.chances[int(state)*n+i] = max(grown, sum-t.chances[int(state)*n+i]), sum
			}
		}
		if err := meter.Spend(2*len(t.chain.Moves), 0); err != nil {
			return err
		}
	}
	t.chain.Table = markov.Table{} // only the numbers of the states are still needed
	return nil
}
