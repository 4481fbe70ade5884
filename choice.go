package snakes

import (
	"iter"
	"slices"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// A Choice is a decision that a house rule leaves to the player: which dice to roll,
// or whether to climb a ladder.
type Choice struct {
	Ways []Way // the dice as they are listed; or Climb, and then Stay
	From int   // where the token stands before the roll

	// Under ThreeSixes: the sixes in a row so far, and where a third would then send the token.
	Sixes, Back int

	// At a ladder: what was rolled, and the ladder that it led to. Otherwise they are zero.
	Dice   Way // if they were chosen
	Roll   int
	Ladder Ladder
}

// A Way is what a player takes at a [Choice]: Climb, Stay, or dice in the notation of
// [ParseDice], such as "d4". The engine writes those as [Dice.String] does.
type Way string

// The ways at an optional ladder.
const (
	Climb Way = "climb"
	Stay  Way = "stay" // on its bottom
)

// AtLadder reports whether the choice is at a ladder, and not of dice.
func (c Choice) AtLadder() bool { return c.Ladder != Ladder{} }

// Choice returns the first choice in the current player's turn that the host has not given. So it is that
// of dice, until [Given.Dice] is set. One at a ladder shows the game's own luck, as [Game.Preview] does.
//
// It reports false if there is none, or if [Game.PlayWith] would fail, as it may for a question.
func (g *Game) Choice(given Given) (Choice, bool) {
	if g.State() != InProgress || !g.rules.variant.HasChoices() {
		return Choice{}, false
	}
	if g.rules.choosesDice() && given.Dice == "" {
		return g.rules.choice(g.roller(), branch{}), true
	}
	turn, err := g.Preview(given)
	if err != nil || turn.Ladder == "" || given.Ladder != "" {
		return Choice{}, false
	}
	return g.rules.choice(g.roller(), turn.branch()), true
}

// Choices yields each choice of the turn, and the way that was taken. A turn that has been through JSON has none.
func (t Turn) Choices() iter.Seq2[Choice, Way] {
	return func(yield func(Choice, Way) bool) {
		if t.rules == nil {
			return
		}
		from := token{cell: t.From, run: t.run}
		if t.Dice != "" && !yield(t.rules.choice(from, branch{}), t.Dice) {
			return
		}
		if t.Ladder != "" {
			yield(t.rules.choice(from, t.branch()), t.Ladder)
		}
	}
}

// choice describes the choice of dice before a roll, and that at a ladder after one.
func (r *rulebook) choice(from token, taken branch) Choice {
	choice := Choice{From: from.cell, Sixes: from.run.sixes, Back: from.run.back}
	if taken.roll == 0 {
		choice.Ways = slices.Clone(r.diceWays)
		return choice
	}
	bottom := r.land(from, taken).cell
	choice.Ways = []Way{Climb, Stay}
	choice.Dice = r.diceWay(taken.decided)
	choice.Roll = taken.roll
	choice.Ladder = Ladder{Bottom: bottom, Top: r.board.at(bottom).end()}
	return choice
}

const (
	climb = 1
	stay  = 2
)

var ladderWays = [...]Way{climb: Climb, stay: Stay}

func (r *rulebook) diceWay(decided decided) Way {
	if decided.dice == 0 {
		return ""
	}
	return r.diceWays[decided.dice-1]
}

// numberWays checks the ways that a host gives. Either may be empty.
func (r *rulebook) numberWays(dice, ladder Way) (decided, error) {
	if dice == "" && ladder == "" {
		return decided{}, nil
	}
	diceNumber := r.numberDice(dice)
	ladderNumber := slices.Index(ladderWays[:], ladder)
	switch {
	case ladderNumber < 0:
		return decided{}, refusal.New(ErrChoice, "%.40q is no way at a ladder: use climb or stay", ladder)
	case dice != "" && !r.choosesDice():
		return decided{}, refusal.New(ErrChoice, "there is no choice of dice in this game: leave %.40q out, or set choose_dice", dice)
	case dice != "" && diceNumber == 0:
		return decided{}, refusal.New(ErrChoice, "%.40q is not among the dice to choose: use %.200s", dice, words.List(r.diceWays, "or"))
	}
	return decided{dice: uint8(diceNumber), ladder: uint8(ladderNumber)}, nil
}

// numberDice takes any notation of the same dice, such as d20 for 1-20. It returns 0 for other dice.
func (r *rulebook) numberDice(way Way) int {
	if way == "" || slices.Contains(r.diceWays, way) {
		return slices.Index(r.diceWays, way) + 1
	}
	dice, err := ParseDice(string(way))
	if err != nil {
		return 0
	}
	return slices.Index(r.diceWays, Way(dice.String())) + 1
}
