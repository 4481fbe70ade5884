package narration

import (
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// Turn tells a turn in one line. The turn may have been through JSON.
func Turn(turn snakes.Turn, rules *snakes.Rules) string {
	return tellTurn(turn, slices.Collect(rules.Steps(turn)), rules)
}

func tellTurn(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) string {
	parts := append([]string{fmt.Sprintf("%s rolled %d", turn.Player, turn.Roll)}, movement(turn, steps, rules)...)
	line := words.List(parts, "and")
	if turn.Captured != "" {
		line += "; " + turn.Captured + " is captured and goes back to the start"
	}
	switch {
	case turn.ExtraTurn:
		line += "; " + turn.Player + " rolls again"
	case turn.Miss == 1:
		line += "; " + turn.Player + " misses the next turn"
	case turn.Miss > 1:
		line += fmt.Sprintf("; %s misses the next %d turns", turn.Player, turn.Miss)
	case turn.Place > 0 && rules.Variant().PlayOn:
		line += "; " + turn.Player + " finishes " + ordinal(turn.Place)
	}
	return line
}

func movement(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) (parts []string) {
	switch turn.Movement {
	case snakes.Overshot:
		return []string{fmt.Sprintf("stayed on %d", turn.To)}
	case snakes.Barred:
		return []string{fmt.Sprintf("may not enter without a roll of %d", rules.Variant().EnterOn)}
	case snakes.ThirdSix:
		if turn.To == rules.Variant().Start {
			return []string{"went back to the start for a third six in a row"}
		}
		return []string{fmt.Sprintf("went back to %d for a third six in a row", turn.To)}
	case snakes.Ruled:
		if turn.To == turn.From {
			return []string{fmt.Sprintf("stayed on %d by the host's ruling", turn.To)}
		}
		return []string{fmt.Sprintf("moved to %d by the host's ruling", turn.To)}
	case snakes.Bounced:
		parts = append(parts, "bounced off the last cell")
	case snakes.Mistaken:
		return []string{tellAnswer(turn), fmt.Sprintf("stayed on %d", turn.To)}
	case snakes.Moved:
	}
	if turn.Asked != 0 {
		parts = append(parts, tellAnswer(turn))
		if entity := rules.Board().Entity(turn.Asked); entity != nil && len(steps) == 0 {
			parts = append(parts, map[snakes.Answer]string{snakes.Right: "dodged the ", snakes.Wrong: "missed the "}[turn.Answer]+entity.Kind())
		}
	}
	for _, step := range steps {
		parts = append(parts, tellStep(step))
	}
	return append(parts, fmt.Sprintf("moved to %d", turn.To))
}

func tellAnswer(turn snakes.Turn) string {
	return fmt.Sprintf("got the question at %d %v", turn.Asked, turn.Answer)
}

func tellStep(step snakes.Step) string {
	verb := "landed on"
	switch {
	case step.Kind == "snake" && step.To < step.Cell:
		verb = "slid down"
	case step.Kind == "ladder" && step.To > step.Cell:
		verb = "climbed"
	case step.Kind == "portal":
		verb = "went through"
	}
	return fmt.Sprintf("%s the %s at %d", verb, step.Kind, step.Cell)
}

// ordinal writes 1st, 2nd, 3rd and so on.
func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; 1 <= last && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
