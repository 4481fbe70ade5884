package snakes_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

type strategy func(snakes.Choice) snakes.Way

func (s strategy) Choose(choice snakes.Choice) snakes.Way { return s(choice) }

func always(way snakes.Way) strategy { return func(snakes.Choice) snakes.Way { return way } }

// missesALongLadder has a short ladder that jumps over the bottom of a long one.
func missesALongLadder() snakes.Layout { return testkit.Jumps(40, map[int]int{2: 6, 4: 39}) }

func TestATurnsDiceComeFromTheSeedWhicheverAreChosen(t *testing.T) {
	notations := []string{"d4", "d6", "2d6"}
	chosen := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 1000}, snakes.Variant{ChooseDice: testkit.AllDice(t, notations...)}), 2, snakes.WithSeed(3))
	var plain []*snakes.Game
	for _, notation := range notations {
		plain = append(plain, testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 1000}, snakes.Variant{Dice: testkit.Dice(t, notation)}), 2, snakes.WithSeed(3)))
	}
	for number := range 30 {
		got, err := chosen.PlayWith(snakes.Given{Dice: snakes.Way(notations[number%3])})
		testkit.Must(t, err)
		for i, game := range plain {
			want, _ := game.PlayTurn()
			if i == number%3 {
				testkit.Equal(t, "the roll and its faces", []any{got.Roll, got.Detail().Faces}, []any{want.Roll, want.Detail().Faces})
			}
		}
	}
}

func TestARunOfSixesCarriesOnWhicheverDiceAreChosen(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6", "2d6"), ThreeSixes: snakes.ThreeSixesCancel, Start: 2}
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, variant), 2)
	for _, given := range []snakes.Given{{Dice: "d3", Roll: 3}, {Dice: "2d6", Roll: 12}} {
		_, err := game.PlayWith(given)
		testkit.Must(t, err)
	}
	choice, _ := game.Choice(snakes.Given{})
	testkit.Equal(t, "the choice", choice, snakes.Choice{Ways: []snakes.Way{"d3", "d6", "2d6"}, From: 17, Sixes: 2, Back: 2})
	noSix, _ := game.Preview(snakes.Given{Dice: "2d6", Roll: 6})
	third, _ := game.PlayWith(snakes.Given{Dice: "d6", Roll: 6})
	testkit.Equal(t, "a 6 of two dice, and of one", []any{noSix.To, noSix.ExtraTurn, third.To, third.Movement}, []any{23, false, 2, snakes.ThirdSix})
	for made, way := range third.Choices() {
		testkit.Equal(t, "what the turn tells", []any{made, way}, []any{choice, snakes.Way("d6")})
	}
}

func TestALadderIsOfferedAfterARightAnswer(t *testing.T) {
	layout := missesALongLadder()
	layout.Questions = map[int]snakes.Question{2: {Ask: "Why?"}}
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d6"), OptionalLadders: true}
	game := testkit.Game(t, testkit.Rules(t, layout, variant), 2, snakes.WithQuestions())
	for _, given := range []snakes.Given{
		{Dice: "d6", Roll: 2},
		{Dice: "d6", Roll: 2, Answer: snakes.Wrong},
		{Dice: "d6", Roll: 2, Answer: snakes.Right, Ladder: snakes.Climb},
		{Dice: "d6", Roll: 3},
	} {
		_, isDue := game.Choice(given)
		testkit.Equal(t, fmt.Sprint("a choice after ", given), isDue, false)
	}
	choice, _ := game.Choice(snakes.Given{Dice: "d6", Roll: 2, Answer: snakes.Right})
	want := snakes.Choice{Ways: []snakes.Way{snakes.Climb, snakes.Stay}, Dice: "d6", Roll: 2, Ladder: snakes.Ladder{Bottom: 2, Top: 6}}
	testkit.Equal(t, "the choice", choice, want)

	_, err := game.PlayWith(snakes.Given{Dice: "d6", Roll: 2, Ladder: snakes.Climb})
	asked, _ := errors.AsType[*snakes.QuestionError](err)
	turn, err := game.Answer(asked, true)
	testkit.Must(t, err)
	testkit.Equal(t, "the choices outlast the question", []any{turn.Dice, turn.Ladder, turn.To}, []any{snakes.Way("d6"), snakes.Climb, 6})
	var ways []snakes.Way
	for choice, way := range turn.Choices() {
		ways = append(ways, way)
		testkit.Equal(t, "at a ladder", choice.AtLadder(), way == snakes.Climb)
	}
	testkit.Equal(t, "the ways taken", ways, []snakes.Way{"d6", snakes.Climb})
}

func TestOnlyAPlainLadderThatTheRollLandsOnIsOptional(t *testing.T) {
	lift := snakes.Custom{Name: "lift", At: 3, OneOf: []snakes.Effect{{To: 20}}}
	slowLadder := snakes.Custom{Name: "ladder", At: 4, OneOf: []snakes.Effect{{To: 21, Miss: 1}}}
	layout := testkit.Jumps(30, map[int]int{2: 10, 10: 15, 5: 2}, lift, slowLadder)
	game := testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{OptionalLadders: true, Chain: true}), 2)
	for roll, want := range map[int]int{2: 2, 3: 20, 4: 21, 5: 15} {
		turn, _ := game.Preview(snakes.Given{Roll: roll, Ladder: snakes.Stay})
		testkit.Equal(t, fmt.Sprint("where one who would stay rests after a ", roll), turn.To, want)
	}
}

