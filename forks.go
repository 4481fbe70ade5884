package snakes

import "iter"

// A fork is a point at which a turn can go more than one way. A game takes one way at
// each fork. The table of moves and Game.Outcomes take them all.
type fork struct {
	kind              forkKind
	firstWay, lastWay int // the ways are rolls, answers or picks, in a row
}

func (f fork) ways() int { return f.lastWay - f.firstWay + 1 }

type forkKind int

const (
	noFork     forkKind = iota // the rest of the turn is settled
	rollFork                   // the dice are rolled
	answerFork                 // a question is answered
	pickFork                   // one of an entity's effects is picked
)

// A branch is the way that a turn has gone at each of its forks so far.
type branch struct {
	roll   int     // 0 until the dice are rolled
	answer Answer  // NoAnswer until a question is answered
	pick   int     // from 1; 0 until an effect is picked
	ruling *Effect // the host's, in place of all that would follow the roll
}

// take returns the branch that goes on by one of a fork's ways.
func (b branch) take(fork fork, way int) branch {
	switch fork.kind {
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
	if taken.roll == 0 {
		return fork{kind: rollFork, firstWay: r.dice.Min(), lastWay: r.dice.Max()}
	}
	if taken.ruling != nil {
		return fork{kind: noFork}
	}
	if r.board.isBare(from.cell + taken.roll) { // not a rule: a short cut that speeds up the table
		return fork{kind: noFork}
	}
	cell := r.land(from, taken.roll).cell
	if taken.answer == NoAnswer && r.board.asks(cell) {
		return fork{kind: answerFork, firstWay: int(Right), lastWay: int(Wrong)}
	}
	for entity := range r.acting(cell, taken.answer) {
		if taken.pick == 0 && entity.hasSeveralEffects() {
			return fork{kind: pickFork, firstWay: 1, lastWay: len(entity.OneOf)}
		}
	}
	return fork{kind: noFork}
}

// share returns the part of a chance that goes one of a fork's ways.
func (r *rulebook) share(chance float64, fork fork, way int) float64 {
	switch {
	case fork.kind == rollFork:
		return chance * r.dice.Chance(way)
	case fork.kind == pickFork:
		return chance / float64(fork.ways())
	case Answer(way) == Right:
		return chance * r.variant.ChanceOfRight()
	default:
		return chance * (1 - r.variant.ChanceOfRight())
	}
}

// branches yields every way in which a turn can go, with its chance.
func (r *rulebook) branches(from token) iter.Seq2[branch, float64] {
	return func(yield func(branch, float64) bool) {
		r.walk(from, branch{}, 1, yield)
	}
}

// walk yields every whole branch that begins as taken does. It reports whether more are wanted.
func (r *rulebook) walk(from token, taken branch, chance float64, yield func(branch, float64) bool) bool {
	fork := r.nextFork(from, taken)
	if fork.kind == noFork {
		return yield(taken, chance)
	}
	for way := fork.firstWay; way <= fork.lastWay; way++ {
		share := r.share(chance, fork, way)
		cannotBeRolled := fork.kind == rollFork && share == 0 // a loaded die's face with no weight
		if cannotBeRolled {
			continue
		}
		wanted := r.walk(from, taken.take(fork, way), share, yield)
		if !wanted {
			return false
		}
	}
	return true
}
