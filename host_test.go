package snakes_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

func place(game *snakes.Game, player string, position int) error {
	_, err := game.Place(snakes.Placement{Player: player, Position: position})
	return err
}

func TestPlaceReachesEveryCellAndLeavesSharedRulesAlone(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	for position := range 100 {
		game := testkit.Game(t, rules, 2)
		testkit.Must(t, place(game, "A", position))
		testkit.Equal(t, "from", testkit.Roll(t, game, 1).From, position)
	}
	testkit.Equal(t, "states of the shared table", markov.Unseal(rules.Table()).Len(), 101-19)
}

func TestPlaceRefusesACellWhereTheDiceNeverPass(t *testing.T) {
	// With even rolls a token on an odd cell overshoots for ever, and each 2 earns another turn.
	game := start(t, testkit.Jumps(10, jumps{4: 8}), snakes.Variant{Dice: testkit.Dice(t, "2-2"), SixAgain: true}, 2)
	_, endless := errors.AsType[*snakes.EndlessError](place(game, "A", 5))
	testkit.Equal(t, "an EndlessError", endless, true)
	testkit.Must(t, errors.Join(place(game, "A", 4), place(game, "B", 6)))
	testkit.Equal(t, "positions", positions(game), []int{4, 6})
}

func TestRefusedActionsNameTheirCause(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{Capture: true}, 3)
	testkit.Roll(t, game, 5)
	_, left := game.Leave(" C ")
	testkit.Must(t, left)
	_, joined := game.Join("B")
	_, nothing := game.Place()
	testkit.Fails(t, joined, snakes.ErrPlayers, "cannot join: B has a seat")
	testkit.Fails(t, nothing, snakes.ErrPosition)
	testkit.Fails(t, place(game, "Z", 4), snakes.ErrNotIn, `"Z"`)
	testkit.Fails(t, place(game, "C", 4), snakes.ErrNotIn, "C has left")
	testkit.Fails(t, place(game, "B", -1), snakes.ErrPosition, "0 to 99")
	testkit.Fails(t, place(game, "B", 5), snakes.ErrPosition, "B and A cannot share cell 5")
	_, full := start(t, snakes.Layout{}, snakes.Variant{}, snakes.MaxPlayers).Join("one more")
	testkit.Fails(t, full, snakes.ErrLimit)
}

func TestHeadStartsSurviveAResetWithNoAllocation(t *testing.T) {
	game, err := snakes.NewGame(testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), []string{"A"}, snakes.WithSolo(), snakes.WithoutHistory())
	testkit.Must(t, err)
	_, early := game.Join("B")
	testkit.Must(t, errors.Join(early, place(game, "B", 40), game.Start()))
	_, late := game.Join("C")
	testkit.Must(t, late)
	testkit.Roll(t, game, 1, 2, 3)
	testkit.Equal(t, "allocations", testing.AllocsPerRun(5, func() { game.Reset(1) }), 0)
	testkit.Equal(t, "players", game.Players(), []snakes.Player{{Name: "A"}, {Name: "B", Position: 40}})
}

func quiz() snakes.Layout {
	return snakes.Layout{Questions: map[int]snakes.Question{3: {Ask: "6 × 7?", Answer: "42"}}}
}

func TestAHostThatOptsInIsAsked(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, quiz(), snakes.Variant{}), 2, snakes.WithSeed(7), snakes.WithQuestions())
	before := testkit.Snapshot(game)
	_, err := game.PlayTurn()
	asked, _ := errors.AsType[*snakes.QuestionError](err)
	testkit.Equal(t, "asked", []any{asked.Player, asked.Roll, asked.Cell, asked.Question.Answer, testkit.Snapshot(game)}, []any{"A", 3, 3, "42", before})

	turn, err := game.Answer(asked, false)
	testkit.Must(t, err)
	testkit.Equal(t, "turn", []any{turn.Given, turn.Asked, turn.To, slices.Collect(turn.Path())}, []any{false, 3, 0, []int{1, 2, 3}})
	_, err = game.Answer(asked, true)
	testkit.Fails(t, err, snakes.ErrNotAsked)

	_, err = game.PlayWith(snakes.Given{Faces: []int{3}})
	asked, _ = errors.AsType[*snakes.QuestionError](err)
	turn, err = game.Answer(asked, true)
	testkit.Must(t, err)
	testkit.Equal(t, "with real dice", []any{turn.To, turn.Detail().Faces}, []any{3, []int{3}})
}

