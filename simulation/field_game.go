package simulation

import (
	"context"

	"github.com/snakes/snakes/internal/field"
)

// longestStint is the most turns, or steps of every lane, between looks at the context.
const longestStint = 1 << 14

// A fieldGame is one game at a time on the engine's field. A random word picks each move.
type fieldGame struct {
	wholeGames
	random *generator

	field     field.Field
	next      row  // of the player to roll
	goesAgain bool // that player had the last turn too
	turns     int64
}

func newFieldGame(games *wholeGames) *fieldGame {
	return &fieldGame{wholeGames: *games, field: games.opening.Clone()}
}

func (g *fieldGame) playBatch(ctx context.Context, random *generator, b *batch) bool {
	g.random = random
	for i := range b.games {
		g.open()
		g.playOn(ctx, longestStint, func() bool { return false })
		b.record(i, g.outcome(), g.turns)
	}
	return ctx.Err() == nil
}

// open sets up the next game in the memory of the last.
func (g *fieldGame) open() {
	f := &g.field
	copy(f.Tokens, g.opening.Tokens)
	f.Ranking = f.Ranking[:0]
	f.Seat = g.opening.Seat
	f.Round = g.opening.Round
	f.End = g.opening.End
	g.next = rowOf(g.table, g.firstUp)
	g.goesAgain = g.table.States[g.firstUp].Sixes > 0
	g.turns = 0
}

// playOn plays until the game is over or cut off, or may pause. It asks that after so many
// turns, and then after twice as many each time.
func (g *fieldGame) playOn(ctx context.Context, stint int, mayPause func() bool) (isPaused bool) {
	stalled := 0 // turns since a round last ended
	for g.isOn() && stalled <= maxTurnsInRound {
		if mayPause() {
			return true
		}
		round := g.field.Round
		g.playTurns(stint)
		stalled += stint
		if g.field.Round > round {
			stalled = 0
		}
		if g.turns >= longestStint && ctx.Err() != nil {
			break
		}
		stint = min(2*stint, longestStint)
	}
	return false
}

func (g *fieldGame) isOn() bool { return g.field.End == field.NotOver && g.field.Round <= g.maxRounds }

// playTurns is the hot loop. It takes a game that is on.
func (g *fieldGame) playTurns(most int) {
	f := &g.field
	next := g.next
	var last *turn
	played := 0
	for ; played < most && g.isOn(); played++ {
		column, share := next.column(g.random.word())
		last = g.slots[column].pick(share)
		f.Apply(last.Move)
		next = g.rowAfter(last)
	}
	g.note(last, played)
}

func (g *fieldGame) play(turn *turn) {
	g.field.Apply(turn.Move)
	g.note(turn, 1)
}

// note follows up some turns that the field has played.
func (g *fieldGame) note(last *turn, turns int) {
	g.next = g.rowAfter(last)
	g.goesAgain = last.Rounds == 0
	g.turns += int64(turns)
}

func (g *fieldGame) rowAfter(last *turn) row {
	if last.Rounds == 0 {
		return last.again
	}
	return g.fresh[g.field.Tokens[g.field.Seat].Cell]
}

// outcome takes a game that is not over to be cut off.
func (g *fieldGame) outcome() outcome {
	f := &g.field
	switch f.End {
	case field.NotOver:
		return newOutcome(cutOff, int64(min(f.Round, g.maxRounds+1)), 0)
	case field.Won:
		return newOutcome(won, int64(f.Round), f.Ranking[0])
	default:
		return newOutcome(stalemate, int64(f.Round), 0)
	}
}
