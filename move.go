package snakes

import "github.com/snakes/snakes/internal/dice"

// A rulebook knows how one token moves. Every method is a pure function. A game asks
// it once a turn; NewRules asks it about everything, for the table of moves.
type rulebook struct {
	board   *Board
	variant Variant
	dice    *dice.Set
	last    int // cell
}

// A token is all that decides a player's next move.
type token struct {
	cell int
	run  run
}

// A run is a player's sixes in a row in this round. It is counted only under three_sixes.
type run struct {
	sixes int
	back  int // where a third six would send the token
}

// A landing is what comes of a roll before any entity acts.
type landing struct {
	movement Movement
	cell     int // where the token lands, or 0 if it does not
	asked    int // the cell whose question was asked, or 0
}

// A move is what a turn does to a token.
type move struct {
	to     token
	rounds int // until the player's next turn
}

// Rounds until a player's next turn. Each turn to miss adds one to nextRound.
const (
	thisRound = 0 // an extra turn
	nextRound = 1
)

// move plays one branch of a turn: a roll, and the answer and the pick that may follow it.
func (r *rulebook) move(from token, branch branch) (landing, move) {
	if branch.ruling != nil {
		return r.ruled(branch.roll, *branch.ruling)
	}
	landing := r.land(from, branch.roll) // R5
	if landing.movement == ThirdSix {
		return landing, move{to: token{cell: from.run.back}, rounds: nextRound}
	}
	if branch.answer != NoAnswer {
		landing = r.answered(landing, branch.answer)
	}

	effect := Effect{To: from.cell}
	if landing.cell != 0 {
		effect.To = landing.cell
	}
	entity := r.firstToAct(landing.cell, branch.answer)
	if entity != nil {
		effect = r.act(entity, branch.pick) // R6 to R8
	}

	to := token{cell: effect.To}
	rounds := r.roundsAfter(branch.roll, effect)
	if rounds == thisRound {
		to.run = r.runAfter(from, branch.roll)
	}
	return landing, move{to: to, rounds: rounds}
}

// ruled lands a token where the host says. That ends a run of sixes, but a six still earns its turn.
func (r *rulebook) ruled(roll int, ruling Effect) (landing, move) {
	to := token{cell: ruling.To}
	return landing{movement: Ruled, cell: ruling.To}, move{to: to, rounds: r.roundsAfter(roll, ruling)}
}

// land finds the cell that a roll leads to, unless the token stays (R5).
func (r *rulebook) land(from token, roll int) landing {
	thirdSix := from.run.sixes == 2 && r.isSix(roll)
	mustEnter := r.variant.EnterOn != 0 && from.cell == r.variant.Start
	excess := from.cell + roll - r.last
	switch {
	case thirdSix:
		return landing{movement: ThirdSix}
	case mustEnter && roll != r.variant.EnterOn:
		return landing{movement: Barred}
	case excess <= 0:
		return landing{movement: Moved, cell: from.cell + roll}
	case r.variant.Overshoot == OvershootBounce:
		return landing{movement: Bounced, cell: max(r.last-excess, 1)}
	case r.variant.Overshoot == OvershootWin:
		return landing{movement: Moved, cell: r.last}
	default:
		return landing{movement: Overshot}
	}
}

// answered takes the answer to a cell's question. Where no snake or ladder is at stake,
// a wrong one keeps the token from landing.
func (r *rulebook) answered(at landing, answer Answer) landing {
	if answer == Wrong && r.board.at(at.cell) == nil {
		return landing{movement: Mistaken, asked: at.cell}
	}
	at.asked = at.cell
	return at
}

// act lets an entity act, and further ones under chain. It returns the sum of their effects.
func (r *rulebook) act(first *Custom, pick int) Effect {
	var sum Effect
	for entity := first; entity != nil; entity = r.chained(entity) {
		effect := entity.effect(pick)
		sum.To = effect.To
		sum.ExtraTurn = sum.ExtraTurn || effect.ExtraTurn
		sum.Miss += effect.Miss
	}
	return sum
}

// firstToAct returns the entity that acts on a token that lands, or nil.
func (r *rulebook) firstToAct(cell int, answer Answer) *Custom {
	entity := r.board.at(cell)
	if entity == nil {
		return nil
	}
	leadsUp := entity.OneOf[0].To > cell
	dodgesSnake := answer == Right && !leadsUp
	missesLadder := answer == Wrong && leadsUp
	if dodgesSnake || missesLadder {
		return nil
	}
	return entity
}

// chained returns the entity that acts after this one, or nil (R8).
func (r *rulebook) chained(entity *Custom) *Custom {
	end := entity.OneOf[0].To
	isLast := entity.hasSeveralEffects() || end == entity.At
	if !r.variant.Chain || isLast {
		return nil
	}
	return r.board.at(end)
}

// roundsAfter settles when the player rolls next. Turns to miss outweigh an extra turn.
func (r *rulebook) roundsAfter(roll int, effect Effect) int {
	sixEarnsTurn := r.variant.SixAgain || r.variant.ThreeSixes != ThreeSixesOff
	switch {
	case effect.To == r.last:
		return nextRound
	case effect.Miss > 0:
		return nextRound + effect.Miss
	case effect.ExtraTurn, sixEarnsTurn && r.isSix(roll):
		return thisRound
	default:
		return nextRound
	}
}

// runAfter counts the sixes of a player who rolls again.
func (r *rulebook) runAfter(from token, roll int) run {
	switch {
	case r.variant.ThreeSixes == ThreeSixesOff, !r.isSix(roll):
		return run{}
	case from.run.sixes > 0:
		return run{sixes: from.run.sixes + 1, back: from.run.back}
	case r.variant.ThreeSixes == ThreeSixesRestart:
		return run{sixes: 1, back: r.variant.Start}
	default:
		return run{sixes: 1, back: from.cell}
	}
}

func (r *rulebook) isSix(roll int) bool { return roll == r.dice.Max() }
