// Package narration puts a game into plain English: turns, actions, the ending,
// entities and the rules in force. The wording may change between releases, so show
// it to people and do not parse it.
package narration

import (
	"fmt"
	"reflect"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// Event tells a turn, a [snakes.TurnDetail] or an action in one line.
func Event(event snakes.Event, rules *snakes.Rules) string {
	value := reflect.Indirect(reflect.ValueOf(event)) // Go takes a pointer to an event for an event too
	if !value.IsValid() {
		return ""
	}
	switch event := value.Interface().(type) {
	case snakes.Turn:
		return Turn(event, rules)
	case snakes.TurnDetail:
		return tellTurn(event.Turn, event.Steps, rules)
	case snakes.Action:
		return tellAction(event)
	}
	return ""
}

func tellAction(action snakes.Action) string {
	switch action.Kind {
	case snakes.Left:
		return action.Player + " left the game"
	case snakes.Joined:
		if len(action.Placements) > 0 {
			return fmt.Sprintf("%s came back and is on %d", action.Player, action.Placements[0].Position)
		}
		return action.Player + " joined the game"
	case snakes.Passed:
		return action.Player + " passed"
	default:
		var parts []string
		for _, p := range action.Placements {
			parts = append(parts, fmt.Sprintf("%s was put on %d", p.Player, p.Position))
		}
		return words.List(parts, "and")
	}
}

// Status tells what holds a player up, to follow their name: "misses 2 turns". It is
// empty for most players.
func Status(player snakes.Player) string {
	switch {
	case player.Left:
		return "has left"
	case player.Stuck:
		return "is stuck"
	case player.Miss > 0:
		return "misses " + words.Count(player.Miss, "turn")
	}
	return ""
}
