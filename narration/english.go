package narration

import (
	"strings"

	"github.com/snakes/snakes"
)

// Turn is [Language.Turn] in English.
func Turn(turn snakes.Turn, rules *snakes.Rules) string { return English.Turn(turn, rules) }

// Event is [Language.Event] in English.
func Event(event snakes.Event, rules *snakes.Rules) string { return English.Event(event, rules) }

// Ending is [Language.Ending] in English.
func Ending(game *snakes.Game) []string { return English.Ending(game) }

// Status is [Language.Status] in English.
func Status(player snakes.Player) string { return English.Status(player) }

// Rules is [Language.Rules] in English.
func Rules(rules *snakes.Rules) []string { return English.Rules(rules) }

// Board is [Language.Board] in English.
func Board(board *snakes.Board) string { return English.Board(board) }

// Entity is [Language.Entity] in English.
func Entity(entity snakes.Entity, size int) string { return English.Entity(entity, size) }

// Effects is [Language.Effects] in English.
func Effects(entity snakes.Entity, size int) string { return English.Effects(entity, size) }

// Dice tells what is rolled, to follow the English word "Roll": "2 dice and add them up".
//
// Deprecated: Such a part of a sentence cannot be translated. Use [Language.DiceName], or the first sentence of [Language.Rules].
func Dice(dice snakes.Dice) string {
	return strings.TrimSuffix(strings.TrimPrefix(English.tellRoll(dice), "Roll "), ".")
}
