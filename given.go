package snakes

import "slices"

// Given is what a host supplies for a turn. Any part may be left out.
type Given struct {
	Roll   int    // the total of real dice
	Faces  []int  // or else the face of each
	Answer Answer // counts only if the roll leads to a question
}

// hostsThrow gives the host its say in the throw that the seed made: another roll, from
// real dice or a source of rolls, and the answer to a question.
func (g *Game) hostsThrow(throw record, given *Given) (_ record, err error) {
	dice, roll := &g.rules.dice, given.Roll
	switch {
	case given.Answer > Wrong:
		err = refuse(ErrRoll, "the answer %v is not known: use Right or Wrong", given.Answer)
	case len(given.Faces) > 0:
		if roll, err = dice.total(given.Faces); err == nil && given.Roll != 0 && given.Roll != roll {
			err = refuse(ErrRoll, "the faces %v make %d, not %d: give the faces or the roll", given.Faces, roll, given.Roll)
		}
		throw.more = &details{faces: slices.Clone(given.Faces)}
	case roll == 0 && g.source != nil:
		roll, err = g.source(g.turns + 1)
	}
	if throw.given = roll != 0 || g.source != nil; throw.given && err == nil {
		throw.roll, err = int32(roll), dice.check(roll)
	}
	if throw.answer = given.Answer; g.asks && throw.answer == NoAnswer && err == nil {
		err = g.ask(throw)
	}
	return throw, err
}

// asGiven returns what a host must give to make the same throw.
func (r record) asGiven() (given Given) {
	if r.given {
		given.Roll = int(r.roll)
	}
	if r.more != nil {
		given.Faces = r.more.faces
	}
	return given
}
