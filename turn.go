package snakes

import (
	"iter"
	"slices"

	"github.com/snakes/snakes/internal/luck"
	"github.com/snakes/snakes/internal/words"
)

// A Turn tells all that followed from one roll.
type Turn struct {
	Number int // counts the turns of all players, from 1
	Round  int // counts the passes of the queue, from 1
	Seat   int // the player's index in Game.Players
	Player string

	Roll     int
	From     int
	Landed   int // where the roll led, before any entity acted; 0 if the token did not land
	Pick     int `json:",omitzero"` // which of an entity's several effects happened, from 1; otherwise 0
	To       int // where the token came to rest
	Movement Movement
	Given    bool // the roll came from the caller and not from the seed

	Asked  int    // the cell whose question was asked, or 0
	Answer Answer // to that question

	Dice   Way `json:",omitzero"` // those that were chosen, if there was a choice
	Ladder Way `json:",omitzero"` // Climb or Stay, if the roll led to an optional ladder

	State     State  // of the game afterwards
	ExtraTurn bool   // the player rolls again
	Miss      int    // turns that the player now misses
	Place     int    // 1 if the player has just won, 2 if just come second, and so on; otherwise 0
	Captured  string // who was sent to the start, if anyone; under capture, no two tokens share another cell

	// Steps and faces are worked out when asked for, as a list here would keep turns from being compared.
	rules *rulebook
	luck  luck.Luck
	faces *[]int // of real dice
	run   run    // before the roll
}

// branch returns the way that the turn went, but for a ruling. The turn must have its rules.
func (t Turn) branch() branch {
	decided, _ := t.rules.numberWays(t.Dice, t.Ladder) // an unknown one counts as left out
	decided.answer = t.Answer
	return branch{decided: decided, roll: t.Roll, pick: t.Pick}
}

// A Movement says how a roll moved a token, or why it did not.
type Movement uint8

// The kinds of [Movement].
const (
	Moved    Movement = iota // forward by the roll
	Bounced                  // up to the last cell and back
	Overshot                 // not at all, as the roll would pass the last cell
	Barred                   // not at all, as the roll is not the one to enter on
	ThirdSix                 // back, under three_sixes
	Mistaken                 // not at all, as the answer to a question was wrong
	Ruled                    // to where the host said; see Given.Ruling
)

// String returns "moved", "bounced", "overshot", "barred", "third_six", "mistaken" or "ruled".
func (m Movement) String() string {
	return words.Name(m, "moved", "bounced", "overshot", "barred", "third_six", "mistaken", "ruled")
}

// A Step is one entity acting on a token.
type Step struct {
	Kind string
	Cell int
	Effect
}

// Steps yields each entity that acted, in order.
func (t Turn) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if t.rules == nil || t.Movement == Ruled || !t.rules.board.has(t.Landed) {
			return
		}
		for entity := range t.rules.acting(t.Landed, t.branch()) {
			if !yield(Step{Kind: entity.Name, Cell: entity.At, Effect: entity.effect(t.Pick)}) {
				return
			}
		}
	}
}

// Steps is [Turn.Steps] for a turn that was played under these rules, and may since have been
// through JSON. That keeps a turn's fields, but not its tie to the rules.
func (r *Rules) Steps(turn Turn) iter.Seq[Step] {
	if turn.rules == nil {
		turn.rules = orZero(r).rulebook
	}
	return turn.Steps()
}

// Faces yields the face of each die, or nothing if the host gave only the roll.
func (t Turn) Faces() iter.Seq[int] {
	var faces []int
	switch {
	case t.faces != nil:
		faces = *t.faces
	case t.rules != nil && !t.Given:
		faces = t.rules.diceOf(t.branch().decided).Faces(t.luck.Dice(t.Number))
	}
	return slices.Values(faces)
}

// Path yields each cell that the token walks onto by its roll, up to the last cell and
// back if it bounces. It ends where the token landed or was asked. From there,
// [Turn.Steps] leads on. After a ruling that is not a walk within the roll, it is just the one cell.
func (t Turn) Path() iter.Seq[int] {
	end := max(t.Landed, t.Asked)
	var path []int
	if t.rules == nil || !t.rules.board.has(end) {
		return slices.Values(path)
	}
	withinRoll := t.From <= end && end <= t.From+t.Roll
	if t.Movement == Ruled && !withinRoll {
		return slices.Values([]int{end})
	}
	top := end
	wouldBounce := t.rules.land(token{cell: t.From}, t.branch()).movement == Bounced // a wrong answer hides that
	if wouldBounce && t.Movement != Ruled {
		top = t.rules.last
	}
	for cell := max(t.From, 0) + 1; cell <= top; cell++ {
		path = append(path, cell)
	}
	for cell := top - 1; cell >= end; cell-- {
		path = append(path, cell)
	}
	return slices.Values(path)
}

// A TurnDetail is a turn with its steps and faces as plain fields, for encoding/json and the like.
// It is an [Event] too, which package narration tells. JSON keeps only the fields, so a decoded
// one has no [Turn.Path].
type TurnDetail struct {
	Turn
	Steps []Step
	Faces []int
}

// Detail returns the turn with its steps and faces.
func (t Turn) Detail() TurnDetail {
	return TurnDetail{Turn: t, Steps: slices.Collect(t.Steps()), Faces: slices.Collect(t.Faces())}
}

// Detail returns d as it is. The turn's own method would find no steps or faces in a decoded one.
func (d TurnDetail) Detail() TurnDetail { return d }
