package analysis

import (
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
// It fails with [ErrCapture] or [ErrOutOfReach] where there is no exact answer to
// be had. To call it from another goroutine, pass it a [snakes.Game.Clone].
func WinChances(ctx context.Context, game *snakes.Game) ([]float64, error) {
	table, tokens := markov.Unseal(game.Rules().Table()), game.Tokens()
	winner, won := game.Winner()
	switch {
	case table == nil:
		return nil, snakes.ErrNotMade
	case won || game.State() == snakes.Stalemate || game.State() == snakes.Abandoned:
		chances := make([]float64, len(tokens))
		for seat, player := range game.Players() {
			if won && player.Name == winner.Name {
				chances[seat] = 1
			}
		}
		return chances, nil
	case game.Rules().Variant().TokensInteract():
		return nil, ErrCapture
	}
	ctx = orBackground(ctx)
	chances, err := raceFrom(table, tokens, markov.NewMeter(ctx, roundsBudget, nil))
	if errors.Is(err, markov.ErrBudget) || errors.Is(err, markov.ErrRange) {
		return nil, fmt.Errorf("the chances are %w: %w", ErrOutOfReach, err)
	}
	if err = ctx.Err(); err != nil {
		return nil, err
	}
	return chances, nil
}

func raceFrom(table *markov.Table, tokens []markov.Token, meter *markov.Meter) ([]float64, error) {
	const maxStatesFollowed = 5_000_000
	solution, err := markov.Solve(table, meter)
	if err != nil {
		return nil, err
	}
	soonest := solution.MeanTurns(table.Start)
	for _, token := range tokens {
		if token.State != markov.Missing && table.States[token.State].Open() {
			soonest = min(soonest, solution.MeanTurns(token.State))
		}
	}
	course, err := newCourse(solution, meter, soonest)
	if err != nil {
		return nil, err
	}
	runners := map[int32]*runner{}
	var entrants []entrant
	var seats []int // of the entrants
	for seat, token := range tokens {
		if token.State == markov.Missing {
			continue
		}
		if seats = append(seats, seat); runners[token.State] == nil {
			if len(runners) > maxStatesFollowed/len(table.States) {
				return nil, markov.ErrBudget
			}
			runners[token.State] = course.runner(token.State)
		}
		entrants = append(entrants, entrant{runners[token.State], token.Wait})
	}
	result, err := race(entrants, meter)
	chances := make([]float64, len(tokens))
	for i, chance := range result.bySeat {
		chances[seats[i]] = chance
	}
	return chances, err
}

// An entrant is a seat in a race. Seats in the same state share a runner.
type entrant struct {
	runner *runner
	wait   int // rounds before its first
}

type raceResult struct {
	bySeat        []float64
	byRound       Distribution
	rounds, turns float64 // each win's, times its chance
}

// race combines players who do not affect each other. A seat wins in a round if it
// finishes then, the seats before it have not finished after that round, and the
// seats behind it had not after the round before.
func race(seats []entrant, meter *markov.Meter) (raceResult, error) {
	result := raceResult{bySeat: make([]float64, len(seats)), byRound: Distribution{0}}
	behind := make([]share, len(seats)+1)
	behind[len(seats)] = share{chance: 1}
	won := 0.0
	for number := 1; ; number++ {
		for seat := len(seats) - 1; seat >= 0; seat-- {
			before, _ := seats[seat].runner.after(number - 1 - seats[seat].wait) // known since the last round
			behind[seat] = before.still.and(behind[seat+1])
		}
		ahead, wins, hope := share{chance: 1}, share{}, 0.0
		for seat, entrant := range seats {
			now, err := entrant.runner.after(number - entrant.wait)
			if err != nil {
				return raceResult{}, err
			}
			win := ahead.and(now.finish).and(behind[seat+1])
			result.bySeat[seat] += win.chance
			ahead, wins = ahead.and(now.still), wins.plus(win)
			if now.toCome > 0 {
				hope += now.toCome / now.still.chance
			}
		}
		result.byRound = append(result.byRound, wins.chance)
		result.rounds += float64(float64(number) * wins.chance)
		result.turns += wins.turns
		// A later win needs everyone to be still playing, and someone not to be stuck.
		if won += wins.chance; ahead.chance*min(hope, 1) <= negligible*won {
			return result, nil
		}
		if err := meter.Spend(8*len(seats), won); err != nil {
			return raceResult{}, err
		}
	}
}
