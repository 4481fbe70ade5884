package simulation

import (
	"context"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// wholeGames plays games turn by turn: where tokens meet, or where they do not all begin
// on the start. Moves come from the table, and the engine's field does the rest.
type wholeGames struct {
	opening    field.Field
	firstState int32 // of the player to roll
	maxRounds  int
	newMover   func() mover // each worker has its own
}

// A mover picks the moves of one game at a time.
type mover interface {
	// beginBatch takes the random numbers for the games that follow.
	beginBatch(random *generator)

	// beginGame takes a field as it opens, and the state of the player to roll.
	beginGame(f *field.Field, state int32)

	// play goes on for at most so many turns, and returns how many it played. It stops at
	// the end of the game, and ends no game after the last round.
	play(turns, lastRound int) int
}

func newWholeGames(table *markov.Table, tokens []markov.Token, maxRounds int, newMover func() mover) wholeGames {
	games := wholeGames{opening: field.Field{Rules: table.Field}, maxRounds: maxRounds, newMover: newMover}
	opening := &games.opening
	opening.PlayOn = false // the figures end at the first win
	opening.Reset(len(tokens))
	for seat, token := range slices.Backward(tokens) { // so that the first seat that is due gets the dice
		if token.State == markov.Missing {
			opening.Tokens[seat] = field.Out
			continue
		}
		opening.Tokens[seat] = table.OnField(token.State, opening.Round+token.Wait)
		if token.Wait == 0 {
			opening.Seat = seat
			games.firstState = token.State
		}
	}
	opening.Judge()
	return games
}

func (w wholeGames) newPlayer() batchPlayer {
	mover := w.newMover()
	f := w.opening.Clone()
	return func(ctx context.Context, random *generator, b *batch) bool {
		mover.beginBatch(random)
		for i := range b.games {
			w.reopen(&f)
			mover.beginGame(&f, w.firstState)
			game, turns := w.play(ctx, mover, &f)
			b.games[i] = game
			if game.isWon() {
				b.countWon(turns)
			}
		}
		return ctx.Err() == nil
	}
}

// reopen sets up the next game in the memory of the last.
func (w *wholeGames) reopen(f *field.Field) {
	copy(f.Tokens, w.opening.Tokens)
	f.Ranking = f.Ranking[:0]
	f.Seat = w.opening.Seat
	f.Round = w.opening.Round
	f.End = w.opening.End
}

// play returns how a game ends, and the turns that it took.
func (w *wholeGames) play(ctx context.Context, mover mover, f *field.Field) (outcome, int64) {
	const stint = 1 << 14 // turns between looks at the context
	var turns int64
	stalled := 0 // turns since a round last ended
	for f.End == field.NotOver {
		isTooLong := stalled > maxTurnsInRound || f.Round > w.maxRounds
		isCancelled := turns > 0 && ctx.Err() != nil
		if isTooLong || isCancelled {
			return newOutcome(cutOff, int64(min(f.Round, w.maxRounds+1)), 0), turns
		}
		round := f.Round
		played := mover.play(stint, w.maxRounds)
		turns += int64(played)
		stalled += played
		if f.Round > round {
			stalled = 0
		}
	}
	if f.End != field.Won {
		return newOutcome(stalemate, int64(f.Round), 0), turns
	}
	return newOutcome(won, int64(f.Round), f.Ranking[0]), turns
}

// checkLength refuses a crowd whose tokens send each other back so often that one
// trial game passes a budget of a second or two.
func (w wholeGames) checkLength(ctx context.Context, options Options) error {
	const (
		budget      = 2_000_000_000
		stepsInTurn = 25 // and one for each token to look at
	)
	allowed := budget / (options.Players * (stepsInTurn + options.Players))
	if w.maxRounds <= allowed {
		return nil
	}
	w.maxRounds = allowed
	trial := batch{games: make([]outcome, 1)}
	wasPlayed := w.newPlayer()(ctx, newGenerator(options.Seed, 0), &trial)
	if wasPlayed && trial.games[0].round() > int64(allowed) {
		return fmt.Errorf("%w: under capture, a game of %s goes on beyond the budget of %s steps, or %s; "+
			"use fewer players, or cut games off by then (--max-rounds)",
			snakes.ErrLimit, words.Count(options.Players, "player"), words.Number(budget), words.Count(allowed, "round"))
	}
	return nil
}
