package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// SetPlayers names the players.
func (d *Draft) SetPlayers(line int, names []string) {
	d.Understood = true
	if len(names) == 0 {
		return
	}
	names, err := snakes.TidyNames(names)
	wereOnlyCounted := slices.Equal(d.Players, words.PlayerNames(len(names)))
	switch {
	case err != nil:
		d.Faultf(line, "%w", err)
	case len(d.Players) > 0 && !wereOnlyCounted && !slices.Equal(d.Players, names):
		d.Faultf(line, "the players were already given, as %d others: keep one list", len(d.Players))
	default:
		d.Players = names
	}
}

// SetPlayerCount gives so many players their usual names, unless they have names already.
func (d *Draft) SetPlayerCount(value syntax.Node) {
	count, err := text.Number(value.Text)
	switch {
	case err != nil:
		d.Faultf(value.Line(), "players should be a count or a list of names, not %v: write one", value)
	case count < 1 || count > snakes.MaxPlayers:
		d.Faultf(value.Line(), "a game cannot have %d players: the limit is %s, so give a number from 1 to that",
			count, words.Number(snakes.MaxPlayers))
	case count != len(d.Players):
		d.SetPlayers(value.Line(), words.PlayerNames(count))
	}
}

// SetPositions takes head starts, by seat. Beside says that they stood beside the players' names.
// Bad ones are only a warning, as a stored file may hold anything there.
func (d *Draft) SetPositions(list syntax.Node, beside bool) {
	d.Later(func(d *Draft) {
		positions, areGood := d.positionsIn(list)
		switch {
		case !areGood || d.Positions != nil:
			d.Ignore(list.Line(), "", "the positions are ignored: write one list, with a position from 0 to %d for each player", d.Size()-1)
		case !beside:
			d.Positions = positions
		case slices.Min(positions) != d.Variant.Start || slices.Max(positions) != d.Variant.Start:
			d.Positions = positions
			d.Note("The numbers beside the players' names are read as their start positions: %.80s.", strings.Trim(fmt.Sprint(positions), "[]"))
		}
	})
}

// positionsIn reports whether a list has a position on the board for each player.
func (d *Draft) positionsIn(list syntax.Node) (positions []int, areGood bool) {
	if list.Kind != syntax.List {
		return nil, false
	}
	for _, item := range list.Items {
		n, err := text.Number(item.Text)
		if err != nil || n < 0 || n >= d.Size() {
			return nil, false
		}
		positions = append(positions, n)
	}
	givesTheCount := len(d.Players) == 0 && 2 <= len(positions) && len(positions) <= snakes.MaxPlayers
	return positions, len(positions) == len(d.Players) || givesTheCount
}
