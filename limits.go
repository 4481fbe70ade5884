package snakes

// Input past one of these limits is refused with [ErrLimit].
const (
	MaxCells   = 1_000_000 // cells on a board
	MaxPlayers = 1_000     // players in a game
	MaxDice    = 100       // dice in one roll
	MaxMiss    = 1_000     // turns missed at once
)

// These budgets keep a mix of large values within seconds and a gigabyte.
const (
	maxRoll       = 1_000_000   // the highest roll of any dice
	maxFaces      = 1_000       // faces on a loaded die, or on each of several dice
	maxEffects    = 2_000_000   // effects of all entities on a board
	maxMoves      = 15_000_000  // moves in the table
	maxStates     = 2_500_000   // states in the table
	maxRelisted   = 100_000_000 // moves listed again, for tokens that are placed where no roll leads
	maxChainSteps = 100_000_000 // jumps followed while the table is listed
)
