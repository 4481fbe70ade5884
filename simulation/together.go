package simulation

import (
	"context"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// together plays games in which tokens meet. The table knows nothing of that, so
// it drives the engine's Game.
func together(rules *snakes.Rules, options Options) func() batchPlayer {
	return func() batchPlayer {
		// The rules and the names are good, so neither this nor a turn below can fail.
		game, _ := snakes.NewGame(rules, words.PlayerNames(options.Players), snakes.WithoutHistory())
		return func(ctx context.Context, random *generator, games []outcome) bool {
			for i := range games {
				game.Reset(random.word())
				games[i] = playToFirstWin(ctx, game, options.MaxRounds)
			}
			return ctx.Err() == nil
		}
	}
}

// checkLength refuses a crowd whose tokens send each other back so often that one
// trial game passes a budget of a second or two.
func checkLength(ctx context.Context, rules *snakes.Rules, options Options) error {
	const budget, stepsInTurn = 2_000_000_000, 25 // and one for each token to look at
	allowed := budget / (options.Players * (stepsInTurn + options.Players))
	if options.MaxRounds <= allowed {
		return nil
	}
	options.MaxRounds = allowed
	trial := make([]outcome, 1)
	if together(rules, options)()(ctx, newGenerator(options.Seed, 0), trial) && trial[0].round() > int64(allowed) {
		return fmt.Errorf("%w: under capture, a game of %s goes on beyond the budget of 2 billion steps, or %s; "+
			"use fewer players, or cut games off by then (--max-rounds)", snakes.ErrLimit, words.Count(options.Players, "player"), words.Count(allowed, "round"))
	}
	return nil
}

func playToFirstWin(ctx context.Context, game *snakes.Game, maxRounds int) outcome {
	const turnsBetweenChecks = 1 << 14
	round, roundBegan := 0, 0
	for _ = game.Start(); ; {
		turn, _ := game.PlayTurn()
		if turn.Round > round {
			round, roundBegan = turn.Round, turn.Number
		}
		switch {
		case round > maxRounds, turn.Number-roundBegan > maxTurnsInRound, turn.Number%turnsBetweenChecks == 0 && ctx.Err() != nil:
			return newOutcome(cutOff, int64(min(round, maxRounds+1)), 0)
		case turn.Place == 1:
			return newOutcome(won, int64(turn.Round), turn.Seat)
		case turn.State == snakes.Stalemate:
			return newOutcome(stalemate, int64(turn.Round), 0)
		}
	}
}