func TestBestPlayMakesAChoiceThatIsLeftOut(t *testing.T) {
	rules := testkit.Rules(t, missesALongLadder(), snakes.Variant{OptionalLadders: true})
	game := testkit.Game(t, rules, 2)
	short := testkit.Roll(t, game, 2)
	long := testkit.Roll(t, game, 4)
	testkit.Equal(t, "the ways", []snakes.Way{short.Ladder, long.Ladder}, []snakes.Way{snakes.Stay, snakes.Climb})

	decoded := afterJSON(t, short)
	testkit.Equal(t, "steps after JSON", len(slices.Collect(rules.Steps(decoded))), 0)
}

func TestEqualWaysGoToTheFirstDiceAndToClimbing(t *testing.T) {
	for _, notations := range [][]string{{"d2", "weights:1,1"}, {"weights:1,1", "d2"}} {
		variant := snakes.Variant{ChooseDice: testkit.AllDice(t, notations...)}
		turn, _ := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, variant), 2).PlayTurn()
		testkit.Equal(t, "the dice", turn.Dice, snakes.Way(notations[0]))
	}
	// From 2 and from 3 alike, a die of one face leads to 4.
	variant := snakes.Variant{Dice: testkit.Dice(t, "2-2"), OptionalLadders: true, Overshoot: snakes.OvershootWin}
	turn, _ := testkit.Game(t, testkit.Rules(t, testkit.Jumps(4, map[int]int{2: 3}), variant), 2).PlayTurn()
	testkit.Equal(t, "the way", turn.Ladder, snakes.Climb)
}

func TestAWayThatIsNotOfferedIsRefused(t *testing.T) {
	plain := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), 2)
	game := testkit.Game(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6")}), 2)
	for _, c := range []struct {
		game   *snakes.Game
		given  snakes.Given
		reason error
		words  string
	}{
		{plain, snakes.Given{Dice: "d6"}, snakes.ErrChoice, "no choice of dice"},
		{game, snakes.Given{Dice: "d4"}, snakes.ErrChoice, "use d3 or d6"},
		{game, snakes.Given{Ladder: "jump"}, snakes.ErrChoice, "use climb or stay"},
		{game, snakes.Given{Dice: "d3", Roll: 4}, snakes.ErrRoll, "d3 cannot show 4"},
		{game, snakes.Given{Roll: 4}, snakes.ErrRoll, "d3 is chosen for the player"},
	} {
		_, err := c.game.PlayWith(c.given)
		testkit.Fails(t, err, c.reason, c.words)
		testkit.Equal(t, "turns", c.game.Turns(), 0)
	}
	for range game.OutcomesWith("d4", "") {
		t.Fatal("dice that are not offered have an outcome")
	}
	_, isDue := plain.Choice(snakes.Given{})
	testkit.Equal(t, "a choice in a plain game", isDue, false)
}

func TestSetupsWithChoicesThatAreRefused(t *testing.T) {
	dice := func(notations ...string) []snakes.Dice { return testkit.AllDice(t, notations...) }
	// One who always stays on 4 is thrown back to 3 with another roll, and so is one who rolls a 1 from there.
	back := func(at int) snakes.Entity {
		return snakes.Custom{Name: "spring", At: at, OneOf: []snakes.Effect{{To: 3, ExtraTurn: true}}}
	}
	loop := testkit.Jumps(9, map[int]int{4: 9}, back(5))
	for words, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"2 to 6 dice, not 1":        {variant: snakes.Variant{ChooseDice: dice("d6")}},
		"2 to 6 dice, not 7":        {variant: snakes.Variant{ChooseDice: slices.Repeat(dice("d6"), 7)}},
		"takes the place of dice":   {variant: snakes.Variant{ChooseDice: dice("d3", "d6"), Dice: dice("2d6")[0]}},
		"d3 and d4 cannot show":     {variant: snakes.Variant{ChooseDice: dice("d3", "d4"), EnterOn: 6}},
		"with 2-2 or 4-4 and":       {snakes.Layout{Size: 9}, snakes.Variant{ChooseDice: dice("2-2", "4-4")}},
		"could choose so that":      {snakes.Layout{Size: 9}, snakes.Variant{ChooseDice: dice("d6", "2-2"), SixAgain: true}},
		"3 and 4 a player could":    {loop, snakes.Variant{Dice: dice("d1")[0], SixAgain: true, OptionalLadders: true}},
		`chooses "d8"`:              {variant: snakes.Variant{ChooseDice: dice("d3", "d6"), Strategy: always("d8")}},
		"at the ladder on cell 4":   {loop, snakes.Variant{OptionalLadders: true, Strategy: always("d6")}},
		"no token gets beyond cell": {snakes.Layout{Size: 9}, snakes.Variant{ChooseDice: dice("d6", "2-2"), Strategy: always("2-2")}},
		"limit of 10,000,000 moves": {snakes.Layout{Size: 11_000}, snakes.Variant{ChooseDice: dice("d6", "1-1000")}},
	} {
		board, _ := snakes.NewBoard(c.layout)
		_, err := snakes.NewRules(board, c.variant)
		testkit.Fails(t, err, nil, words)
	}
	testkit.Rules(t, loop, snakes.Variant{Dice: dice("d1")[0], SixAgain: true})
	testkit.Rules(t, snakes.Layout{}, snakes.Variant{ChooseDice: slices.Repeat(dice("d3", "d6"), 3), EnterOn: 6})
}

