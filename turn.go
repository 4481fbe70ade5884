package snakes

import "iter"

// A Turn tells all that followed from one roll.
type Turn struct {
	Number int // counts the turns of all players, from 1
	Round  int // counts the passes of the queue, from 1
	Seat   int // the player's index in Game.Players
	Player string

	Roll     int
	From     int
	Landed   int // where the roll led, before any entity acted; 0 if the token did not land
	To       int // where the token came to rest
	Movement Movement
	Given    bool // the roll came from the caller and not from the seed

	State     State  // of the game afterwards
	ExtraTurn bool   // the player rolls again
	Miss      int    // turns that the player now misses
	Place     int    // 1 if the player has just won, 2 if just come second, and so on; otherwise 0
	Captured  string // who was sent to the start, if anyone; under capture, no two tokens share another cell

	rules *rulebook
	luck  luck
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
)

// String returns "moved", "bounced", "overshot", "barred" or "third_six".
func (m Movement) String() string {
	return nameOf(int(m), "moved", "bounced", "overshot", "barred", "third_six")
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
		if t.rules == nil || !t.rules.board.has(t.Landed) {
			return
		}
		more := true
		t.rules.act(t.Landed, t.pick, func(step Step) { more = more && yield(step) })
	}
}

func (t *Turn) pick(n int) int { return t.luck.pick(t.Number, n) }

// Faces yields the face of each die, or nothing if the roll was given.
func (t Turn) Faces() iter.Seq[int] {
	return func(yield func(int) bool) {
		if t.rules == nil || t.Given {
			return
		}
		from := t.luck.dice(t.Number)
		for range t.rules.dice.count {
			if !yield(t.rules.dice.face(&from)) {
				return
			}
		}
	}
}
