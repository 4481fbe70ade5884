package snakes

import (
	"cmp"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/words"
)

// A Variant chooses the dice and the house rules, which combine freely. The zero
// Variant is the base game with one die. A six is the highest roll of the dice.
type Variant struct {
	Dice       Dice
	Overshoot  Overshoot
	Chain      bool // an entity at the far end of a jump acts too
	SixAgain   bool // a six earns an extra turn
	ThreeSixes ThreeSixes
	EnterOn    int  // if not 0, the only roll that moves a token off the start
	Start      int  // where tokens begin; 0 is off the board
	Capture    bool // a token that comes to rest on another sends it to the start
	PlayOn     bool // the game goes on after the first win

	// RightAnswers is the chance of a right answer to a [Question], where no host
	// judges it: above 0 and below 1. It is 0.75 if left out.
	RightAnswers float64

	// Two rules leave a [Choice] to the player.
	ChooseDice      []Dice `json:",omitzero"` // two to six, in place of Dice; a six is the highest roll of those chosen
	OptionalLadders bool   `json:",omitzero"` // a token may rest on the bottom of the ladder that a roll lands on

	// Strategy makes the choices that no host gives, and all of those in the odds. If it is left out
	// that is best play: the greatest chance to finish, and then the fewest rounds. No file holds it.
	Strategy Strategy `json:"-"`
}

// HasChoices reports whether a rule leaves anything to the player.
func (v Variant) HasChoices() bool { return len(v.ChooseDice) > 0 || v.OptionalLadders }

// AllDice returns ChooseDice, or just Dice if there is no choice of them.
func (v Variant) AllDice() []Dice {
	if len(v.ChooseDice) == 0 {
		return []Dice{v.Dice}
	}
	return slices.Clone(v.ChooseDice)
}

func (v Variant) clone() Variant {
	v.ChooseDice = slices.Clone(v.ChooseDice)
	return v
}

// ChanceOfRight returns RightAnswers, or 0.75 if that is left out.
func (v Variant) ChanceOfRight() float64 { return cmp.Or(v.RightAnswers, 0.75) }

// TokensInteract reports whether one player's token can affect another's. If not,
// each player's progress can be worked out alone.
func (v Variant) TokensInteract() bool { return v.Capture }

// Overshoot says what a roll does that would pass the last cell.
type Overshoot int

// The choices of [Overshoot].
const (
	OvershootStay   Overshoot = iota // the token does not move (R5)
	OvershootBounce                  // it counts back from the last cell, never below cell 1
	OvershootWin                     // it finishes
)

// String returns "stay", "bounce" or "win".
func (o Overshoot) String() string { return words.Name(o, "stay", "bounce", "win") }

// ThreeSixes says what a player's third six in a row does within one round.
// Every choice but the first implies SixAgain.
type ThreeSixes int

// The choices of [ThreeSixes].
const (
	ThreeSixesOff     ThreeSixes = iota // nothing special
	ThreeSixesCancel                    // the token goes back to where it stood before the first
	ThreeSixesRestart                   // it goes back to the start
)

// String returns "off", "cancel" or "restart".
func (t ThreeSixes) String() string { return words.Name(t, "off", "cancel", "restart") }

func (v Variant) check(size int) error {
	switch {
	case v.Overshoot < OvershootStay || v.Overshoot > OvershootWin:
		return badRule("overshoot", "%d is not known: use stay, bounce or win", v.Overshoot)
	case v.ThreeSixes < ThreeSixesOff || v.ThreeSixes > ThreeSixesRestart:
		return badRule("three_sixes", "%d is not known: use off, cancel or restart", v.ThreeSixes)
	case v.Start < 0 || v.Start >= size:
		return badRule("start", "%d is not before the last cell: use 0 to %d", v.Start, size-1)
	case v.RightAnswers < 0 || v.RightAnswers >= 1 || math.IsNaN(v.RightAnswers):
		return badRule("right_answers", "%v is not a chance above 0 and below 1: use one such as 0.75", v.RightAnswers)
	case len(v.ChooseDice) == 1 || len(v.ChooseDice) > MaxDiceToChoose:
		return badRule("choose_dice", "takes 2 to %d dice, not %d: write them as in d4/d6/2d6", MaxDiceToChoose, len(v.ChooseDice))
	case len(v.ChooseDice) > 0 && v.Dice.String() != Dice{}.String():
		return badRule("choose_dice", "takes the place of dice, which is %.40v: leave one of the two out", v.Dice)
	}
	return v.checkEnterOn()
}

func (v Variant) checkEnterOn() error {
	if v.EnterOn == 0 {
		return nil
	}
	var names []string
	for _, dice := range v.AllDice() {
		if dice.Chance(v.EnterOn) > 0 {
			return nil
		}
		names = append(names, dice.String())
	}
	return badRule("enter_on", "%d is a roll that %s cannot show, so no token could leave position %d: use a roll such as %d",
		v.EnterOn, words.List(names, "and"), v.Start, v.AllDice()[0].Max())
}