func TestAnswersByChance(t *testing.T) {
	rules := testkit.Rules(t, quiz(), snakes.Variant{RightAnswers: 0.6})
	// The answers come from a separate implementation of the scheme in docs/architecture.md.
	game, answers := testkit.Game(t, rules, 12, snakes.WithSeed(7)), ""
	for range 12 {
		answers += testkit.Roll(t, game, 3).Answer.String()[:1]
	}
	testkit.Equal(t, "answers", answers, "wrwrrrrwrrrr")
}

func TestBadQuestions(t *testing.T) {
	ask := snakes.Question{Ask: "Why?"}
	layout := testkit.Jumps(100, jumps{5: 2}, snakes.Skip{At: 7})
	layout.Labels = map[int]string{9: "Sing"}
	layout.Questions = map[int]snakes.Question{0: ask, 1: ask, 5: ask, 7: ask, 9: ask, 11: {Ask: " "}, 12: {Ask: "a", Answer: "\x1b"}, 100: ask}
	_, err := snakes.NewBoard(layout)
	bad, _ := errors.AsType[*snakes.BoardError](err)
	var cells []int
	for _, fault := range bad.Faults {
		cells = append(cells, fault.Cell)
	}
	testkit.Equal(t, "cells at fault", cells, []int{0, 7, 9, 11, 12, 100})
}

func TestAForkHasOtherLuckAndACloneTheSame(t *testing.T) {
	game := start(t, testkit.Classic(), snakes.Variant{}, 2)
	testkit.Roll(t, game, 1, 2)
	clones, forks := map[int]bool{}, map[int]bool{}
	for seed := range uint64(20) {
		clone, fork := game.Clone(), game.Fork(seed)
		testkit.Equal(t, "the fork", testkit.Snapshot(fork), testkit.Snapshot(game))
		testkit.Must(t, errors.Join(lastError(t.Context(), clone), lastError(t.Context(), fork)))
		clones[clone.Turns()], forks[fork.Turns()] = true, true
	}
	testkit.Equal(t, "different lengths, and the game's turns", []any{len(clones), len(forks) > 10, game.Turns()}, []any{1, true, 2})
}

// No roll of two dice fits from the last cell but one, so only a third six could take the token off it.
func TestAPassCanLeaveThePlayerStuck(t *testing.T) {
	game := start(t, snakes.Layout{Size: 13}, snakes.Variant{Dice: testkit.Dice(t, "2d6"), ThreeSixes: snakes.ThreeSixesCancel}, 2)
	testkit.Roll(t, game, 12)
	testkit.Equal(t, "stuck in the run", game.Players()[0].Stuck, false)
	_, err := game.Pass()
	testkit.Must(t, err)
	testkit.Equal(t, "stuck after it", game.Players()[0].Stuck, true)
}

func TestPlaces(t *testing.T) {
	game := start(t, snakes.Layout{Size: 7}, snakes.Variant{Overshoot: snakes.OvershootBounce, Start: 5}, 2)
	testkit.Equal(t, "a bounce", slices.Collect(testkit.Roll(t, game, 5).Path()), []int{6, 7, 6, 5, 4})
	board := game.Rules().Board()
	row, column := board.Locate(4)
	testkit.Equal(t, "rows, cell 4, and the top row", []int{board.Rows(), row, column, board.CellAt(2, 0), board.CellAt(2, 1), board.CellAt(1, 3)}, []int{3, 1, 2, 7, 0, 0})
}