func TestAPlayerIsNotStuckWhileAnyChoiceCanFinish(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "2d6"), Strategy: always("2d6")}
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 9}, variant), 1, snakes.WithSolo())
	turn := testkit.Roll(t, game, 8)
	testkit.Equal(t, "the strategy's dice, and the state", []any{turn.Dice, turn.State}, []any{snakes.Way("2d6"), snakes.InProgress})
}

func TestRulesKeepTheirOwnListOfDice(t *testing.T) {
	dice := testkit.AllDice(t, "d3", "d6")
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{ChooseDice: dice})
	dice[0] = dice[1]
	rules.Variant().ChooseDice[0] = dice[1]
	testkit.Equal(t, "the first", rules.Variant().ChooseDice[0].String(), "d3")
}

func TestDiceAreChosenByAnyOfTheirNotations(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "d20"), Strategy: always("D20")}
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, variant), 2)
	byStrategy, _ := game.PlayTurn()
	byHost, _ := game.PlayWith(snakes.Given{Dice: "1-6"})
	testkit.Equal(t, "the dice", []snakes.Way{byStrategy.Dice, byHost.Dice}, []snakes.Way{"1-20", "d6"})
}

func TestOutcomesTakeOneWayAtALadder(t *testing.T) {
	game := start(t, missesALongLadder(), snakes.Variant{OptionalLadders: true}, 2)
	for way, want := range map[snakes.Way][]int{
		snakes.Climb: {1, 6, 3, 39, 5, 6},
		snakes.Stay:  {1, 2, 3, 4, 5, 6},
		"":           {1, 2, 3, 39, 5, 6}, // best play climbs only the long one
	} {
		var ends []int
		for turn, chance := range game.OutcomesWith("", way) {
			testkit.Near(t, "the chance", chance, 1.0/6)
			ends = append(ends, turn.To)
		}
		testkit.Equal(t, "where each roll ends", ends, want)
	}
}

func TestALoopOverOutcomesMayStopAtALadder(t *testing.T) {
	game := start(t, missesALongLadder(), snakes.Variant{OptionalLadders: true}, 2)
	var rolls []int
	for turn := range game.Outcomes() {
		rolls = append(rolls, turn.Roll)
		if turn.Ladder != "" {
			break
		}
	}
	testkit.Equal(t, "the rolls up to the first ladder", rolls, []int{1, 2})
}

func TestTheChoicesOfATurn(t *testing.T) {
	game := start(t, missesALongLadder(), snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d6"), OptionalLadders: true}, 2)
	turn, err := game.PlayWith(snakes.Given{Dice: "d6", Roll: 4})
	testkit.Must(t, err)
	var first snakes.Way
	for _, way := range turn.Choices() {
		first = way
		break
	}
	testkit.Equal(t, "the first way", first, "d6")

	decoded := afterJSON(t, turn)
	for choice := range decoded.Choices() {
		t.Errorf("after JSON the turn has the choice %v", choice)
	}
}

func TestARefusedRollBlamesTheStrategyOnlyIfItChoseTheDice(t *testing.T) {
	plain := start(t, snakes.Layout{}, snakes.Variant{}, 2)
	chosen := start(t, snakes.Layout{}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6")}, 2)
	for game, given := range map[*snakes.Game]snakes.Given{plain: {Roll: 7}, chosen: {Dice: "d6", Roll: 7}} {
		_, err := game.PlayWith(given)
		testkit.Equal(t, "the error", fmt.Sprint(err), "d6 cannot show 7: use one of its rolls, from 1 to 6")
	}
}

func TestARulingAtALadderLeavesNothingToChoose(t *testing.T) {
	game := start(t, missesALongLadder(), snakes.Variant{OptionalLadders: true}, 2)
	_, isDue := game.Choice(snakes.Given{Roll: 2, Ruling: &snakes.Effect{To: 9}})
	testkit.Equal(t, "a choice", isDue, false)
}

func TestALadderWithSeveralTopsIsNotOptional(t *testing.T) {
	forked := snakes.Custom{Name: "ladder", At: 3, OneOf: []snakes.Effect{{To: 10}, {To: 20}}}
	game := start(t, testkit.Jumps(30, nil, forked), snakes.Variant{OptionalLadders: true}, 2)
	_, isDue := game.Choice(snakes.Given{Roll: 3})
	testkit.Equal(t, "a choice", isDue, false)
}
