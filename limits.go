package snakes

import "github.com/snakes/snakes/internal/dice"

// Input past one of these limits is refused with [ErrLimit].
const (
	MaxCells   = 1_000_000     // cells on a board
	MaxPlayers = 1_000         // players in a game
	MaxDice    = dice.MaxCount // dice in one roll: 100
	MaxMiss    = 1_000         // turns missed at once
)

// MaxDiceToChoose is the most that [Variant.ChooseDice] may list.
const MaxDiceToChoose = 6

// These budgets keep a mix of large values within seconds and a gigabyte.
const (
	maxEffects    = 2_000_000   // effects of all entities on a board
	maxRelisted   = 100_000_000 // moves listed again, for tokens that are placed where no roll leads
	maxChainSteps = 100_000_000 // jumps followed while the table is listed
)
