// Package narration puts a game into words: turns, actions, the ending, entities and the
// rules in force. A [Language] tells them in its own words, and the functions in English.
// The wording may change between releases, so show it to people and do not parse it.
package narration

import (
	"reflect"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Event tells a turn, a [snakes.TurnDetail] or an action in one line.
func (l Language) Event(event snakes.Event, rules *snakes.Rules) string {
	switch event := valueOf(event).(type) {
	case snakes.Turn:
		return l.Turn(event, rules)
	case snakes.TurnDetail:
		return l.tellTurn(event.Turn, event.Steps, rules)
	case snakes.Action:
		return l.tellAction(event)
	}
	return ""
}

// EventWithLabels is [Language.Event], and after a turn the labels of the cell where the token landed
// and the cell where it came to rest. It says if either has a picture that is no question.
func (l Language) EventWithLabels(event snakes.Event, rules *snakes.Rules) string {
	line := l.Event(event, rules)
	switch event := valueOf(event).(type) {
	case snakes.Turn:
		return line + l.tellLabels(event, rules.Board())
	case snakes.TurnDetail:
		return line + l.tellLabels(event.Turn, rules.Board())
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

func (l Language) tellLabels(turn snakes.Turn, board *snakes.Board) string {
	if turn.Landed == 0 {
		return ""
	}
	told := ""
	for _, cell := range slices.Compact([]int{turn.Landed, turn.To}) {
		label := strings.Join(strings.Fields(board.Label(cell)), " ")
		if label != "" {
			told += l.Say("list.stop") + l.Say("after.label", cell, label)
		}
		_, asks := board.Question(cell)
		if board.Picture(cell) != "" && !asks {
			told += l.Say("list.stop") + l.Say("after.picture", cell)
		}
	}
	return told
}

func (l Language) tellAction(action snakes.Action) string {
	switch {
	case action.Kind == snakes.Left:
		return l.Say("action.left", action.Player)
	case action.Kind == snakes.Passed:
		return l.Say("action.passed", action.Player)
	case action.Kind == snakes.Joined && len(action.Placements) == 0:
		return l.Say("action.joined", action.Player)
	case action.Kind == snakes.Joined:
		return l.tellPlacements(action, "action.came_back", "action.came_back_at_start")
	case action.State == snakes.NotStarted:
		return l.tellPlacements(action, "action.head_start", "action.no_head_start")
	default:
		return l.tellPlacements(action, "action.placed", "action.placed_at_start")
	}
}

func (l Language) tellPlacements(action snakes.Action, onCell, offBoard string) string {
	var sentences []string
	for _, placement := range action.Placements {
		if placement.Position == 0 {
			sentences = append(sentences, l.Say(offBoard, placement.Player))
		} else {
			sentences = append(sentences, l.Say(onCell, placement.Player, placement.Position))
		}
	}
	return l.spell(say.And(sentences))
}

// Status tells what holds a player up, to follow their name: "misses 2 turns". It is
// empty for most players.
func (l Language) Status(player snakes.Player) string {
	switch {
	case player.Left:
		return l.Say("status.left")
	case player.Stuck:
		return l.Say("status.stuck")
	case player.Miss > 0:
		return l.Say("status.misses", player.Miss)
	}
	return ""
}
