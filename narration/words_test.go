package narration_test

import (
	"errors"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func TestTurnsAreToldInAFamilysWords(t *testing.T) {
	labelled := testkit.Jumps(30, map[int]int{2: 12})
	labelled.Labels = map[int]string{2: "Hop", 12: "Name\na fruit", 27: "Nearly"}
	twoDice := testkit.Dice(t, "2d6")
	for want, test := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
		rolls   []int
		last    snakes.Given
	}{
		"A rolled 5 and stayed at the start":                                     {layout: snakes.Layout{Size: 4}, last: snakes.Given{Roll: 5}},
		"A rolled 6 and went back to the start for a third six in a row":         {variant: snakes.Variant{ThreeSixes: snakes.ThreeSixesRestart, Start: 4}, rolls: []int{6, 6}, last: snakes.Given{Roll: 6}},
		"A rolled 6 and went back to 1 for a third six in a row":                 {variant: snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel}, rolls: []int{1, 6, 6}, last: snakes.Given{Roll: 6}},
		"A rolled 12 and went back to the start for a third 12 in a row":         {variant: snakes.Variant{Dice: twoDice, ThreeSixes: snakes.ThreeSixesCancel}, rolls: []int{12, 12}, last: snakes.Given{Roll: 12}},
		"A rolled 12 and went back to 3 for a third 12 in a row":                 {variant: snakes.Variant{Dice: twoDice, ThreeSixes: snakes.ThreeSixesCancel}, rolls: []int{3, 12, 12}, last: snakes.Given{Roll: 12}},
		"A rolled 1 and stayed at the start by the host's ruling":                {last: snakes.Given{Roll: 1, Ruling: &snakes.Effect{}}},
		"A rolled 1 and went back to the start by the host's ruling":             {rolls: []int{3}, last: snakes.Given{Roll: 1, Ruling: &snakes.Effect{}}},
		"A rolled 2, did not climb the ladder and moved to 2. Cell 2 says “Hop”": {layout: labelled, variant: snakes.Variant{OptionalLadders: true}, last: snakes.Given{Roll: 2, Ladder: snakes.Stay}},
		"A rolled 6 and moved to 12. Cell 12 says “Name a fruit”":                {layout: labelled, rolls: []int{6}, last: snakes.Given{Roll: 6}},
		"A rolled 4 and stayed on 27":                                            {layout: labelled, rolls: []int{2, 6, 6, 3}, last: snakes.Given{Roll: 4}},
		"A rolled 2, climbed the ladder at 2 and moved to 12. " + bothLabelled:   {layout: labelled, last: snakes.Given{Roll: 2}},
	} {
		rules := testkit.Rules(t, test.layout, test.variant)
		game := testkit.Game(t, rules, 1, snakes.WithSolo())
		testkit.Roll(t, game, test.rolls...)
		turn, err := game.PlayWith(test.last)
		testkit.Must(t, err)
		testkit.Equal(t, "the line", narration.English.EventWithLabels(turn, rules), want)
		testkit.Equal(t, "the line of a detail", narration.English.EventWithLabels(new(turn.Detail()), rules), want)
	}
}

const bothLabelled = "Cell 2 says “Hop”. Cell 12 says “Name a fruit”"

func TestNoTokenIsSaidToBeOnZero(t *testing.T) {
	both := []snakes.Placement{{Player: "Ada"}, {Player: "Ben", Position: 4}}
	for want, action := range map[string]snakes.Action{
		"Ada has no head start and Ben starts on 4":     {Kind: snakes.Placed, Placements: both},
		"Ada was put at the start and Ben was put on 4": {Kind: snakes.Placed, Placements: both, State: snakes.InProgress},
		"Ada came back and is at the start":             {Kind: snakes.Joined, Placements: both[:1], State: snakes.InProgress},
		"Ben came back and is on 4":                     {Kind: snakes.Joined, Placements: both[1:], State: snakes.InProgress},
	} {
		testkit.Equal(t, "the line", narration.English.EventWithLabels(action, nil), want)
	}
}

