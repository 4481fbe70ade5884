// Package narration puts a game into plain English: turns, actions, the ending,
// entities and the rules in force. The wording may change between releases, so show
// it to people and do not parse it.
package narration

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Event tells a turn, a [snakes.TurnDetail] or an action in one line.
func Event(event snakes.Event, rules *snakes.Rules) string {
	switch event := valueOf(event).(type) {
	case snakes.Turn:
		return Turn(event, rules)
	case snakes.TurnDetail:
		return tellTurn(event.Turn, event.Steps, rules)
	case snakes.Action:
		return tellAction(event)
	}
	return ""
}

// EventWithLabels is [Event], and after a turn the labels of the cell where the token landed
// and the cell where it came to rest.
func EventWithLabels(event snakes.Event, rules *snakes.Rules) string {
	line := Event(event, rules)
	switch event := valueOf(event).(type) {
	case snakes.Turn:
		return line + tellLabels(event, rules.Board())
	case snakes.TurnDetail:
		return line + tellLabels(event.Turn, rules.Board())
	}
	return line
}

// valueOf follows a pointer to an event, which Go takes for an event too.
func valueOf(event snakes.Event) any {
	value := reflect.Indirect(reflect.ValueOf(event))
	if !value.IsValid() {
		return nil
	}
	return value.Interface()
}

func tellLabels(turn snakes.Turn, board *snakes.Board) string {
	told := ""
	for _, cell := range slices.Compact([]int{turn.Landed, turn.To}) {
		label := strings.Join(strings.Fields(board.Label(cell)), " ")
		if label != "" && turn.Landed != 0 {
			told += ". " + fmt.Sprintf(say.Label, cell, label)
		}
	}
	return told
}

func tellAction(action snakes.Action) string {
	switch {
	case action.Kind == snakes.Left:
		return fmt.Sprintf(say.Left, action.Player)
	case action.Kind == snakes.Passed:
		return fmt.Sprintf(say.Passed, action.Player)
	case action.Kind == snakes.Joined && len(action.Placements) == 0:
		return fmt.Sprintf(say.Joined, action.Player)
	case action.Kind == snakes.Joined:
		return tellPlacements(action, say.CameBack, say.CameBackAtStart)
	case action.State == snakes.NotStarted:
		return tellPlacements(action, say.HeadStart, say.NoHeadStart)
	default:
		return tellPlacements(action, say.Placed, say.PlacedAtStart)
	}
}

func tellPlacements(action snakes.Action, onCell, offBoard string) string {
	var sentences []string
	for _, placement := range action.Placements {
		if placement.Position == 0 {
			sentences = append(sentences, fmt.Sprintf(offBoard, placement.Player))
		} else {
			sentences = append(sentences, fmt.Sprintf(onCell, placement.Player, placement.Position))
		}
	}
	return words.List(sentences, "and")
}

// Status tells what holds a player up, to follow their name: "misses 2 turns". It is
// empty for most players.
func Status(player snakes.Player) string {
	switch {
	case player.Left:
		return say.HasLeft
	case player.Stuck:
		return say.IsStuck
	case player.Miss > 0:
		return fmt.Sprintf(say.ToMiss, words.Count(player.Miss, "turn"))
	}
	return ""
}
