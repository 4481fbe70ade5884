package snakes

import (
	"iter"

	"github.com/snakes/snakes/internal/dice"
)

// A fork is a point at which a turn can go more than one way, by chance or by the player's choice. A
// game takes one way at each fork. The table of moves takes them all, and Game.Outcomes all of chance's.
type fork struct {
	kind              forkKind
	firstWay, lastWay int       // the ways are numbered in a row: a roll is its own number
	dice              *dice.Set // that are rolled
}

func (f fork) ways() int { return f.lastWay - f.firstWay + 1 }

type forkKind int

const (
	noFork     forkKind = iota // the rest of the turn is settled
	diceFork                   // the player chooses the dice
	rollFork                   // the dice are rolled
	answerFork                 // a question is answered
	ladderFork                 // the player chooses whether to climb
	pickFork                   // one of an entity's effects is picked
)

// A branch is the way that a turn has gone at each of its forks so far.
type branch struct {
	decided
	roll   int     // 0 until the dice are rolled
	pick   int     // from 1; 0 until an effect is picked
	ruling *Effect // the host's, in place of all that would follow the roll
}

// decided is the player's part in a branch. Each way counts from 1, and is 0 until it is taken. (A branch
// of more than four fields would not stay in registers, and every turn would take twice as long.)
type decided struct {
	dice   uint8
	answer Answer
	ladder uint8
}

// diceIndex counts from 0, and is 0 too where there is no choice of dice.
func (d decided) diceIndex() uint8 { return max(d.dice, 1) - 1 }

// take returns the branch that goes on by one of a fork's ways.
func (b branch) take(fork fork, way int) branch {
	switch fork.kind {
	case diceFork:
		b.dice = uint8(way)
	case ladderFork:
		b.ladder = uint8(way)
	case rollFork:
		b.roll = way
	case answerFork:
		b.answer = Answer(way)
	default:
		b.pick = way
	}
	return b
}

// nextFork returns the fork that a branch leads to.
func (r *rulebook) nextFork(from token, taken branch) fork {
	if taken.dice == 0 && r.choosesDice() {
		return fork{kind: diceFork, firstWay: 1, lastWay: len(r.dice)}
	}
	if taken.roll == 0 {
		dice := r.diceOf(taken.decided)
		return fork{kind: rollFork, firstWay: dice.Min(), lastWay: dice.Max(), dice: dice}
	}
	if taken.ruling != nil {
		return fork{kind: noFork}
	}
	if r.board.isBare(from.cell + taken.roll) { // not a rule: a short cut that speeds up the table
		return fork{kind: noFork}
	}
	cell := r.land(from, taken).cell
	if taken.answer == NoAnswer && r.board.asks(cell) {
		return fork{kind: answerFork, firstWay: int(Right), lastWay: int(Wrong)}
	}
	if taken.ladder == 0 && r.offersLadder(cell, taken) {
		return fork{kind: ladderFork, firstWay: climb, lastWay: stay}
	}
	for entity := range r.acting(cell, taken) {
		if taken.pick == 0 && entity.hasSeveralEffects() {
			return fork{kind: pickFork, firstWay: 1, lastWay: len(entity.OneOf)}
		}
	}
	return fork{kind: noFork}
}

// share returns the part of a chance that goes one of a fork's ways. A choice is no matter of chance.
func (r *rulebook) share(chance float64, fork fork, way int) float64 {
	switch {
	case fork.kind == rollFork:
		return chance * fork.dice.Chance(way)
	case fork.kind == diceFork, fork.kind == ladderFork:
		return chance
	case fork.kind == pickFork:
		return chance / float64(fork.ways())
	case Answer(way) == Right:
		return chance * r.variant.ChanceOfRight()
	default:
		return chance * (1 - r.variant.ChanceOfRight())
	}
}

// branches yields every way in which a turn can go on, with its chance once the choices are made.
func (r *rulebook) branches(from token, taken branch) iter.Seq2[branch, float64] {
	return func(yield func(branch, float64) bool) {
		r.walk(from, taken, r.nextFork(from, taken), 1, yield)
	}
}

// walk yields every whole branch that begins as taken does, which has come to a fork. It reports whether more are wanted.
func (r *rulebook) walk(from token, taken branch, fork fork, chance float64, yield func(branch, float64) bool) bool {
	for way := fork.firstWay; way <= fork.lastWay; way++ {
		share := r.share(chance, fork, way)
		cannotBeRolled := fork.kind == rollFork && share == 0 // a loaded die's face with no weight
		if cannotBeRolled {
			continue
		}
		further := taken.take(fork, way)
		next := r.nextFork(from, further)
		var wanted bool
		if next.kind == noFork {
			wanted = yield(further, share)
		} else {
			wanted = r.walk(from, further, next, share, yield)
		}
		if !wanted {
			return false
		}
	}
	return true
}
