package host

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// mostOutcomes is how many of a turn's are gone through for the sake of a sentence.
const mostOutcomes = 5000

// Needs tells the rolls that could take the player who is to roll to the last cell, with any of the
// dice: "Ada can finish with a roll of 2 or 5". It is empty if there are none, or many;
// of a player who is stuck, it says so. It knows nothing of rulings to come.
func (m *Match) Needs() string {
	const mostRolls = 4
	current, _ := m.game.Current()
	if current.Stuck {
		return m.language.Say("now.stuck", current.Name)
	}
	rolls := m.finishingRolls()
	if rolls == nil || len(rolls) > mostRolls || m.waiting != nil {
		return ""
	}
	return m.language.Say("now.needs", current.Name, say.Or(rolls))
}

func (m *Match) finishingRolls() (rolls []int) {
	allDice := []snakes.Way{""}
	if m.choosesDice() {
		choice, _ := m.game.Choice(snakes.Given{})
		allDice = choice.Ways
	}
	outcomes := 0
	for _, dice := range allDice {
		for turn := range m.game.OutcomesWith(dice, snakes.Climb) {
			outcomes++
			if outcomes > mostOutcomes {
				return nil
			}
			if turn.Place > 0 {
				rolls = append(rolls, turn.Roll)
			}
		}
	}
	slices.Sort(rolls)
	return slices.Compact(rolls)
}
