package snakes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/snakes/snakes/internal/dice"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// Given is what a host supplies for a turn. Any part may be left out.
type Given struct {
	Roll   int    // the total of real dice
	Faces  []int  // or else the face of each
	Answer Answer // counts only if the roll leads to a question

	// The player's choices, which [Game.Choice] lists. The rules' strategy makes one that is left out.
	Dice   Way `json:",omitzero"`
	Ladder Way `json:",omitzero"` // counts only if the roll leads to an optional ladder

	// Ruling is the host's own word on what the roll does, in place of the board's; see
	// [Game.Preview]. The token lands on To, from 0 to the last cell, so set To even if the
	// token is to stay. Nothing is asked and no entity acts, but captures and the win
	// follow. The run of sixes ends, though a six still earns its extra turn.
	//
	// A ruling is refused with [ErrPosition], [ErrLimit] or an [*EndlessError].
	Ruling *Effect
}

func (g *Given) isEmpty() bool {
	return g.Roll == 0 && len(g.Faces) == 0 && g.Answer == NoAnswer && g.Dice == "" && g.Ladder == "" && g.Ruling == nil
}

// An input is what was given for a turn, checked and copied. Luck decides what it leaves out.
type input struct {
	decided
	roll   int
	faces  *[]int // of real dice
	ruling *Effect
}

func (i input) isEmpty() bool { return i == input{} }

// accept checks what a host gives, and that nothing more is needed of it.
func (g *Game) accept(given *Given) (input, error) {
	if given.Answer > Wrong {
		return input{}, refusal.New(ErrRoll, "the answer %v is not known: use Right or Wrong", given.Answer)
	}
	nothingToCheck := given.isEmpty() && g.rollSource == nil && !g.hostJudges
	if nothingToCheck {
		return input{}, nil
	}
	decided, err := g.rules.numberWays(given.Dice, given.Ladder)
	if err != nil {
		return input{}, err
	}
	decided = g.withDice(decided)
	roll, err := g.givenRoll(given, g.rules.diceOf(decided))
	if err != nil {
		return input{}, g.explainRoll(err, given, decided)
	}
	accepted := input{decided: decided, roll: roll}
	accepted.answer = given.Answer
	if len(given.Faces) > 0 {
		accepted.faces = new(slices.Clone(given.Faces))
	}
	if given.Ruling == nil {
		return accepted, g.mustNotAsk(accepted)
	}
	accepted.ruling = new(*given.Ruling)
	return accepted, g.admit(*accepted.ruling)
}

// admit checks a ruling, and sees that the game's table has the position that it leads to.
func (g *Game) admit(ruling Effect) error {
	if ruling.To < 0 || ruling.To > g.rules.last {
		return refusal.New(ErrPosition, "a ruling cannot lead to %d: use a position from 0 to %d", ruling.To, g.rules.last)
	}
	if ruling.Miss < 0 || ruling.Miss > MaxMiss {
		return refusal.New(ErrLimit, "a ruling cannot cost %d turns: use a number from 0 to %s", ruling.Miss, words.Number(MaxMiss))
	}
	rules, err := g.rules.including(ruling.To)
	if err != nil {
		return fmt.Errorf("a ruling cannot lead to %d: %w", ruling.To, err)
	}
	g.rules = rules
	return nil
}

// givenRoll returns the roll of real dice or of the game's source of rolls, or 0 if the seed is to roll.
func (g *Game) givenRoll(given *Given, dice *dice.Set) (int, error) {
	var err error
	roll := given.Roll
	switch {
	case len(given.Faces) > 0:
		roll, err = dice.Total(given.Faces)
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
	return roll, dice.Check(roll)
}

// explainRoll tells a host who chose the dice that cannot show its roll.
func (g *Game) explainRoll(err error, given *Given, decided decided) error {
	strategyChose := given.Dice == "" && decided.dice != 0
	if !strategyChose || !errors.Is(err, ErrRoll) {
		return err
	}
	return fmt.Errorf("no dice are named, so %.40s is chosen for the player, and %w; or name the dice", g.rules.diceWay(decided), err)
}

// asGiven returns what a host must give for the same roll and choices.
func (r *rulebook) asGiven(i input) Given {
	given := Given{Roll: i.roll, Dice: r.diceWay(i.decided), Ladder: ladderWays[i.ladder]}
	if i.faces != nil {
		given.Faces = *i.faces
	}
	return given
}
