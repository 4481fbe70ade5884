package host_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func TestComputersPlayTheEnginesGameOfTheSameSeed(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules, seed := testkit.DrawRules(t), snakes.WithSeed(rapid.Uint64().Draw(t, "seed"))
		game := testkit.Game(t, rules, 2, seed)
		match, err := host.New(rules, seed)
		testkit.Must(t, errors.Join(err, match.Join(host.Seat{Name: "A", Computer: true}, host.Seat{Name: "B", Computer: true}), match.Start()))
		for turns := 0; turns < 40 && game.State() == snakes.InProgress; turns++ {
			_, err := game.PlayTurn()
			testkit.Must(t, errors.Join(err, match.PlayComputer()))
		}
		testkit.Equal(t, "the game", testkit.Snapshot(match.Game()), testkit.Snapshot(game))
	})
}

func TestWhateverIsPressedAMatchStaysWhole(t *testing.T) {
	verbs := []string{"join", "join", "start", "leave", "pass", "place", "roll", "roll", "real", "auto", "right", "wrong", "computer", "undo", "choose", "choose", "choose"}
	testkit.Check(t, func(t *rapid.T) {
		match := newMatch(t, testkit.DrawRules(t), rapid.SampledFrom([]string{two, against, ""}).Draw(t, "opening"))
		lines := listen(match)
		for range 12 {
			verb := rapid.SampledFrom(verbs).Draw(t, "verb")
			args := []string{rapid.SampledFrom([]string{"Ada", "Abe", "Ben", "Computer", match.Wanted().Seat.Name}).Draw(t, "name")}
			if verb == "place" || verb == "real" {
				args = append(args, rapid.SampledFrom([]string{"0", "1", "2", "3", "6"}).Draw(t, "number"))
			}
			if verb == "choose" {
				args = append(args, rapid.SampledFrom(append(waysOf(match), "d6", "stay")).Draw(t, "way"))
			}
			before, seats, told, couldUndo := saved(t, match), seatsOf(match), len(*lines), match.CanUndo()
			err := take(match, verb, args)
			if verb == "undo" {
				testkit.Equal(t, "undone", err == nil, couldUndo)
			}
			if err != nil {
				_, isRefusal := errors.AsType[*host.Refusal](err)
				testkit.Equal(t, err.Error(), []any{isRefusal, saved(t, match), len(*lines)}, []any{true, before, told})
			}
			for _, seat := range seatsOf(match) {
				old := slices.IndexFunc(seats, func(other host.Seat) bool { return other.Name == seat.Name })
				testkit.Equal(t, "a seat has changed", old >= 0 && seats[old] != seat, false)
			}
			again := read(t, saved(t, match))
			testkit.Equal(t, "read again", []any{again.Players(), again.Wanted(), again.CanUndo(), waysOf(again)}, []any{match.Players(), match.Wanted(), match.CanUndo(), waysOf(match)})
		}
	})
}
