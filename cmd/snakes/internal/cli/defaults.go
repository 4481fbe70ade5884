package cli

// The library applies these defaults but does not report them. The command needs them
// for its own text, and leaves every other default to the library.
const (
	usualPlayers    = 2
	usualSeconds    = 10 // a turn
	usualMaxTurns   = 1_000_000
	usualGames      = 1_000_000
	usualMaxRounds  = 1_000_000
	usualTolerance  = 0.1
	lessonTolerance = 0.5 // minutes
)
