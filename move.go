package snakes

import (
	"iter"

	"github.com/snakes/snakes/internal/dice"
)

// A rulebook knows how one token moves. Every method is a pure function. A game asks
// it about the turn in hand; NewRules asks it about every turn, for the table of moves.
type rulebook struct {
	board    *Board
	variant  Variant
	dice     []*dice.Set // just one, unless they are chosen
	diceWays []Way       // their names, if they are
	last     int         // cell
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
	cell     int // where the token lands, or nowhere
	asked    int // the cell whose question was asked, or nowhere
}

const nowhere = 0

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

func (m move) turnsToMiss() int { return max(m.rounds-nextRound, 0) }

// move plays one branch of a turn: a roll, with the choices, the answer and the pick that may go with it.
func (r *rulebook) move(from token, branch branch) (landing, move) {
	if branch.ruling != nil {
		return r.ruled(branch)
	}
	landing := r.land(from, branch) // R5
	if landing.movement == ThirdSix {
		return landing, move{to: token{cell: from.run.back}, rounds: nextRound}
	}
	if branch.answer != NoAnswer {
		landing = r.answered(landing, branch.answer)
	}

	effect := Effect{To: landing.cell}
	if landing.cell == nowhere {
		effect.To = from.cell // the token stays
	}
	for entity := range r.acting(landing.cell, branch) { // R6 to R8
		effect = effect.then(entity.effect(branch.pick))
	}

	to := token{cell: effect.To}
	rounds := r.roundsAfter(branch, effect)
	if rounds == thisRound {
		to.run = r.runAfter(from, branch)
	}
	return landing, move{to: to, rounds: rounds}
}

// ruled lands a token where the host says. That ends a run of sixes, but a six still earns its turn.
func (r *rulebook) ruled(branch branch) (landing, move) {
	ruling := *branch.ruling
	to := token{cell: ruling.To}
	return landing{movement: Ruled, cell: ruling.To}, move{to: to, rounds: r.roundsAfter(branch, ruling)}
}

// land finds the cell that a roll leads to, unless the token stays (R5).
func (r *rulebook) land(from token, branch branch) landing {
	roll := branch.roll
	thirdSix := from.run.sixes == 2 && r.isSix(branch)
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

// answered is the rule for a question on a cell with no snake or ladder: a wrong answer
// keeps the token from landing.
func (r *rulebook) answered(at landing, answer Answer) landing {
	if answer == Wrong && r.board.at(at.cell) == nil {
		return landing{movement: Mistaken, asked: at.cell}
	}
	at.asked = at.cell
	return at
}

// firstToAct returns the entity on the cell where a token lands, or nil. An answer may keep a
// snake or a ladder from acting, and so may the choice to stay at a ladder.
func (r *rulebook) firstToAct(cell int, branch branch) *Custom {
	entity := r.board.at(cell)
	if entity == nil {
		return nil
	}
	leadsUp := entity.end() > cell
	dodgesSnake := branch.answer == Right && !leadsUp
	missesLadder := branch.answer == Wrong && leadsUp
	if dodgesSnake || missesLadder || branch.ladder == stay {
		return nil
	}
	return entity
}

// offersLadder reports whether a token that lands may choose to stay. Only the first entity of a chain is optional.
func (r *rulebook) offersLadder(cell int, branch branch) bool {
	if !r.variant.OptionalLadders {
		return false
	}
	entity := r.firstToAct(cell, branch)
	return entity != nil && entity.isLadder()
}

// acting yields each entity that acts on a token that lands, in order.
func (r *rulebook) acting(cell int, branch branch) iter.Seq[*Custom] {
	return func(yield func(*Custom) bool) {
		for entity := r.firstToAct(cell, branch); entity != nil; entity = r.chained(entity) {
			if !yield(entity) {
				return
			}
		}
	}
}

// chained returns the entity that acts after this one. That is nil (R8), except under chain.
func (r *rulebook) chained(entity *Custom) *Custom {
	endsChain := entity.hasSeveralEffects() || entity.end() == entity.At
	if !r.variant.Chain || endsChain {
		return nil
	}
	return r.board.at(entity.end())
}

// then adds up the effects of a chain.
func (e Effect) then(next Effect) Effect {
	return Effect{To: next.To, ExtraTurn: e.ExtraTurn || next.ExtraTurn, Miss: e.Miss + next.Miss}
}

// roundsAfter settles when the player rolls next. Turns to miss outweigh an extra turn.
func (r *rulebook) roundsAfter(branch branch, effect Effect) int {
	sixEarnsTurn := r.variant.SixAgain || r.variant.ThreeSixes != ThreeSixesOff
	switch {
	case effect.To == r.last:
		return nextRound
	case effect.Miss > 0:
		return nextRound + effect.Miss
	case effect.ExtraTurn, sixEarnsTurn && r.isSix(branch):
		return thisRound
	default:
		return nextRound
	}
}

// runAfter counts the sixes of a player who rolls again.
func (r *rulebook) runAfter(from token, branch branch) run {
	switch {
	case r.variant.ThreeSixes == ThreeSixesOff, !r.isSix(branch):
		return run{}
	case from.run.sixes > 0:
		return run{sixes: from.run.sixes + 1, back: from.run.back}
	case r.variant.ThreeSixes == ThreeSixesRestart:
		return run{sixes: 1, back: r.variant.Start}
	default:
		return run{sixes: 1, back: from.cell}
	}
}

func (r *rulebook) isSix(branch branch) bool { return branch.roll == r.diceOf(branch.decided).Max() }

func (r *rulebook) diceOf(decided decided) *dice.Set { return r.dice[decided.diceIndex()] }

func (r *rulebook) choosesDice() bool { return len(r.dice) > 1 }
