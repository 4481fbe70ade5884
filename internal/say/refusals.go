package say

// Why a board and its rules make no game.
const (
	CannotEnter   = "With these dice, nobody could roll what it takes to leave the start. Choose another roll for that, or other dice."
	StartTooFar   = "Tokens cannot start that far along this board. Choose a larger board, or an earlier start."
	EndlessAtCell = "With these dice and rules, a game could get stuck for ever at cell %s. Change the board there, or choose other dice or rules."
	EndlessAt     = "With these dice and rules, a game could get stuck for ever at cells %s. Change the board there, or choose other dice or rules."
	Endless       = "With these dice and rules, nobody could finish. Choose other dice or rules."
)
