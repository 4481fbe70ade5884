package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/refusal"
)

// Given is what a host supplies for a turn. Any part may be left out.
type Given struct {
	Roll   int    // the total of real dice
	Faces  []int  // or else the face of each
	Answer Answer // counts only if the roll leads to a question
}

// An input is what was given for a turn, checked and copied. Luck decides what it leaves out.
type input struct {
	roll   int
	answer Answer
	faces  *[]int // of real dice
}

// accept checks what a host gives, and that nothing more is needed of it.
func (g *Game) accept(given Given) (input, error) {
	if given.Answer > Wrong {
		return input{}, refusal.New(ErrRoll, "the answer %v is not known: use Right or Wrong", given.Answer)
	}
	roll, err := g.givenRoll(given)
	if err != nil {
		return input{}, err
	}
	accepted := input{roll: roll, answer: given.Answer}
	if len(given.Faces) > 0 {
		accepted.faces = new(slices.Clone(given.Faces))
	}
	return accepted, g.mustNotAsk(accepted)
}

// givenRoll returns the roll of real dice or of the game's source of rolls, or 0 if the seed is to roll.
func (g *Game) givenRoll(given Given) (int, error) {
	var err error
	roll := given.Roll
	switch {
	case len(given.Faces) > 0:
		roll, err = g.rules.dice.Total(given.Faces)
	case roll == 0 && g.rollSource != nil:
		roll, err = g.rollSource(g.turns + 1)
	case roll == 0:
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	if given.Roll != 0 && given.Roll != roll {
		return 0, refusal.New(ErrRoll, "the faces %v make %d, not %d: give the faces or the roll", given.Faces, roll, given.Roll)
	}
	return roll, g.rules.dice.Check(roll)
}

// asGiven returns what a host must give for the same dice.
func (i input) asGiven() Given {
	given := Given{Roll: i.roll}
	if i.faces != nil {
		given.Faces = *i.faces
	}
	return given
}
