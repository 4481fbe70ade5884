package snakes_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAResetGameIsANewOneWithThatSeed(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})
	game := testkit.Game(t, rules, 2, snakes.WithSeed(1))
	testkit.Roll(t, game, 3, 4)
	game.Reset(7)
	testkit.Equal(t, "the seed and the state", []any{game.Seed(), game.State()}, []any{uint64(7), snakes.NotStarted})

	fresh := testkit.Game(t, rules, 2, snakes.WithSeed(7))
	testkit.Must(t, errors.Join(game.Start(), lastError(t.Context(), game), lastError(t.Context(), fresh)))
	testkit.Equal(t, "the turns", slices.Collect(game.History()), slices.Collect(fresh.History()))
}

func TestAHeadStartCanBeUndoneOnlyBeforeTheStart(t *testing.T) {
	game, err := snakes.NewGame(testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), []string{"A", "B"})
	testkit.Must(t, err)
	testkit.Must(t, errors.Join(place(game, "A", 10), place(game, "B", 20), game.UndoEvent(), game.Start()))
	testkit.Roll(t, game, 3)
	testkit.Must(t, game.UndoEvent())
	testkit.Fails(t, game.UndoEvent(), snakes.ErrUndo)
	testkit.Equal(t, "positions", positions(game), []int{10, 0})
}

func TestOnlyJoiningAndPlacingComeBeforeTheStartAndNothingAfterTheEnd(t *testing.T) {
	game, err := snakes.NewGame(testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{}), []string{"A", "B"})
	testkit.Must(t, err)
	_, err = game.Leave("A")
	testkit.Fails(t, err, snakes.ErrNotStarted)
	_, err = game.Pass()
	testkit.Fails(t, err, snakes.ErrNotStarted)

	testkit.Must(t, game.Start())
	testkit.Roll(t, game, 6)
	_, err = game.Join("C")
	testkit.Fails(t, err, snakes.ErrGameOver)
	testkit.Fails(t, place(game, "B", 3), snakes.ErrGameOver)
}

func TestSixesThatAreUndoneDoNotCountTowardsThree(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel}, 2)
	testkit.Roll(t, game, 6, 6)
	testkit.Must(t, game.Undo(2))
	testkit.Equal(t, "after two sixes", testkit.Roll(t, game, 6, 6).To, 12)
}

func TestACloneKeepsItsPlayersAndRanking(t *testing.T) {
	game := start(t, snakes.Layout{Size: 6}, snakes.Variant{PlayOn: true}, 2)
	_, err := game.Join("Cy")
	testkit.Must(t, err)
	testkit.Roll(t, game, 6)
	clone := game.Clone()

	testkit.Must(t, errors.Join(game.UndoEvent(), game.UndoEvent()))
	_, err = game.Join("Di")
	testkit.Must(t, err)
	testkit.Roll(t, game, 1, 6)
	testkit.Equal(t, "the third player", clone.Players()[2].Name, "Cy")
	testkit.Equal(t, "the ranking", clone.Ranking(), []snakes.Player{{Name: "A", Position: 6}})
}

func TestAForkKeepsNoHistory(t *testing.T) {
	fork := start(t, snakes.Layout{}, snakes.Variant{}, 2).Fork(2)
	testkit.Roll(t, fork, 3)
	testkit.Fails(t, fork.Undo(1), snakes.ErrUndo)
}

func TestALoopOverTheHistoryMayStopEarly(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{}, 2)
	testkit.Roll(t, game, 1, 2, 3)
	var rolls []int
	for turn := range game.History() {
		rolls = append(rolls, turn.Roll)
		if turn.Player == "B" {
			break
		}
	}
	testkit.Equal(t, "the rolls up to B's first", rolls, []int{1, 2})
}

// No roll rests on the snake's head, so the strategy is asked anew when a token is put there.
func TestAStrategyThatChangesItsMindDoesNotChangeThePast(t *testing.T) {
	way := 0
	variant := snakes.Variant{
		ChooseDice:      testkit.AllDice(t, "2-2", "d6"),
		OptionalLadders: true,
		Strategy:        strategy(func(choice snakes.Choice) snakes.Way { return choice.Ways[way] }),
	}
	game := start(t, testkit.Jumps(20, jumps{2: 12, 9: 4}), variant, 2)
	_, err := game.PlayTurn()
	testkit.Must(t, err)
	way = 1
	testkit.Must(t, place(game, "B", 9))
	past := slices.Collect(game.History())[0]
	testkit.Equal(t, "the first turn", []any{past.Dice, past.Ladder, past.To}, []any{snakes.Way("2-2"), snakes.Climb, 12})
}

func TestAQuestionLapsesOnceTheGameHasMovedOn(t *testing.T) {
	wrongly := snakes.Given{Roll: 3, Answer: snakes.Wrong}
	for name, moveOn := range map[string]func(*snakes.Game) error{
		"the player passes": func(game *snakes.Game) error {
			_, err := game.Pass()
			return err
		},
		"the token is put elsewhere": func(game *snakes.Game) error { return place(game, "A", 1) },
		"a round goes by, and nobody moves": func(game *snakes.Game) error {
			_, first := game.PlayWith(wrongly)
			_, second := game.PlayWith(wrongly)
			return errors.Join(first, second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := testkit.Game(t, testkit.Rules(t, quiz(), snakes.Variant{}), 2, snakes.WithQuestions())
			_, err := game.PlayRoll(3)
			asked, isAsked := errors.AsType[*snakes.QuestionError](err)
			testkit.Equal(t, "asked", isAsked, true)
			testkit.Must(t, moveOn(game))
			_, err = game.Answer(asked, true)
			testkit.Fails(t, err, snakes.ErrNotAsked)
		})
	}
}
