package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// Set notes a setting, and reports whether it is the first or agrees with the first.
func (d *Draft) Set(key string, line int, value any) bool {
	written := fmt.Sprint(value)
	if first, ok := d.settings[key]; ok && first.value != written {
		d.Faultf(line, "%s is given as %.40s, but as %.40s on %s: keep one", key, written, first.value, d.where(first.place))
		return false
	}
	d.settings[key] = setting{place: d.place(line), value: written}
	return true
}

// RefuseRepeated refuses a key whose list was already given on a line.
func (d *Draft) RefuseRepeated(key syntax.Node, first int) {
	d.Faultf(key.Line(), "the key %.40q was already given on line %d: join the two; or, if the file holds several boards, keep one", key.Text, first)
}

// PlaceOf returns where a setting was given, and its value.
func (d *Draft) PlaceOf(key string) (Place, string) {
	return d.settings[key].place, d.settings[key].value
}

// SetRule reads the dice or a house rule, by our own key.
func (d *Draft) SetRule(key string, line int, value string) {
	const fewestSides = 6 // a lower number is more likely a count
	if n, err := text.Number(value); err == nil && key == "dice" && (n == 1 || n >= fewestSides) {
		if n == 1 {
			d.Set("dice_count", line, n)
		} else if d.Set("dice_sides", line, n) {
			d.Assume(fmt.Sprintf("The dice are given as %d, which is taken for the sides of a die.", n))
		}
		return
	} else if err == nil {
		value = strconv.Itoa(n)
	}
	if on, err := houserule.ParseSwitch(value); err == nil && key == "overshoot" {
		d.Set("exact", line, !on)
		return
	}
	rule := houserule.Find(key)
	if err := rule.Set(&d.Variant, value); err != nil {
		d.Faultf(line, "%s: %w", key, err)
	} else if d.Set(key, line, rule.Get(d.Variant)) {
		d.Understood = true
	}
}

// settleRules makes rules of what was given in parts, or in other terms than ours.
func (d *Draft) settleRules() {
	set := func(key, value string, parts ...string) {
		for _, part := range parts {
			if from, given := d.settings[part]; given {
				d.file = int(from.place.File)
				d.SetRule(key, int(from.place.Line), value)
				return
			}
		}
	}
	value := func(key string) string { return d.settings[key].value }
	spec := d.Variant.Dice.Spec()
	keep := strings.TrimSuffix(":"+cmp.Or(value("dice_keep"), "sum"), ":sum")
	notation := cmp.Or(value("dice_count"), strconv.Itoa(spec.Count)) + "d" + cmp.Or(value("dice_sides"), strconv.Itoa(spec.High)) + keep
	if keep != "" && value("dice") == strings.TrimSuffix(notation, keep) {
		delete(d.settings, "dice") // the two add up
	}
	set("dice", notation, "dice_count", "dice_sides")
	if keep != "" && spec.Count > 1 {
		set("dice", notation, "dice_keep")
	}
	if value("bounce") == "true" {
		set("overshoot", "bounce", "bounce")
	} else if value("exact") == "false" && value("overshoot") == "" {
		set("overshoot", "win", "exact")
	}
}

// SetPlayers names the players.
func (d *Draft) SetPlayers(line int, names []string) {
	if d.Understood = true; len(names) == 0 {
		return
	}
	names, err := snakes.TidyNames(names)
	switch counted := slices.Equal(d.Players, words.PlayerNames(len(names))); {
	case err != nil:
		d.Faultf(line, "%w", err)
	case len(d.Players) > 0 && !counted && !slices.Equal(d.Players, names):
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
		d.Faultf(value.Line(), "a game cannot have %d players: the limit is %s, so give a number from 1 to that", count, words.Number(snakes.MaxPlayers))
	case count != len(d.Players):
		d.SetPlayers(value.Line(), words.PlayerNames(count))
	}
}

// The first release ignored the rest of this file with a warning. So that no stored file
// stops opening, whatever cannot be used is still only a warning.

// SetPositions takes head starts, by seat. Beside says that they stood beside the players' names.
func (d *Draft) SetPositions(list syntax.Node, beside bool) {
	d.Later(func(d *Draft) {
		var positions []int
		for _, item := range list.Items {
			if n, err := text.Number(item.Text); err == nil && 0 <= n && n < d.Size() {
				positions = append(positions, n)
			}
		}
		fits := len(positions) == len(d.Players) || len(d.Players) == 0 && 2 <= len(positions) && len(positions) <= snakes.MaxPlayers
		switch {
		case list.Kind != syntax.List || len(positions) != len(list.Items) || !fits || d.Positions != nil:
			d.Ignore(list.Line(), "", "the positions are ignored: write one list, with a position from 0 to %d for each player", d.Size()-1)
		case !beside:
			d.Positions = positions
		case slices.Min(positions) != d.Variant.Start || slices.Max(positions) != d.Variant.Start:
			d.Positions = positions
			d.Note("The numbers beside the players' names are read as their start positions: %.80s.", strings.Trim(fmt.Sprint(positions), "[]"))
		}
	})
}

// SetSeconds takes the time of one roll.
func (d *Draft) SetSeconds(value syntax.Node) {
	const day = 24 * 60 * 60
	seconds, err := strconv.ParseFloat(strings.Replace(text.PlainDigits(value.Text), ",", ".", 1), 64)
	if err == nil && seconds > 0 && seconds <= day {
		d.Seconds = seconds
	} else {
		d.Ignore(value.Line(), "", "seconds_per_turn is ignored: write a number above 0, and at most %d", day)
	}
}

type question struct {
	snakes.Question
	place Place
}

// AddQuestion puts a question on a cell.
func (d *Draft) AddQuestion(line, cell int, q snakes.Question) {
	if _, again := d.questions[cell]; again {
		d.Ignore(line, q.Ask, "a second question on cell %d is ignored", cell)
	} else {
		d.questions[cell], d.Understood = question{q, d.place(line)}, true
	}
}

// withQuestions adds those that the engine takes to a board that is good without them.
func (d *Draft) withQuestions() *snakes.Board {
	d.Layout.Questions = map[int]snakes.Question{}
	for cell, q := range d.questions {
		q.Picture = d.pictures[cell].url
		d.Layout.Questions[cell] = q.Question
	}
	board, err := snakes.NewBoard(d.Layout)
	if bad, ok := errors.AsType[*snakes.BoardError](err); ok {
		for _, fault := range bad.Faults {
			q := d.questions[fault.Cell]
			d.file = int(q.place.File)
			d.Ignore(int(q.place.Line), q.Ask, "%v; it is ignored", fault.Err)
			delete(d.Layout.Questions, fault.Cell)
		}
		board, _ = snakes.NewBoard(d.Layout)
	}
	return board
}
