package snakes_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

type jumps = map[int]int

func start(t *testing.T, layout snakes.Layout, variant snakes.Variant, players int) *snakes.Game {
	t.Helper()
	return testkit.Game(t, testkit.Rules(t, layout, variant), players, snakes.WithSeed(1))
}

// order plays the rolls and returns the initials of those who made them.
func order(t *testing.T, game *snakes.Game, rolls ...int) (names string) {
	t.Helper()
	for _, roll := range rolls {
		names += testkit.Roll(t, game, roll).Player
	}
	return names
}

func positions(game *snakes.Game) (cells []int) {
	for _, player := range game.Players() {
		cells = append(cells, player.Position)
	}
	return cells
}

func TestR1AnySize(t *testing.T) {
	for size, want := range map[int]int{0: 100, 2: 2, 53: 53} {
		testkit.Equal(t, "size", testkit.Rules(t, snakes.Layout{Size: size}, snakes.Variant{}).Board().Size(), want)
	}
	for size, want := range map[int]error{1: snakes.ErrLayout, -5: snakes.ErrLayout, 1_000_001: snakes.ErrLimit} {
		_, err := snakes.NewBoard(snakes.Layout{Size: size})
		testkit.Fails(t, err, want)
	}
}

func TestR2Players(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})
	game, err := snakes.NewGame(rules, []string{" Ada ", "Ben"})
	testkit.Must(t, err)
	testkit.Equal(t, "players", game.Players(), []snakes.Player{{Name: "Ada"}, {Name: "Ben"}})

	for _, names := range [][]string{nil, {"Ada"}, {"Ada", " Ada"}, {"Ada", " "}, {"Ada", "B\x1b[2J"}, {"Ada", "\xff"}, {"Ada", "B\u202en"}} {
		_, err := snakes.NewGame(rules, names)
		testkit.Fails(t, err, snakes.ErrPlayers)
	}
	_, err = snakes.NewGame(rules, make([]string, 1001))
	testkit.Fails(t, err, snakes.ErrLimit, "1,000")
}

func TestR3Queue(t *testing.T) {
	testkit.Equal(t, "order", order(t, start(t, snakes.Layout{}, snakes.Variant{}, 3), 6, 6, 1, 2, 6, 3, 4), "ABCABCA")
}

func TestR4Dice(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{}, 2)
	for _, roll := range []int{-1, 0, 7} {
		_, err := game.PlayRoll(roll)
		testkit.Fails(t, err, snakes.ErrRoll, "1 to 6")
	}
	two, err := snakes.NewDice(2, 1, 6)
	testkit.Must(t, err)
	for i, ways := range []float64{0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0} {
		testkit.Near(t, "two dice peak at 7", two.Chance(i+1), ways/36)
	}
}

func TestR5OvershootStays(t *testing.T) {
	game := start(t, testkit.Jumps(100, jumps{2: 97}), snakes.Variant{}, 2)
	turn := testkit.Roll(t, game, 2, 1, 5)
	testkit.Equal(t, "97 plus 5", []any{turn.From, turn.Landed, turn.To, turn.Movement}, []any{97, 0, 97, snakes.Overshot})
	testkit.Equal(t, "next", order(t, game, 1), "B")
}

func TestR6Snake(t *testing.T) {
	turn := testkit.Roll(t, start(t, testkit.Jumps(100, jumps{5: 1}), snakes.Variant{}, 2), 5)
	testkit.Equal(t, "steps", slices.Collect(turn.Steps()), []snakes.Step{{Kind: "snake", Cell: 5, Effect: snakes.Effect{To: 1}}})
	testkit.Equal(t, "to", turn.To, 1)
	_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{snakes.Snake{Head: 8, Tail: 27}}})
	testkit.Fails(t, err, snakes.ErrEntity, "8", "27", "swap")
}

func TestR7Ladder(t *testing.T) {
	testkit.Equal(t, "to", testkit.Roll(t, start(t, testkit.Jumps(100, jumps{5: 24}), snakes.Variant{}, 2), 5).To, 24)
	_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{snakes.Ladder{Bottom: 9, Top: 9}}})
	testkit.Fails(t, err, snakes.ErrEntity, "not above")
}

func TestR8OnlyTheLandingCellActs(t *testing.T) {
	testkit.Equal(t, "to", testkit.Roll(t, start(t, testkit.Jumps(100, jumps{4: 14, 14: 7}), snakes.Variant{}, 2), 4).To, 14)
}

func TestR9WinUpALadder(t *testing.T) {
	game := start(t, testkit.Jumps(100, jumps{2: 80, 81: 100}), snakes.Variant{}, 3)
	turn := testkit.Roll(t, game, 1, 2, 1, 3, 1)
	winner, _ := game.Winner()
	testkit.Equal(t, "end", []any{turn.Place, winner.Name, game.State()}, []any{1, "B", snakes.Finished})
}

func TestR10States(t *testing.T) {
	game, err := snakes.NewGame(testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{}), []string{"A", "B"})
	testkit.Must(t, err)
	refuses := func(state snakes.State, want error) {
		before := testkit.Snapshot(game)
		_, err := game.PlayTurn()
		testkit.Fails(t, err, want)
		_, err = game.PlayRoll(1)
		testkit.Fails(t, err, want)
		testkit.Equal(t, "state", game.State(), state)
		testkit.Equal(t, "game", testkit.Snapshot(game), before)
	}
	refuses(snakes.NotStarted, snakes.ErrNotStarted)
	testkit.Must(t, game.Start())
	testkit.Fails(t, game.Start(), snakes.ErrStarted)
	testkit.Equal(t, "state", game.State(), snakes.InProgress)
	testkit.Roll(t, game, 4)
	refuses(snakes.Finished, snakes.ErrGameOver)
}

func TestR11EveryFaultAtOnce(t *testing.T) {
	_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{
		snakes.Ladder{Bottom: 1, Top: 38},
		snakes.Snake{Head: 100, Tail: 3},
		snakes.Snake{Head: 50, Tail: 1},
		snakes.Ladder{Bottom: 50, Top: 100},
		snakes.Ladder{Bottom: 60, Top: 101},
		snakes.PowerUp{At: -4},
		snakes.Skip{At: 70, Miss: 1001},
	}})
	bad, ok := errors.AsType[*snakes.BoardError](err)
	if !ok || len(bad.Faults) != 6 {
		t.Fatalf("want 6 faults, got %v", err)
	}
	for i, want := range []snakes.Fault{
		{Cell: 1, Entity: 0, Err: snakes.ErrFirstCell},
		{Cell: 100, Entity: 1, Err: snakes.ErrLastCell},
		{Cell: 50, Entity: 3, Err: snakes.ErrSharedCell},
		{Cell: 60, Entity: 4, Err: snakes.ErrOffBoard},
		{Cell: -4, Entity: 5, Err: snakes.ErrOffBoard},
		{Cell: 70, Entity: 6, Err: snakes.ErrLimit},
	} {
		got := bad.Faults[i]
		testkit.Equal(t, "cell and entity", []int{got.Cell, got.Entity}, []int{want.Cell, want.Entity})
		testkit.Fails(t, got.Err, want.Err)
	}
	testkit.Fails(t, err, snakes.ErrFirstCell, "allow_first_cell")
	testkit.Equal(t, "with the opt-out", testkit.Roll(t, start(t, testkit.Classic(), snakes.Variant{}, 2), 1).To, 38)
}
