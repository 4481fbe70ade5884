package snakes

import (
	"context"
	"iter"

	"github.com/snakes/snakes/internal/field"
)

// Start lets the first player roll.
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
func (g *Game) PlayTurn() (Turn, error) {
	if err := g.mustBeInProgress(); err != nil {
		return Turn{}, err
	}
	if g.source == nil {
		return g.play(record{roll: int32(g.rules.dice.roll(g.luck.dice(g.turns + 1)))}), nil
	}
	roll, err := g.source(g.turns + 1)
	if err != nil {
		return Turn{}, err
	}
	return g.PlayRoll(roll)
}

// PlayRoll plays the current player's turn with a roll made on real dice.
func (g *Game) PlayRoll(roll int) (Turn, error) {
	if err := g.mustBeInProgress(); err != nil {
		return Turn{}, err
	}
	if dice := g.rules.dice; dice.Chance(roll) == 0 {
		return Turn{}, refuse(ErrRoll, "%.40v cannot show %d: use one of its rolls, from %d to %d", dice, roll, dice.Min(), dice.Max())
	}
	return g.play(record{roll: int32(roll), given: true}), nil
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
				turn, err = g.PlayTurn()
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

// play is one turn.
func (g *Game) play(throw record) (turn Turn) {
	g.begin(&turn, throw)
	move := g.rules.move(g.token(turn.Seat), turn.Roll, turn.pick) // R5 to R8
	captured := g.apply(move)                                      // R3, R9
	g.remember(throw)
	g.tell(&turn, move, captured)
	return turn
}

// begin notes what is known of a turn before the token moves.
func (g *Game) begin(turn *Turn, throw record) {
	turn.rules, turn.luck = g.rules.rulebook, g.luck
	turn.Number, turn.Round, turn.Seat = g.turns+1, g.field.Round, g.field.Seat
	turn.Player, turn.From = g.names[turn.Seat], g.token(turn.Seat).cell
	turn.Roll, turn.Given = int(throw.roll), throw.given
}

// apply leaves to the field all that concerns several players: captures, who is next, and the end.
func (g *Game) apply(m move) (captured int) {
	g.turns++
	g.run = m.to.run
	return g.field.Apply(field.Move{To: int32(m.to.cell), Rounds: int16(m.rounds), Stuck: g.rules.stuck(m.to)})
}

// tell notes what came of a turn.
func (g *Game) tell(turn *Turn, m move, captured int) {
	turn.Movement, turn.Landed, turn.To, turn.State = m.movement, m.landed, m.to.cell, g.State()
	turn.ExtraTurn, turn.Miss = m.rounds == 0 && turn.State == InProgress, max(m.rounds-1, 0)
	if g.rules.finished(m.to) {
		turn.Place = len(g.field.Ranking)
	}
	if captured != field.Nobody {
		turn.Captured = g.names[captured]
	}
}
