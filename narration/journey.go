package narration

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// A leg is one thing that befell a token on its way: the key of its words, and their values.
type leg struct {
	key    string
	values []any
}

func legOf(key string, values ...any) leg { return leg{key: key, values: values} }

func (part leg) In(l say.Language) string { return l.Say(part.key, part.values...) }

// sentences has a whole one for each usual journey, by its first two legs. Its values are the
// player, the roll, those of the first leg, and the cell where the token came to rest.
var sentences = map[[2]string]string{
	{}:                              "turn.moved",
	{"step.bounced"}:                "turn.bounced",
	{"step.climbed"}:                "turn.climbed",
	{"step.declined"}:               "turn.declined",
	{"step.slid"}:                   "turn.slid",
	{"step.portal"}:                 "turn.portal",
	{"step.power_up"}:               "turn.power_up",
	{"step.skip"}:                   "turn.skip",
	{"step.custom"}:                 "turn.custom",
	{"step.right"}:                  "turn.right",
	{"step.right", "step.climbed"}:  "turn.right_climbed",
	{"step.right", "step.declined"}: "turn.right_declined",
	{"step.right", "step.dodged"}:   "turn.right_dodged",
	{"step.wrong", "step.missed"}:   "turn.wrong_missed",
	{"step.wrong", "step.slid"}:     "turn.wrong_slid",
}

func (l Language) tellJourney(turn snakes.Turn, legs []leg) string {
	var firstTwo [2]leg
	isShort := copy(firstTwo[:], legs) == len(legs)
	key, isUsual := sentences[[2]string{firstTwo[0].key, firstTwo[1].key}]
	if !isShort || !isUsual {
		return l.Say("turn.with_steps", turn.Player, turn.Roll, say.Commas(legs), turn.To)
	}
	return l.Say(key, slices.Concat([]any{turn.Player, turn.Roll}, firstTwo[0].values, []any{turn.To})...)
}

func journeyOf(turn snakes.Turn, steps []snakes.Step, board *snakes.Board) (legs []leg) {
	if turn.Movement == snakes.Bounced {
		legs = append(legs, legOf("step.bounced"))
	}
	if turn.Asked != 0 {
		legs = append(legs, legOfAnswer(turn))
	}
	answerStoppedJump := turn.Asked != 0 && board.Entity(turn.Asked) != nil && len(steps) == 0
	switch {
	case turn.Ladder == snakes.Stay:
		legs = append(legs, legOf("step.declined"))
	case answerStoppedJump && turn.Answer == snakes.Right:
		legs = append(legs, legOf("step.dodged"))
	case answerStoppedJump:
		legs = append(legs, legOf("step.missed"))
	}
	for _, step := range steps {
		legs = append(legs, legOfStep(step))
	}
	return legs
}

func legOfAnswer(turn snakes.Turn) leg {
	if turn.Answer == snakes.Right {
		return legOf("step.right", turn.Asked)
	}
	return legOf("step.wrong", turn.Asked)
}

func legOfStep(step snakes.Step) leg {
	switch {
	case step.Kind == "snake" && step.To < step.Cell:
		return legOf("step.slid", step.Cell)
	case step.Kind == "ladder" && step.To > step.Cell:
		return legOf("step.climbed", step.Cell)
	case step.Kind == "portal":
		return legOf("step.portal", step.Cell)
	case step.Kind == "power-up":
		return legOf("step.power_up", step.Cell)
	case step.Kind == "skip":
		return legOf("step.skip", step.Cell)
	default:
		return legOf("step.custom", step.Kind, step.Cell)
	}
}
