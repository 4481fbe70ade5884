// Package defaults has the defaults and bounds that several packages need, so that the
// library, the command's flags and their help cannot come to differ.
package defaults

// What is taken for an option that is left out.
const (
	Players        = 2
	SecondsPerTurn = 10
	TurnLimit      = 1_000_000 // of one call of Game.Play

	Games     = 1_000_000 // to simulate
	MaxRounds = 1_000_000 // of a simulated game

	DesignTolerance = 0.1 // in the target's unit
	LessonTolerance = 0.5 // minutes
)

// LongestTurn is the most seconds that a turn may be said to take: a day.
const LongestTurn = 24 * 60 * 60

// SmallestQuestion is the size, in points, below which a class cannot read a question on a board.
const SmallestQuestion = 9
