package say

// What is wanted now.
const (
	InLobby    = "The game has not started"
	ToRoll     = "%s to roll"
	ToChoose   = "%s to choose and roll"
	Reached    = "%s rolled %d and reached %d"
	AnsweredAt = "%s rolled %d, reached %d and got it right"
	Wins       = "%s wins!"
	NobodyWins = "Nobody wins"
	Needs      = "%s can finish with a roll of %s"
	NoWayOn    = "%s is stuck: from there, no rolls can reach the last cell"
	TakenBack  = "Taken back: %s"
)

// Where a player stands, and their chance to win.
const (
	AtStart  = "at the start"
	OnCell   = "on %d"
	Finished = "finished %s"

	Chance         = "%.1f%%"
	TinyChance     = "<0.1%"
	HugeChance     = ">99.9%"
	EstimateChance = "≈%.0f%%"
)

// The looks of a token.
const (
	Blue      = "Blue"
	Orange    = "Orange"
	Purple    = "Purple"
	Green     = "Green"
	Red       = "Red"
	Black     = "Black"
	Pink      = "Pink"
	Brown     = "Brown"
	Turquoise = "Turquoise"
	Olive     = "Olive"

	Cat    = "Cat"
	Dog    = "Dog"
	Fox    = "Fox"
	Frog   = "Frog"
	Lion   = "Lion"
	Monkey = "Monkey"
	Panda  = "Panda"
	Rabbit = "Rabbit"
)
