package simulation

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// A referee plays whole games turn by turn: where tokens meet, or where they do not all
// begin on the start. It draws each move from the table, and the engine's field does the rest.
type referee struct {
	slots     []slot[turn]
	fresh     []row // by position
	opening   field.Field
	firstRow  row // of the player to roll
	maxRounds int
}

// A row is a state's slots.
type row struct{ first, count int32 }

// A turn is a move, and the row for an extra turn after it.
type turn struct {
	field.Move
	again row
}

func newReferee(table *markov.Table, tokens []markov.Token, maxRounds int) *referee {
	rowOf := func(state int32) row { return row{table.First[state], table.First[state+1] - table.First[state]} }
	r := &referee{fresh: make([]row, len(table.Fresh)), opening: field.Field{Rules: table.Field}, maxRounds: maxRounds}
	r.slots = newSlots(table, func(move *markov.Move) turn { return turn{table.FieldMove(*move), rowOf(move.Next)} })
	for position, state := range table.Fresh {
		if state != markov.Missing {
			r.fresh[position] = rowOf(state)
		}
	}
	r.opening.PlayOn = false // the figures end at the first win
	r.opening.Reset(len(tokens))
	for seat, token := range slices.Backward(tokens) {
		if token.State == markov.Missing {
			r.opening.Tokens[seat] = field.Out
		} else if r.opening.Tokens[seat] = table.OnField(token.State, 1+token.Wait); token.Wait == 0 {
			r.opening.Seat, r.firstRow = seat, rowOf(token.State)
		}
	}
	r.opening.Judge()
	return r
}

func (r *referee) newPlayer() batchPlayer {
	var f field.Field
	return func(ctx context.Context, random *generator, b *batch) bool {
		for i := range b.games {
			tokens, ranking := f.Tokens[:0], f.Ranking[:0] // their memory serves again
			f = r.opening
			f.Tokens, f.Ranking = append(tokens, f.Tokens...), ranking
			var turns int64
			if b.games[i], turns = r.play(ctx, random, &f); b.games[i]&(cutOff|stalemate) == 0 {
				b.wonTurns, b.wonSquares = b.wonTurns+float64(turns), b.wonSquares+float64(float64(turns)*float64(turns))
			}
		}
		return ctx.Err() == nil
	}
}

func (r *referee) play(ctx context.Context, random *generator, f *field.Field) (_ outcome, turns int64) {
	const stint = 1 << 14 // turns between looks at the context
	row, stalled := r.firstRow, 0
	for f.End == field.NotOver {
		if stalled > maxTurnsInRound || f.Round > r.maxRounds || turns > 0 && ctx.Err() != nil {
			return newOutcome(cutOff, int64(min(f.Round, r.maxRounds+1)), 0), turns
		}
		round, left := f.Round, stint
		row, left = r.playTurns(random, f, row, left)
		if turns, stalled = turns+int64(stint-left), stalled+stint-left; f.Round > round {
			stalled = 0
		}
	}
	if f.End != field.Won {
		return newOutcome(stalemate, int64(f.Round), 0), turns
	}
	return newOutcome(won, int64(f.Round), f.Ranking[0]), turns
}

// playTurns is the hot loop. It returns the row to go on from, and the turns that it has not used.
func (r *referee) playTurns(random *generator, f *field.Field, from row, left int) (row, int) {
	for ; left > 0 && f.End == field.NotOver && f.Round <= r.maxRounds; left-- {
		column, share := bits.Mul64(random.word(), uint64(from.count))
		turn := r.slots[uint64(from.first)+column].pick(share)
		f.Apply(turn.Move)
		if from = turn.again; turn.Rounds != 0 {
			from = r.fresh[f.Tokens[f.Seat].Cell]
		}
	}
	return from, left
}

// checkLength refuses a crowd whose tokens send each other back so often that one
// trial game passes a budget of a second or two.
func (r referee) checkLength(ctx context.Context, options Options) error {
	const budget, stepsInTurn = 2_000_000_000, 25 // and one for each token to look at
	allowed := budget / (options.Players * (stepsInTurn + options.Players))
	if r.maxRounds <= allowed {
		return nil
	}
	r.maxRounds = allowed
	trial := batch{games: make([]outcome, 1)}
	if r.newPlayer()(ctx, newGenerator(options.Seed, 0), &trial) && trial.games[0].round() > int64(allowed) {
		return fmt.Errorf("%w: under capture, a game of %s goes on beyond the budget of %s steps, or %s; "+
			"use fewer players, or cut games off by then (--max-rounds)", snakes.ErrLimit, words.Count(options.Players, "player"), words.Number(budget), words.Count(allowed, "round"))
	}
	return nil
}
