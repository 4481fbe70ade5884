package words

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
)

// Turn tells a turn in one line.
func Turn(turn snakes.Turn, rules *snakes.Rules) string {
	parts := append([]string{fmt.Sprintf("%s rolled %d", turn.Player, turn.Roll)}, movement(turn, rules)...)
	line := List(parts, "and")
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
		line += "; " + turn.Player + " finishes " + Ordinal(turn.Place)
	}
	return line
}

func movement(turn snakes.Turn, rules *snakes.Rules) (parts []string) {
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
	case snakes.Bounced:
		parts = append(parts, "bounced off the last cell")
	case snakes.Moved:
	}
	for step := range turn.Steps() {
		parts = append(parts, tellStep(step))
	}
	return append(parts, fmt.Sprintf("moved to %d", turn.To))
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

// Ending tells how a game ended, or nothing if it has not.
func Ending(game *snakes.Game) []string {
	if game.State() == snakes.Stalemate {
		return []string{"Stalemate: every player is stuck, so nobody can reach the last cell"}
	}
	if game.State() != snakes.Finished {
		return nil
	}
	var lines []string
	ranking := game.Ranking()
	if game.Rules().Variant().PlayOn {
		var places []string
		for i, player := range ranking {
			places = append(places, Ordinal(i+1)+" "+player.Name)
		}
		lines = append(lines, "Order of finishing: "+strings.Join(places, ", "))
		if left := len(game.Players()) - len(ranking); left > 1 {
			lines = append(lines, fmt.Sprintf("The other %d players are stuck", left))
		}
	}
	return append(lines, ranking[0].Name+" won the game")
}

// Ordinal writes 1st, 2nd, 3rd and so on.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; 1 <= last && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