func TestDiceAloneAndFaceByFace(t *testing.T) {
	dice := testkit.Dice(t, "3d6:max")
	roll, faces := dice.Roll(rand.NewPCG(1, 2))
	_, again := dice.Roll(rand.NewPCG(1, 2))
	testkit.Equal(t, "a roll", []any{len(faces), slices.Max(faces), again}, []any{3, roll, faces})

	game := start(t, snakes.Layout{}, snakes.Variant{Dice: dice}, 2)
	for _, given := range []snakes.Given{{Faces: []int{1, 2}}, {Faces: []int{1, 2, 7}}, {Faces: []int{1, 2, 3}, Roll: 6}, {Answer: 9}} {
		_, err := game.PlayWith(given)
		testkit.Fails(t, err, snakes.ErrRoll)
	}
	turn, err := game.PlayWith(snakes.Given{Faces: []int{2, 5, 1}})
	testkit.Must(t, err)
	testkit.Equal(t, "roll and faces", []any{turn.Roll, turn.Detail().Faces}, []any{5, []int{2, 5, 1}})
}

func TestJSON(t *testing.T) {
	for _, variant := range []snakes.Variant{{}, {Dice: testkit.Dice(t, "2d6"), Chain: true}, {Dice: testkit.Dice(t, "weights:1,0,2.5")}} {
		testkit.Equal(t, "the variant after JSON", afterJSON(t, variant), variant)
	}
	var variant snakes.Variant
	testkit.Must(t, json.Unmarshal([]byte(`{"Dice":{},"Overshoot":1,"ThreeSixes":2}`), &variant)) // as the first release wrote it
	testkit.Equal(t, "variant", variant, snakes.Variant{Overshoot: snakes.OvershootBounce, ThreeSixes: snakes.ThreeSixesRestart})
	testkit.Fails(t, json.Unmarshal([]byte(`{"Dice":{"Notation":"banana"}}`), &variant), snakes.ErrDice)

	turn, _ := start(t, testkit.Classic(), snakes.Variant{}, 2).PlayWith(snakes.Given{Faces: []int{4}})
	back := afterJSON(t, turn.Detail())
	testkit.Equal(t, "the turn after JSON", []any{back.Player, back.To, back.Steps[0].Kind, back.Faces}, []any{"A", 14, "ladder", []int{4}})
	testkit.Equal(t, "its own detail", back.Detail(), back)
}

func TestEachOutcomeKeepsItsPortalsPick(t *testing.T) {
	layout := testkit.Jumps(20, nil, snakes.Portal{At: 2, Ends: []int{5, 9, 14}})
	game := testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "2-2")}), 2)
	var ends [][2]int
	for turn, chance := range game.Outcomes() {
		testkit.Near(t, "chance", chance, 1.0/3)
		ends = append(ends, [2]int{turn.To, turn.Detail().Steps[0].To})
	}
	testkit.Equal(t, "where the token and its step end", ends, [][2]int{{5, 5}, {9, 9}, {14, 14}})
}

func rule(t *testing.T, game *snakes.Game, roll int, ruling snakes.Effect) snakes.Turn {
	t.Helper()
	turn, err := game.PlayWith(snakes.Given{Roll: roll, Ruling: &ruling})
	testkit.Must(t, err)
	return turn
}

func TestARulingTakesThePlaceOfTheBoard(t *testing.T) {
	layout := testkit.Jumps(20, jumps{6: 15, 9: 2})
	layout.Questions = map[int]snakes.Question{6: {Ask: "Why?"}, 9: {Ask: "How?"}}
	game := testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{Capture: true}), 2, snakes.WithQuestions())

	turn := rule(t, game, 6, snakes.Effect{To: 9})
	testkit.Equal(t, "on a snake's head, unasked", []any{turn.Movement.String(), turn.Landed, turn.To, turn.Asked, len(turn.Detail().Steps)}, []any{"ruled", 9, 9, 0, 0})
	turn = rule(t, game, 1, snakes.Effect{To: 9, ExtraTurn: true, Miss: 2})
	testkit.Equal(t, "a capture, and turns to miss", []any{turn.Captured, turn.ExtraTurn, turn.Miss, order(t, game, 1, 1, 1)}, []any{"A", false, 2, "AAA"})
	turn = rule(t, game, 1, snakes.Effect{To: 20, Miss: 1})
	testkit.Equal(t, "a win", []any{turn.Player, turn.Place, turn.Miss, turn.State}, []any{"B", 1, 0, snakes.Finished})
}

