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

// wholeGames is what the workers share to play games turn by turn: where tokens meet, or where
// they do not all begin on the start. Moves come from the table, and the engine's field does the rest.
type wholeGames struct {
	table     *markov.Table
	slots     []slot[turn]
	fresh     []row // by position
	opening   field.Field
	firstUp   int32 // the state of the player to roll in the opening
	maxRounds int
}

// A turn is a move, and the row for an extra turn after it.
type turn struct {
	field.Move
	again row
}

func turnOf(table *markov.Table, move *markov.Move) turn {
	return turn{Move: table.FieldMove(*move), again: rowOf(table, move.Next)}
}

func newWholeGames(table *markov.Table, tokens []markov.Token, maxRounds int) *wholeGames {
	w := &wholeGames{table: table, fresh: make([]row, len(table.Fresh)), maxRounds: maxRounds}
	w.slots = newSlots(table, func(move *markov.Move) turn { return turnOf(table, move) })
	for position, state := range table.Fresh {
		if state != markov.Missing {
			w.fresh[position] = rowOf(table, state)
		}
	}
	w.setOpening(tokens)
	return w
}

func (w *wholeGames) setOpening(tokens []markov.Token) {
	opening := &w.opening
	opening.Rules = w.table.Field
	opening.PlayOn = false // the figures end at the first win
	opening.Reset(len(tokens))
	for seat, token := range slices.Backward(tokens) { // so that the first seat that is due gets the dice
		if token.State == markov.Missing {
			opening.Tokens[seat] = field.Out
			continue
		}
		opening.Tokens[seat] = w.table.OnField(token.State, opening.Round+token.Wait)
		if token.Wait == 0 {
			opening.Seat = seat
			w.firstUp = token.State
		}
	}
	opening.Judge()
}

// newPlayer returns a player that hands every move to the field.
func (w *wholeGames) newPlayer() batchPlayer { return newFieldGame(w).playBatch }

// checkLength refuses a crowd whose tokens send each other back so often that one
// trial game passes a budget of a second or two.
func (w *wholeGames) checkLength(ctx context.Context, options Options) error {
	const (
		budget      = 2_000_000_000
		stepsInTurn = 25 // and one for each token to look at
	)
	allowed := budget / (options.Players * (stepsInTurn + options.Players))
	if w.maxRounds <= allowed {
		return nil
	}
	shorter := *w
	shorter.maxRounds = allowed
	trial := batch{games: make([]outcome, 1)}
	wasPlayed := shorter.newPlayer()(ctx, newGenerator(options.Seed, 0), &trial)
	if wasPlayed && trial.games[0].round() > int64(allowed) {
		return fmt.Errorf("%w: under capture, a game of %s goes on beyond the budget of %s steps, or %s; "+
			"use fewer players, or cut games off by then (--max-rounds)",
			snakes.ErrLimit, words.Count(options.Players, "player"), words.Number(budget), words.Count(allowed, "round"))
	}
	return nil
}