func TestRefusalsNameNoKey(t *testing.T) {
	refusalOf := func(layout snakes.Layout, variant snakes.Variant) string {
		board, err := snakes.NewBoard(layout)
		testkit.Must(t, err)
		_, err = snakes.NewRules(board, variant)
		return narration.English.Refusal(err)
	}
	wall := testkit.Jumps(30, map[int]int{11: 2, 12: 2, 13: 2})
	for got, want := range map[string]string{
		refusalOf(wall, snakes.Variant{}):                                                               "",
		refusalOf(wall, snakes.Variant{Dice: testkit.Dice(t, "d3")}):                                    "for ever at cells 11, 12 and 13. Change",
		refusalOf(wall, snakes.Variant{Dice: testkit.Dice(t, "d1")}):                                    "for ever at cell 11. Change",
		refusalOf(wall, snakes.Variant{Dice: testkit.Dice(t, "40-50")}):                                 "nobody could finish",
		refusalOf(wall, snakes.Variant{EnterOn: 7}):                                                     "nobody could roll what it takes to leave the start",
		refusalOf(wall, snakes.Variant{Start: 30}):                                                      "cannot start that far",
		refusalOf(wall, snakes.Variant{RightAnswers: 2}):                                                "not a chance",
		narration.English.Refusal(&snakes.EndlessError{Cells: []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}): "cells 1, 2, 3, 4, 5, 6, 7 and 8.",
	} {
		testkit.Equal(t, "empty", got == "", want == "")
		testkit.Fails(t, errors.New(got), nil, want)
	}
}

func TestMissedTurnsAreCounted(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 30}, snakes.Variant{})
	for miss, want := range map[int]string{
		1: "A rolled 1 and moved to 5 by the host's ruling; A misses the next turn",
		2: "A rolled 1 and moved to 5 by the host's ruling; A misses the next 2 turns",
	} {
		turn, err := testkit.Game(t, rules, 2).PlayWith(snakes.Given{Roll: 1, Ruling: &snakes.Effect{To: 5, Miss: miss}})
		testkit.Must(t, err)
		testkit.Equal(t, "the line", narration.Turn(turn, rules), want)
	}
}

func TestABoardsFaultsInATeachersWords(t *testing.T) {
	asked := map[int]snakes.Question{9: {Ask: "Why?", Answer: "So"}}
	for want, layout := range map[string]snakes.Layout{
		"allow it on this one":         {Entities: []snakes.Entity{snakes.Ladder{Bottom: 1, Top: 9}}},
		"Cell 9 is the last cell":      {Size: 9, Questions: asked},
		"on cell 9 would not fit":      {Size: 8, Questions: asked},
		"share cell 9 with a question": {Entities: []snakes.Entity{snakes.Skip{At: 9, Miss: 1}}, Questions: asked},
		"already starts on cell 4":     {Entities: []snakes.Entity{snakes.PowerUp{At: 4}, snakes.PowerUp{At: 4}}},
		"at least 2 cells":             {Size: 1},
	} {
		_, err := snakes.NewBoard(layout)
		testkit.Fails(t, errors.New(narration.English.Refusal(err)), nil, want)
	}
}

func TestAPictureIsToldUnlessItIsAQuestion(t *testing.T) {
	layout := snakes.Layout{
		Pictures:  map[int]string{2: "owl.png"},
		Questions: map[int]snakes.Question{3: {Answer: "cat", Picture: "cat.png"}},
	}
	rules := testkit.Rules(t, layout, snakes.Variant{})
	for roll, labels := range map[int]string{1: "", 2: ". Cell 2 has a picture", 3: ""} {
		turn := testkit.Roll(t, testkit.Game(t, rules, 2), roll)
		testkit.Equal(t, "the line", narration.English.EventWithLabels(turn, rules), narration.Turn(turn, rules)+labels)
	}
}

func TestTheEndingCountsThoseWhoAreStuck(t *testing.T) {
	// No roll leads from 3 to 4.
	rules := testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{Dice: testkit.Dice(t, "2-4"), PlayOn: true})
	for _, test := range []struct {
		rolls []int
		want  []string
	}{
		{[]int{3, 4}, []string{"Order of finishing: 1st B", "B won the game"}},
		{[]int{3, 3, 4}, []string{"Order of finishing: 1st C", "The other 2 players are stuck", "C won the game"}},
	} {
		game := testkit.Game(t, rules, len(test.rolls))
		testkit.Roll(t, game, test.rolls...)
		testkit.Equal(t, "the ending", narration.Ending(game), test.want)
	}
}