func TestARulingEndsTheRunOfSixesButASixGoesAgain(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel}, 2)
	testkit.Roll(t, game, 6, 6)
	testkit.Equal(t, "an extra turn", rule(t, game, 6, snakes.Effect{To: 50}).ExtraTurn, true)
	testkit.Equal(t, "two more sixes", testkit.Roll(t, game, 6, 6).To, 62)
	testkit.Equal(t, "and a third", testkit.Roll(t, game, 6).To, 50)
}

func TestThePathOfARuling(t *testing.T) {
	for to, want := range map[int][]int{0: nil, 3: {3}, 4: {4}, 5: nil, 7: {6, 7}, 9: {6, 7, 8, 9}, 10: {10}} {
		game := start(t, snakes.Layout{Size: 12}, snakes.Variant{Start: 5}, 2)
		testkit.Equal(t, "from 5 by a roll of 4", slices.Collect(rule(t, game, 4, snakes.Effect{To: to}).Path()), want)
	}
	game := start(t, snakes.Layout{Size: 7}, snakes.Variant{Start: 5, Overshoot: snakes.OvershootBounce}, 2)
	testkit.Equal(t, "no bounce", slices.Collect(rule(t, game, 4, snakes.Effect{To: 6}).Path()), []int{6})
}

func TestRefusedRulingsChangeNothing(t *testing.T) {
	// From an odd cell a token overshoots for ever, and each 2 earns another turn.
	game := start(t, snakes.Layout{Size: 10}, snakes.Variant{Dice: testkit.Dice(t, "2-2"), SixAgain: true}, 2)
	try := func(ruling snakes.Effect) error {
		_, err := game.PlayWith(snakes.Given{Ruling: &ruling})
		return err
	}
	testkit.Fails(t, try(snakes.Effect{To: -1}), snakes.ErrPosition, "0 to 10")
	testkit.Fails(t, try(snakes.Effect{To: 11}), snakes.ErrPosition, "0 to 10")
	testkit.Fails(t, try(snakes.Effect{To: 2, Miss: -1}), snakes.ErrLimit, "0 to 1,000")
	testkit.Fails(t, try(snakes.Effect{To: 2, Miss: 1001}), snakes.ErrLimit, "0 to 1,000")
	_, endless := errors.AsType[*snakes.EndlessError](try(snakes.Effect{To: 5}))
	testkit.Equal(t, "an EndlessError, and the game", []any{endless, game.Turns(), len(slices.Collect(game.Events()))}, []any{true, 0, 0})
	testkit.Must(t, try(snakes.Effect{To: 2, Miss: snakes.MaxMiss}))
}

func TestTheHistoryKeepsItsOwnCopyOfARuling(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{}, 2)
	ruling := snakes.Effect{To: 40}
	turn, err := game.PlayWith(snakes.Given{Ruling: &ruling})
	testkit.Must(t, err)
	ruling.To = 41
	testkit.Equal(t, "the turn in the history", slices.Collect(game.History())[0] == turn, true)
	testkit.Equal(t, "the seed's dice", []any{turn.Given, turn.Detail().Faces}, []any{false, []int{turn.Roll}})
}

func TestAPreviewAsksAsATurnWould(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, quiz(), snakes.Variant{}), 2, snakes.WithSeed(7), snakes.WithQuestions())
	_, err := game.Preview(snakes.Given{})
	asked, _ := errors.AsType[*snakes.QuestionError](err)
	previewed, err := game.Preview(snakes.Given{Answer: snakes.Right})
	testkit.Must(t, err)
	turn, err := game.Answer(asked, true)
	testkit.Must(t, err)
	testkit.Equal(t, "the turn", turn, previewed)
}

