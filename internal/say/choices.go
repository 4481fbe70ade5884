package say

// The names of dice, among several.
const (
	TheDie       = "the %d–%d die"
	TheLoadedDie = "the loaded die (%s)"
	SumOf        = "the sum of %d dice"
	HighestOf    = "the highest of %d dice"
	LowestOf     = "the lowest of %d dice"
	WithFaces    = "%s (each %d–%d)"
)

// Captions for the ways at a ladder.
const (
	ClimbTo = "climb to %d"
	StayOn  = "stay on %d"
)

// Captions for a hint. Those of a loss also follow ThatChoice.
const (
	IsBest            = "best"
	IsAsGood          = "just as good"
	Slower            = "%.1f rounds slower on average"
	ALittleSlower     = "a tiny bit slower"
	LessLikely        = "less likely to finish at all: %s, not %s"
	ALittleLessLikely = "a tiny bit less likely to finish at all"
)

// How well a person chose.
const (
	AlwaysBest      = "%s chose best every time. The rest was luck."
	TimesBest       = "%s chose best in %d of %d choices."
	SlipDice        = "The choice that cost most was on cell %[2]d, in round %[1]d: %[3]s."
	SlipDiceAtStart = "The choice that cost most was at the start, in round %d: %s."
	SlipClimbed     = "The choice that cost most was in round %d: climbing the ladder at %d."
	SlipStayed      = "The choice that cost most was in round %d: not climbing from %d to %d."
	ThatChoice      = "That way is %s."
	AllSlips        = "All the slips add up to %.1f rounds."
)

// Why another way is better.
const (
	WhyOnlyFinish = "With %s, you can finish in one roll."
	WhyOnlyLadder = "With %s, you can land on the ladder from %d to %d."
	WhyNoSnake    = "With %s, you cannot land on the snake at %d."
	WhyFinish     = "With %s, you are likelier to finish in one roll."
	WhyLadder     = "With %s, you are likelier to land on the ladder from %d to %d."
	WhySnake      = "With %s, you are less likely to land on the snake at %d."
	WhyFurther    = "With %s, you usually get further."
	WhyUnsaid     = "With %s, you do better in the long run."
	WhyStay       = "By staying, you can still land on the ladder from %d to %d."
)
