package boardfile

import (
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// readPlayers reads a count, names with commas between, or a list of names or of objects with a name.
func (d *draft) readPlayers(value node) {
	var names []string
	switch count, err := parseNumber(value.text); {
	case err == nil && (count < 1 || count > snakes.MaxPlayers):
		d.faultf(value.at(), "a game cannot have %d players: the limit is 1,000, so give a number from 1 to that", count)
	case err == nil && len(d.Players) == count:
		return
	case err == nil:
		names = words.PlayerNames(count)
	case value.kind == mapping, isNumeric(value.text):
		d.faultf(value.at(), "players should be a count or a list of names, not %v: write one", value)
	case value.kind == list:
		for _, item := range value.items[:min(len(value.items), snakes.MaxPlayers+1)] {
			names = append(names, d.playerName(item))
		}
	default:
		names = strings.SplitN(value.text, ",", snakes.MaxPlayers+1)
	}
	d.setPlayers(value.at(), names)
}

func (d *draft) playerName(item node) string {
	name := item
	for key, value := range item.pairs() {
		if fold(key.text) == "name" {
			name = value
		} else {
			d.warnOnce(key.at(), "the key %.40q of a player is ignored", key.text)
		}
	}
	text, _ := d.text(name, "a player's name")
	return text
}

func (d *draft) setPlayers(line int, names []string) {
	if d.understood = true; len(names) == 0 {
		return
	}
	names, err := snakes.TidyNames(names)
	switch counted := slices.Equal(d.Players, words.PlayerNames(len(names))); {
	case err != nil:
		d.fault(line, err)
	case len(d.Players) > 0 && !counted && !slices.Equal(d.Players, names):
		d.faultf(line, "the players were already given, as %d others: keep one list", len(d.Players))
	default:
		d.Players = names
	}
}
