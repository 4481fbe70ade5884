package boardfile_test

import (
	"os"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/testkit"
)

func TestTheRulesForChoicesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"rules: {choose_dice: d3/d6, optional_ladders: true}":  "choose_dice d3/d6, optional_ladders",
		"rules: {choose_dice: D4 / 1d6 / 2d6:max}":             "choose_dice d4/d6/2d6:max",
		"rules: {chooseDice: [d4, 2d6], Optional ladders: on}": "choose_dice d4/2d6, optional_ladders",
		"rules: {choose_dice: off, optionalLadders: }":         "dice d6, base rules",
		"choose_dice: d3/d6\noptional_ladders: yes":            "choose_dice d3/d6, optional_ladders",
	} {
		file, err := boardfile.Read(strings.NewReader("snakes: {17: 4}\n"+text), "test")
		testkit.Must(t, err)
		testkit.Equal(t, text, []any{houserule.Summary(file.Variant), len(file.Warnings)}, []any{want, 0})
	}
	for text, words := range map[string]string{
		"rules: {choose_dice: d6}":                   "line 1: choose_dice",
		"rules: {dice: d4/d6}":                       "use choose_dice",
		"rules: {choose_dice: true}":                 "with / between",
		"rules: {choose_dice: d2/d3/d4/d5/d6/d7/d8}": "two to six",
		"rules: {choose_dice: d3/big}":               `"big" are not dice`,
		"rules: {optional_ladders: [3, 9]}":          "neither true nor false",
	} {
		_, err := boardfile.Read(strings.NewReader(text), "test")
		testkit.Fails(t, err, nil, words)
	}
}

func TestTheRulesForChoicesInATypedList(t *testing.T) {
	file, err := boardfile.Read(strings.NewReader("Size: 30\nChoose dice: 'd3/d6'\nOptional ladders = yes\nLadders\n3 to 14"), "test")
	testkit.Must(t, err)
	testkit.Equal(t, "the rules", houserule.Summary(file.Variant), "choose_dice d3/d6, optional_ladders")
}

// A stored file with one of these must keep opening.
func TestAStoredBoardMayUseTheKeysOfChoicesOtherwise(t *testing.T) {
	for _, text := range []string{"optional_ladders: 3", "optional_ladder: yes", "choose_dice: true", "chose_dice: x", "choose_dice: {count: 2}"} {
		file, err := boardfile.Read(strings.NewReader("snakes: {17: 4}\n"+text), "test")
		testkit.Must(t, err)
		testkit.Equal(t, text, []any{file.Variant.HasChoices(), len(file.Warnings)}, []any{false, 1})
	}
}

// Every release must open this file as it is.
func TestASaveWithChoices(t *testing.T) {
	good, err := os.ReadFile("testdata/format3-choices.json")
	testkit.Must(t, err)
	game, err := resume(string(good))
	testkit.Must(t, err)
	var ways []snakes.Way
	for turn := range game.History() {
		ways = append(ways, turn.Dice, turn.Ladder)
	}
	testkit.Equal(t, "the ways", ways, []snakes.Way{"d6", snakes.Stay, "2d6", snakes.Climb, "2d6", ""})
	testkit.Equal(t, "saved again", saveText(t, game), string(good))

	const end = `"declined": [1]`
	for _, c := range []struct{ old, edited, words string }{
		{`"format": 3`, `"format": 2`, "format 2 has no choices"},
		{`[1, 2, 2]`, `[1, 2]`, "3 turns but 2 choices of dice"},
		{`[1, 2, 2]`, `[1, 2, 3]`, "does not list"},
		{`[1, 2, 2]`, `[0, 2, 2]`, "does not list"},
		{`[1, 2, 2]`, `[1, 2, 1]`, "d6 cannot show 7"},
		{`"choose_dice": "d6/2d6", `, ``, "does not list"},
		{end, `"declined": [1, 3]`, "turn 3 declines a ladder, but none is offered"},
		{end, `"declined": [1, 4]`, "declined names turn 4"},
		{end, `"declined": []`, "positions"},
		{end, end + `, "waiting": {"dice": "d6", "roll": 1}`, "leads to none"},
	} {
		_, err := resume(strings.Replace(string(good), c.old, c.edited, 1))
		testkit.Fails(t, err, nil, c.words)
	}
}

func TestARollThatWaitsMustFitItsGame(t *testing.T) {
	layout := testkit.Jumps(30, map[int]int{3: 16, 5: 12})
	layout.Questions = map[int]snakes.Question{2: {Ask: "Why?"}, 5: {Ask: "Why?"}}
	game := testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "2d6"), OptionalLadders: true}), 2)
	for _, c := range []struct {
		asked boardfile.Waiting
		fits  bool
	}{
		{boardfile.Waiting{Dice: "d6", Roll: 3}, true},
		{boardfile.Waiting{Dice: "d6", Roll: 5}, true},
		{boardfile.Waiting{Dice: "d6", Roll: 5, Right: true}, true},
		{boardfile.Waiting{Dice: "d6", Roll: 3, Right: true}, false},
		{boardfile.Waiting{Dice: "d6", Roll: 2, Right: true}, false},
		{boardfile.Waiting{Roll: 3}, false},
	} {
		err := boardfile.Saved{Game: game, Waiting: &c.asked}.Write(&strings.Builder{})
		testkit.Equal(t, "it is saved", []any{c.asked, err == nil}, []any{c.asked, c.fits})
	}
	_, err := resume(strings.Replace(saveText(t, game), `"format": 3`, `"format": 2`, 1))
	testkit.Fails(t, err, nil, "its board has choices")
}
