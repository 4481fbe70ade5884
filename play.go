package snakes

import (
	"context"
	"iter"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

// Start lets the first player roll.
func (g *Game) Start() error {
	switch {
	case orZero(g).rules == nil:
		return ErrNotMade
	case g.state != NotStarted:
		return ErrStarted
	}
	g.state = InProgress
	return nil
}

// PlayTurn rolls for the current player and plays the turn.
func (g *Game) PlayTurn() (turn Turn, err error) {
	err = g.playTurn(&turn)
	return turn, err
}

// PlayRoll plays the current player's turn with a roll made on real dice.
func (g *Game) PlayRoll(roll int) (turn Turn, err error) {
	err = g.playRoll(roll, &turn)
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
				err = g.playTurn(&turn)
			}
			if !yield(turn, err) || err != nil || g.state != InProgress {
				return
			}
		}
	}
}

// The methods below fill in the caller's Turn, which is too large to hand back
// from one to the next.

func (g *Game) playTurn(turn *Turn) error {
	if g.State() != InProgress {
		return g.whyNotInProgress()
	}
	if g.source != nil {
		roll, err := g.source(g.turns + 1)
		if err != nil {
			return err
		}
		return g.playRoll(roll, turn)
	}
	g.play(g.rules.dice.roll(g.luck.dice(g.turns+1)), false, turn)
	return nil
}

func (g *Game) playRoll(roll int, turn *Turn) error {
	if g.State() != InProgress {
		return g.whyNotInProgress()
	}
	if dice := g.rules.dice; dice.Chance(roll) == 0 {
		return refuse(ErrRoll, "%.40v cannot show %d: use one of its rolls, from %d to %d", dice, roll, dice.Min(), dice.Max())
	}
	g.play(roll, true, turn)
	return nil
}

func (g *Game) whyNotInProgress() error {
	if g.State() == NotStarted {
		return ErrNotStarted
	}
	return ErrGameOver
}

// play is one turn: the token moves by the rules, and then come the things that
// concern more than one player.
func (g *Game) play(roll int, given bool, turn *Turn) {
	rules, seat, round := g.rules, g.queue.seat, g.queue.round()
	states := rules.table.States
	g.turns++
	turn.rules, turn.luck = rules, g.luck
	turn.Number, turn.Round, turn.Seat, turn.Player = g.turns, round, seat, g.names[seat]
	turn.Roll, turn.Given, turn.From = roll, given, int(states[g.tokens[seat]].Cell)

	// The table holds what move.go says of every roll.
	moves, i := rules.table.From(g.tokens[seat]), roll-rules.lowest
	if len(moves) != rules.evenRow {
		i = g.search(moves, roll)
	}
	move := &moves[i]
	g.tokens[seat] = move.Next
	token := &states[move.Next]
	turn.Movement, turn.Landed, turn.To = Movement(move.Tag), int(move.Landed), int(token.Cell)
	turn.Miss = max(int(move.Rounds)-1, 0)

	if rules.variant.Capture && move.Landed != 0 && !token.Finished {
		turn.Captured = g.capture(seat)
	}
	due := round + int(move.Rounds)
	if token.Finished {
		g.ranking = append(g.ranking, seat)
		turn.Place, due = len(g.ranking), never
	}
	if token.Finished || token.Stuck {
		g.state = g.judge()
	}
	if turn.State = g.state; g.state == InProgress {
		turn.ExtraTurn = due == round
		g.queue.requeue(due)
	}
	if !g.forget {
		g.history = append(g.history, record{int32(roll), given})
	}
}

// search finds the moves that a roll can make, and picks one of them.
func (g *Game) search(moves []markov.Move, roll int) int {
	byRoll := func(m markov.Move, roll int) int { return int(m.Roll) - roll }
	first, _ := slices.BinarySearchFunc(moves, roll, byRoll)
	end, _ := slices.BinarySearchFunc(moves, roll+1, byRoll)
	return first + g.luck.pick(g.turns, end-first)
}

// capture sends the token that shares a seat's cell to the start, and names its player.
func (g *Game) capture(mover int) string {
	cell := g.token(mover).Cell
	for seat := range g.tokens {
		if g.token(seat).Cell == cell && seat != mover && int(cell) != g.rules.variant.Start {
			g.tokens[seat] = g.rules.table.Start
			return g.names[seat]
		}
	}
	return ""
}

// judge says whether the game goes on (R9).
func (g *Game) judge() State {
	won := len(g.ranking) > 0
	if won && (!g.rules.variant.PlayOn || len(g.ranking) == len(g.tokens)-1) {
		return Finished
	}
	for seat := range g.tokens {
		if g.token(seat).Open() {
			return InProgress
		}
	}
	if won {
		return Finished
	}
	return Stalemate
}
