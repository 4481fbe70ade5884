package say

// The clauses of a turn. They make one list, which begins with Rolled, or with Chose and ThenRolled.
const (
	Rolled             = "%s rolled %d"
	Chose              = "%s chose %s"
	ThenRolled         = "rolled %d"
	Moved              = "moved to %d"
	Stayed             = "stayed on %d"
	StayedAtStart      = "stayed at the start"
	Barred             = "may not enter without a roll of %d"
	Bounced            = "bounced off the last cell"
	ThirdSix           = "went back to %d for a third six in a row"
	ThirdSixToStart    = "went back to the start for a third six in a row"
	ThirdTop           = "went back to %d for a third %d in a row"
	ThirdTopToStart    = "went back to the start for a third %d in a row"
	ThirdAnyTop        = "went back to %d for a third top roll in a row"
	ThirdAnyTopToStart = "went back to the start for a third top roll in a row"
	RuledToMove        = "moved to %d by the host's ruling"
	RuledToStart       = "went back to the start by the host's ruling"
	RuledToStay        = "stayed on %d by the host's ruling"
	RuledToWait        = "stayed at the start by the host's ruling"
	AnsweredRightly    = "got the question at %d right"
	AnsweredWrongly    = "got the question at %d wrong"
	DodgedSnake        = "dodged the snake"
	MissedLadder       = "missed the ladder"
	Declined           = "did not climb the ladder"
	SlidDown           = "slid down the snake at %d"
	Climbed            = "climbed the ladder at %d"
	WentThrough        = "went through the portal at %d"
	LandedOn           = "landed on the %s at %d"
)

// What follows from a turn.
const (
	Captured    = "%s is captured and goes back to the start"
	RollsAgain  = "%s rolls again"
	MissesTurn  = "%s misses the next turn"
	MissesTurns = "%s misses the next %d turns"
	Finishes    = "%s finishes %s"
	Label       = "Cell %d says “%s”"
)

// Actions.
const (
	Left            = "%s left the game"
	Joined          = "%s joined the game"
	CameBack        = "%s came back and is on %d"
	CameBackAtStart = "%s came back and is at the start"
	Passed          = "%s passed"
	Placed          = "%s was put on %d"
	PlacedAtStart   = "%s was put at the start"
	HeadStart       = "%s starts on %d"
	NoHeadStart     = "%s has no head start"
)

// The end of a game.
const (
	Won         = "%s won the game"
	Stalemate   = "Stalemate: every player is stuck, so nobody can reach the last cell"
	Abandoned   = "The game is abandoned: every player has left"
	Order       = "Order of finishing: %s"
	OthersStuck = "The other %d players are stuck"
)

// Captions beside a player's name.
const (
	HasLeft = "has left"
	IsStuck = "is stuck"
	ToMiss  = "misses %s"
)

// The rules in force.
const (
	RollDice         = "Roll %s."
	ChooseDice       = "Before each roll, choose %s."
	OptionalLadders  = "At the foot of a ladder you may climb it or stay there."
	ExactRoll        = "It takes the exact roll to reach the last cell."
	RollBounces      = "A roll past the last cell bounces back."
	RollPastWins     = "A roll past the last cell wins."
	Chain            = "Whatever is at the far end of a jump acts too."
	SixAgain         = "A roll of %d earns an extra turn."
	ThirdSixCancels  = "A roll of %d earns an extra turn, but a third in a row cancels all three."
	ThirdSixRestarts = "A roll of %d earns an extra turn, but a third in a row sends the token back to the start."
	TopAgain         = "The top roll of the dice that you chose earns an extra turn."
	ThirdTopCancels  = "The top roll of the dice that you chose earns an extra turn, but a third in a row cancels all three."
	ThirdTopRestarts = "The top roll of the dice that you chose earns an extra turn, but a third in a row sends the token back to the start."
	EnterOn          = "A token leaves the start only on a roll of %d."
	Start            = "Tokens start on cell %d."
	Capture          = "A token that comes to rest on another sends it back to the start."
	PlayOn           = "The game goes on after the first win."
	PlainQuestion    = "Land on a question and answer it: if you are right you stay there, and if not you go back to where you were."
	LadderQuestion   = "With a question at its foot, you climb a ladder only if you are right."
	SnakeQuestion    = "With a question on its head, you slide down a snake only if you are wrong."
)
