package snakes

import (
	"cmp"
	"context"
	"iter"

	"github.com/snakes/snakes/internal/field"
)

// Start lets the first player roll. Only head starts that leave everyone stuck end a game at once.
func (g *Game) Start() error {
	switch {
	case orZero(g).rules == nil:
		return ErrNotMade
	case g.started:
		return ErrStarted
	}
	g.started = true
	return nil
}

// PlayTurn rolls for the current player and plays the turn.
func (g *Game) PlayTurn() (turn Turn, err error) {
	err = g.playTurn(nil, &turn)
	return turn, err
}

// PlayRoll plays the current player's turn with a roll made on real dice.
func (g *Game) PlayRoll(roll int) (Turn, error) {
	if g.State() == InProgress && roll == 0 { // which is not a roll left out
		return Turn{}, g.rules.dice.check(roll)
	}
	return g.PlayWith(Given{Roll: roll})
}

// PlayWith plays the current player's turn with what the host gives. The rest comes from the seed.
func (g *Game) PlayWith(given Given) (turn Turn, err error) {
	err = g.playTurn(&given, &turn)
	return turn, err
}

// Play plays a started game to its end, and yields each turn. If it has to stop
// sooner, the last thing that it yields is the error: that of the context or of
// [Game.PlayTurn], or [ErrTurnLimit]. The game can then be played on.
func (g *Game) Play(ctx context.Context) iter.Seq2[Turn, error] {
	return func(yield func(Turn, error) bool) {
		for played := 0; ; played++ {
			var turn Turn
			var err error
			switch {
			case ctx != nil && ctx.Err() != nil:
				err = ctx.Err()
			case g.State() == InProgress && played >= g.turnLimit:
				err = refuse(ErrTurnLimit, "stopped at the limit of %d turns", g.turnLimit)
			default:
				err = g.playTurn(nil, &turn)
			}
			if !yield(turn, err) || err != nil || g.State() != InProgress {
				return
			}
		}
	}
}

// mustBeInProgress is R10.
func (g *Game) mustBeInProgress() error {
	switch g.State() {
	case InProgress:
		return nil
	case NotStarted:
		return ErrNotStarted
	default:
		return ErrGameOver
	}
}

// The steps below fill in the caller's Turn, which is too large to hand from one to the next.

func (g *Game) playTurn(given *Given, turn *Turn) (err error) {
	if g.State() != InProgress { // R10
		return g.mustBeInProgress()
	}
	throw := record{roll: int32(g.rules.dice.roll(g.luck.dice(g.turns + 1)))} // R4
	if given != nil || g.source != nil || g.asks {
		if throw, err = g.hostsThrow(throw, orZero(given)); err != nil {
			return err
		}
	}
	if g.play(throw, turn); !g.forget {
		g.history = append(g.history, throw)
	}
	return nil
}

// play is one turn. An undo plays the history through it again.
func (g *Game) play(throw record, turn *Turn) {
	g.begin(turn, throw)
	answer := func() Answer { return cmp.Or(throw.answer, g.luck.answer(turn.Number, g.rules.rightAnswers)) }
	pick := func(n int) int { turn.picked = g.luck.pick(turn.Number, n); return turn.picked }

	move := g.rules.move(token{turn.From, g.run}, turn.Roll, answer, pick) // R5 to R8
	g.finish(turn, move)
}

// begin notes what is known of a turn before the token moves.
func (g *Game) begin(turn *Turn, throw record) {
	seat := g.field.Seat
	turn.Number, turn.Round, turn.Seat, turn.Player = g.turns+1, g.field.Round, seat, g.names[seat]
	turn.Roll, turn.Given, turn.From = int(throw.roll), throw.given, int(g.field.Tokens[seat].Cell)
	turn.rules, turn.luck, turn.more = g.rules.rulebook, g.luck, throw.more
}

// finish hands a move to the field, which settles captures, who is next (R3) and the
// end (R9). It notes what came of it all.
func (g *Game) finish(turn *Turn, m move) {
	turn.Movement, turn.Landed, turn.To, turn.Miss = m.movement, m.landed(), m.to.cell, max(m.rounds-1, 0)
	if m.answer != NoAnswer {
		turn.Asked, turn.Answer = int(m.cell), m.answer
	}
	g.turns, g.run = turn.Number, m.to.run

	captured := g.field.Apply(field.Move{To: int32(m.to.cell), Rounds: int16(m.rounds), Stuck: g.rules.stuck(m.to)})

	turn.State = g.State()
	turn.ExtraTurn = m.rounds == 0 && turn.State == InProgress
	if turn.To == g.rules.last {
		turn.Place = len(g.field.Ranking)
	}
	if captured != field.Nobody {
		turn.Captured = g.names[captured]
	}
}
