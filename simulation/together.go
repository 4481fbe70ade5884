package simulation

import (
	"context"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// together plays games in which tokens meet. The table knows nothing of that, so
// it drives the engine's Game.
func together(rules *snakes.Rules, options Options) func() player {
	return func() player {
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

func playToFirstWin(ctx context.Context, game *snakes.Game, maxRounds int) outcome {
	const turnsBetweenChecks = 1 << 14
	for _ = game.Start(); ; {
		switch turn, _ := game.PlayTurn(); {
		case turn.Round > maxRounds, turn.Number%turnsBetweenChecks == 0 && ctx.Err() != nil:
			return newOutcome(cutOff, int64(maxRounds), 0)
		case turn.Place == 1:
			return newOutcome(won, int64(turn.Round), turn.Seat)
		case game.State() == snakes.Stalemate:
			return newOutcome(stalemate, int64(turn.Round), 0)
		}
	}
}
