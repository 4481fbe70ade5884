package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"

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
	silentMeter := func(_ string, steps int64) *markov.Meter { return markov.NewMeter(ctx, steps, nil) }
	chances, err := m.winChances(silentMeter)
	err = cmp.Or(ctx.Err(), m.explain(err))
	if err != nil {
		return nil, err
	}
	return chances, nil
}

func (m *moment) winChances(meter meterMaker) ([]float64, error) {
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