func bLeavesAndReturns(t *testing.T, game *snakes.Game, rollsBetween ...int) snakes.Action {
	t.Helper()
	_, err := game.Leave("B")
	testkit.Must(t, err)
	testkit.Roll(t, game, rollsBetween...)
	action, err := game.Join(" B")
	testkit.Must(t, err)
	return action
}

func TestAPlayerComesBackOwingNothing(t *testing.T) {
	game := start(t, testkit.Jumps(100, nil, snakes.Skip{At: 4, Miss: 5}), snakes.Variant{}, 3)
	testkit.Roll(t, game, 1, 4, 2)
	action := bLeavesAndReturns(t, game)
	testkit.Equal(t, "the action", []any{action.Kind, action.Placements}, []any{snakes.Joined, []snakes.Placement{{Player: "B", Position: 4}}})
	testkit.Equal(t, "the player", game.Players()[1], snakes.Player{Name: "B", Position: 4})
	testkit.Equal(t, "before the dice reach the seat", order(t, game, 1, 1, 1), "ABC")
	bLeavesAndReturns(t, game, 1)
	testkit.Equal(t, "after they have gone by", order(t, game, 3, 3, 3), "CAB")
}

func TestAPlayerComesBackOnTheStartIfTheCellIsTaken(t *testing.T) {
	for capture, want := range map[bool][]int{true: {6, 1}, false: {6, 6}} {
		game := start(t, snakes.Layout{}, snakes.Variant{Capture: capture, Start: 1}, 2)
		testkit.Roll(t, game, 2, 5)
		bLeavesAndReturns(t, game, 3)
		testkit.Equal(t, "positions", positions(game), want)
	}
}

func TestAThirdSixCapturesOneWhoHasComeBackOnItsCell(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{Capture: true, ThreeSixes: snakes.ThreeSixesCancel}, 2)
	testkit.Roll(t, game, 1, 3)
	bLeavesAndReturns(t, game, 2, 6)
	testkit.Equal(t, "captured", testkit.Roll(t, game, 6, 6).Captured, "B")
	testkit.Equal(t, "positions", positions(game), []int{3, 0})
}

func TestOnlyOneWhoHasLeftComesBack(t *testing.T) {
	game := start(t, snakes.Layout{Size: 6}, snakes.Variant{PlayOn: true}, snakes.MaxPlayers)
	testkit.Roll(t, game, 6)
	_, finished := game.Join("A")
	testkit.Fails(t, finished, snakes.ErrPlayers, "A has finished")
	testkit.Fails(t, place(game, "A", 2), snakes.ErrNotIn, "A has finished")
	bLeavesAndReturns(t, game) // though the table is full
}

// The figures are in docs/hosts.md. They come from a separate value iteration over both positions.
func TestOddsKnowNothingOfASwap(t *testing.T) {
	const games, swapCell = 20_000, 50
	game := start(t, testkit.Classic(), snakes.Variant{}, 2)
	testkit.Must(t, errors.Join(place(game, "A", 44), place(game, "B", 96)))
	odds, err := analysis.WinChances(t.Context(), game)
	testkit.Must(t, err)
	wins := 0.0
	for seed := range uint64(games) {
		fork := game.Fork(seed)
		for fork.State() == snakes.InProgress {
			preview, _ := fork.Preview(snakes.Given{})
			if preview.Landed != swapCell {
				_, _ = fork.PlayTurn()
				continue
			}
			other := fork.Players()[1-preview.Seat]
			rule(t, fork, preview.Roll, snakes.Effect{To: preview.From})
			testkit.Must(t, errors.Join(place(fork, preview.Player, other.Position), place(fork, other.Name, preview.From)))
		}
		if winner, _ := fork.Winner(); winner.Name == "A" {
			wins++
		}
	}
	testkit.Near(t, "the odds", odds[0], 0.1379127375654625)
	if played := wins / games; math.Abs(played-0.2862) > 0.01 {
		t.Errorf("with the swap, A won %.4f of the games, want about 0.2862", played)
	}
}
