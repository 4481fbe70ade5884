package snakes_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// attempt tries a random action on both the game and the referee. It returns nil if they refuse.
func attempt(t *rapid.T, game *snakes.Game, ref *referee) snakes.Event {
	action, before := testkit.DrawAction(t, game), testkit.Snapshot(game)
	done, err := action.Take(game)
	if _, endless := errors.AsType[*snakes.EndlessError](err); !endless { // the referee cannot tell that one
		testkit.Equal(t, "allowed", err == nil, ref.try(action))
	}
	if err == nil {
		return done
	}
	_, typed := errors.AsType[*snakes.ActionError](err)
	testkit.Equal(t, "a typed error, and the game after it", []any{typed, testkit.Snapshot(game)}, []any{true, before})
	return nil
}

// checkOutcomes plays a turn, which must be among those foreseen.
func checkOutcomes(t *rapid.T, game *snakes.Game, given snakes.Given) snakes.Turn {
	total, foreseen := 0.0, map[[5]int]bool{}
	gist := func(turn snakes.Turn) [5]int {
		return [5]int{turn.Roll, turn.To, turn.Miss, int(turn.Answer), len(turn.Detail().Steps)}
	}
	for turn, chance := range game.Outcomes() {
		total, foreseen[gist(turn)] = total+chance, true
	}
	turn, err := game.PlayWith(given)
	testkit.Must(t, err)
	testkit.Near(t, "the chances of the outcomes", total, 1)
	testkit.Equal(t, "the turn was foreseen", foreseen[gist(turn)], true)
	return turn
}

func TestRandomGames(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules, names := testkit.DrawRules(t), []string{"A", "B", "C", "D"}[:rapid.IntRange(1, 4).Draw(t, "players")]
		game, err := snakes.NewGame(rules, names, snakes.WithSolo(), snakes.WithSeed(rapid.Uint64().Draw(t, "seed")))
		testkit.Must(t, err)
		ref := &referee{board: rules.Board(), variant: rules.Variant(), round: 1}
		for _, name := range names {
			ref.seats = append(ref.seats, seat{name: name, cell: rules.Variant().Start})
		}
		var events []snakes.Event
		for range rapid.IntRange(0, 2).Draw(t, "actions before the start") {
			if event := attempt(t, game, ref); event != nil {
				events = append(events, event)
			}
		}
		setUp := testkit.Snapshot(game)
		ref.started = true
		testkit.Must(t, game.Start())

		var moments, beforeTurns []string
		for actions := rapid.IntRange(0, 3).Draw(t, "actions in ten"); len(events) < 100 && game.State() == snakes.InProgress; {
			moment, event := testkit.Snapshot(game), snakes.Event(nil)
			if rapid.IntRange(0, 9).Draw(t, "kind") >= 10-actions {
				event = attempt(t, game, ref)
			}
			if event == nil {
				given := testkit.DrawGiven(t, rules)
				turn := checkOutcomes(t, game, given)
				testkit.Equal(t, "the host's answer counts", turn.Asked == 0 || given.Answer == snakes.NoAnswer || turn.Answer == given.Answer, true)
				ref.follow(t, turn)
				event, beforeTurns = turn, append(beforeTurns, moment)
			}
			events, moments = append(events, event), append(moments, moment)
			compare(t, game, ref)
		}
		testkit.Equal(t, "events", slices.Collect(game.Events()), events)

		if clone := game.Clone(); len(beforeTurns) > 0 {
			keep := rapid.IntRange(0, len(beforeTurns)-1).Draw(t, "turns kept")
			testkit.Must(t, clone.Undo(len(beforeTurns)-keep))
			testkit.Equal(t, "after undo", testkit.Snapshot(clone), beforeTurns[keep])
			clone.Reset(1)
			testkit.Equal(t, "after a reset", testkit.Snapshot(clone), setUp)
		}
		for _, moment := range slices.Backward(moments) {
			testkit.Must(t, game.UndoEvent())
			testkit.Equal(t, "after the last event is undone", testkit.Snapshot(game), moment)
		}
		testkit.Fails(t, game.UndoEvent(), snakes.ErrUndo)
	})
}

func compare(t *rapid.T, game *snakes.Game, ref *referee) {
	testkit.Equal(t, "state", game.State(), ref.state())
	got, want := game.Players(), ref.players()
	if current, playing := game.Current(); playing {
		testkit.Equal(t, "whose turn it is", current.Name, want[ref.seat].Name)
	} else {
		for i := range got { // after the end, nobody counts the turns to miss
			got[i].Miss, want[i].Miss = 0, 0
		}
	}
	testkit.Equal(t, "players", got, want)
}
