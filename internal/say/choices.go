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
	CostsRounds       = "costs %.1f rounds"
	CostsLittle       = "costs under 0.1 rounds"
	CutsChance        = "cuts the chance of finishing from %s to %s"
	CutsChanceALittle = "cuts the chance of finishing a little"
)

// How well a person chose.
const (
	AlwaysBest      = "%s made the best choice every time. The rest was luck."
	TimesBest       = "%s got %d of %d choices right."
	AllSlipsCost    = "The wrong ones cost %.1f rounds in all."
	SlipDice        = "The costliest came in round %d, on cell %d: %s in place of %s."
	SlipDiceAtStart = "The costliest came in round %d, at the start: %s in place of %s."
	SlipClimbed     = "The costliest came in round %d: climbing the ladder at %d."
	SlipStayed      = "The costliest came in round %d: not climbing the ladder from %d to %d."
	ThatChoice      = "That %s."
)

// Why another way was better.
const (
	WhyFinish  = "With %s, the chance to finish at once was better."
	WhyLadder  = "With %s, the chance of the ladder at %d was better."
	WhySnake   = "With %s, the risk of the snake at %d was lower."
	WhyFurther = "With %s, a token goes further from there."
	WhyStay    = "Staying keeps the chance of the ladder from %d to %d."
)
