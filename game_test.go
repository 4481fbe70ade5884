package snakes_test

import (
	"context"
	"encoding"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

// The numbers come from a separate implementation of the scheme in docs/architecture.md.
// Saved games depend on them: if this test fails, mend the code and not the test.
func TestSeedsArePinned(t *testing.T) {
	for notation, want := range map[string][]int{
		"d6":          {3, 4, 3, 3, 5, 5, 1, 6, 6, 4, 2, 5, 5, 3, 2, 5, 4, 5, 2, 2},
		"2d6":         {9, 6, 8, 7, 7, 7, 2, 10, 12, 5, 4, 11, 6, 8, 5, 6, 5, 9, 3, 3},
		"weights:1,3": {2, 2, 2, 2, 2, 2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1},
	} {
		game := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 500}, snakes.Variant{Dice: testkit.Dice(t, notation)}), 2, snakes.WithSeed(7))
		for _, roll := range want {
			turn, _ := game.PlayTurn()
			testkit.Equal(t, notation, turn.Roll, roll)
		}
	}
	rules := testkit.Rules(t, testkit.Jumps(100, nil, snakes.Portal{At: 2, Ends: []int{50, 51, 52}}), snakes.Variant{})
	game := testkit.Game(t, rules, 8, snakes.WithSeed(7))
	testkit.Roll(t, game, 2, 2, 2, 2, 2, 2, 2, 2)
	testkit.Equal(t, "picks", positions(game), []int{52, 50, 50, 51, 51, 52, 51, 51})
}

func TestFreshSeedsDifferAndFitInJSON(t *testing.T) {
	rules, seeds := testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), map[uint64]bool{}
	for range 20 {
		seed := testkit.Game(t, rules, 2).Seed()
		testkit.Equal(t, "seen before, or too large", seeds[seed] || seed >= 1<<53, false)
		seeds[seed] = true
	}
}

func TestAGivenRollHasNoFacesInTheHistory(t *testing.T) {
	game := start(t, snakes.Layout{}, snakes.Variant{}, 2)
	testkit.Roll(t, game, 4)
	turn := slices.Collect(game.History())[0]
	testkit.Equal(t, "given and faces", []any{turn.Given, len(slices.Collect(turn.Faces()))}, []any{true, 0})
}

func TestWhatIsPrintedOnABoard(t *testing.T) {
	for size, columns := range map[int]int{2: 2, 100: 10, 101: 11} {
		testkit.Equal(t, "columns", testkit.Rules(t, snakes.Layout{Size: size}, snakes.Variant{}).Board().Columns(), columns)
	}
	for _, layout := range []snakes.Layout{{Columns: -1}, {Columns: snakes.MaxCells + 1}, {Name: "a\nb"}, {Labels: map[int]string{5: "\x1b"}}} {
		_, err := snakes.NewBoard(layout)
		testkit.Fails(t, err, snakes.ErrLayout)
	}
	_, err := snakes.NewBoard(snakes.Layout{Labels: map[int]string{101: "Sing"}})
	testkit.Fails(t, err, snakes.ErrOffBoard, "the label on cell 101")
}

func TestAQuestionAddsNoFaultToAnUpsideDownLadder(t *testing.T) {
	_, err := snakes.NewBoard(snakes.Layout{
		Entities:  []snakes.Entity{snakes.Ladder{Bottom: 9, Top: 4}},
		Questions: map[int]snakes.Question{9: {Ask: "Why?"}},
	})
	testkit.Fails(t, err, snakes.ErrEntity, "is not above its bottom")
	testkit.Equal(t, "a fault in sharing the cell", errors.Is(err, snakes.ErrSharedCell), false)
}

func TestTheLimitsThemselvesAreAllowed(t *testing.T) {
	game := start(t, testkit.Jumps(100, nil, snakes.Skip{At: 2, Miss: snakes.MaxMiss}), snakes.Variant{}, snakes.MaxPlayers)
	testkit.Equal(t, "turns to miss", testkit.Roll(t, game, 2).Miss, 1000)
}

func lastError(ctx context.Context, game *snakes.Game) (last error) {
	for _, err := range game.Play(ctx) {
		last = err
	}
	return last
}

func TestPlayStops(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})

	game := testkit.Game(t, rules, 2, snakes.WithTurnLimit(5))
	for _, want := range []int{5, 10} {
		testkit.Fails(t, lastError(t.Context(), game), snakes.ErrTurnLimit, "5 turns")
		testkit.Equal(t, "turns", game.Turns(), want)
	}

	game = testkit.Game(t, rules, 2, snakes.WithRolls(1, 2, 3))
	testkit.Fails(t, lastError(t.Context(), game), snakes.ErrOutOfRolls)
	testkit.Equal(t, "positions", positions(game), []int{4, 2})

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	game = testkit.Game(t, rules, 2, snakes.WithRollSource(func(turn int) (int, error) {
		if turn == 3 {
			cancel()
		}
		return turn, nil
	}))
	testkit.Fails(t, lastError(ctx, game), context.Canceled)
	testkit.Equal(t, "cancelled", []any{game.Turns(), game.State()}, []any{3, snakes.InProgress})

	game = testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 2}, snakes.Variant{}), 2, snakes.WithRolls(2), snakes.WithTurnLimit(1))
	testkit.Must(t, lastError(t.Context(), game))
	testkit.Fails(t, lastError(t.Context(), game), snakes.ErrGameOver)
}

func TestUndo(t *testing.T) {
	game := start(t, snakes.Layout{Size: 6}, snakes.Variant{}, 2)
	testkit.Roll(t, game, 1, 6)
	for _, turns := range []int{-1, 3} {
		testkit.Fails(t, game.Undo(turns), snakes.ErrUndo)
	}
	testkit.Must(t, game.Undo(1))
	_, won := game.Winner()
	testkit.Equal(t, "after a win", []any{game.State(), won, positions(game), order(t, game, 2)}, []any{snakes.InProgress, false, []int{1, 0}, "B"})

	game = testkit.Game(t, game.Rules(), 2, snakes.WithoutHistory())
	testkit.Roll(t, game, 1)
	testkit.Fails(t, game.Undo(1), snakes.ErrUndo)
}

func TestACloneSharesNothing(t *testing.T) {
	game := start(t, snakes.Layout{Size: 6}, snakes.Variant{PlayOn: true}, 4)
	testkit.Roll(t, game, 6, 1, 1)
	clone := game.Clone()
	testkit.Roll(t, clone, 6)
	moment, history := testkit.Snapshot(clone), slices.Collect(clone.History())

	testkit.Must(t, game.Undo(3))
	testkit.Roll(t, game, 2, 6, 6, 3)
	testkit.Equal(t, "the clone", testkit.Snapshot(clone), moment)
	testkit.Equal(t, "its history", slices.Collect(clone.History()), history)
}

type fickle struct{ effects []snakes.Effect }

func (*fickle) Kind() string                           { return "fickle" }
func (*fickle) Cell() int                              { return 2 }
func (f *fickle) Effects(int) ([]snakes.Effect, error) { return f.effects, nil }

func TestNothingChangesAGameBehindItsBack(t *testing.T) {
	entity := &fickle{[]snakes.Effect{{To: 20}}}
	layout := snakes.Layout{Entities: []snakes.Entity{entity}, Labels: map[int]string{5: "five"}}
	rules, names, rolls := testkit.Rules(t, layout, snakes.Variant{}), []string{"A", "B"}, []int{2}
	game, err := snakes.NewGame(rules, names, snakes.WithRolls(rolls...))
	testkit.Must(t, errors.Join(err, game.Start()))

	entity.effects[0].To, layout.Labels[5], names[0], rolls[0] = 90, "changed", "Z", 6
	board := game.Rules().Board()
	board.Entity(2).(snakes.Custom).OneOf[0].To = 91
	board.Layout().Labels[5] = "changed"
	game.Players()[0].Position = 99
	testkit.Roll(t, game.Clone(), 1)
	*board, *rules, *game.Rules() = snakes.Board{}, snakes.Rules{}, snakes.Rules{}

	turn, err := game.PlayTurn()
	testkit.Must(t, err)
	testkit.Equal(t, "turn", []any{turn.Player, turn.To, slices.Collect(turn.Steps())[0].To, game.Rules().Board().Label(5)}, []any{"A", 20, 20, "five"})
}

func TestBadEntities(t *testing.T) {
	for _, entity := range []snakes.Entity{
		nil, (*fickle)(nil), &fickle{}, snakes.Skip{At: 5, Miss: -1}, snakes.Custom{At: 5, OneOf: []snakes.Effect{{To: 6}}},
		snakes.Custom{Name: "\x1b", At: 5, OneOf: []snakes.Effect{{To: 6}}},
	} {
		_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{entity}})
		testkit.Fails(t, err, snakes.ErrEntity)
	}
	for _, to := range []int{0, -1, 101, math.MaxInt} {
		_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{&fickle{[]snakes.Effect{{To: to}}}}})
		testkit.Fails(t, err, snakes.ErrOffBoard, "fickle on cell 2")
	}
}

func TestAnEffectWithNoToIsToldWhatToWrite(t *testing.T) {
	_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{&fickle{[]snakes.Effect{{Miss: 2}}}}})
	testkit.Fails(t, err, snakes.ErrOffBoard, "write To: 2 to leave the token where it is")
	for _, jump := range []snakes.Entity{snakes.Snake{Head: 5}, snakes.Portal{At: 5, Ends: []int{0}}, &fickle{[]snakes.Effect{{To: 101}}}} {
		_, err = snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{jump}})
		testkit.Fails(t, err, snakes.ErrOffBoard, "off the board: end it on a cell")
	}
}

func TestNoMethodPanicsOnNilZeroOrHugeInput(t *testing.T) {
	game := start(t, testkit.Classic(), snakes.Variant{}, 2)
	for _, receiver := range []any{
		(*snakes.Board)(nil), &snakes.Board{}, (*snakes.Rules)(nil), &snakes.Rules{}, (*snakes.Game)(nil), &snakes.Game{},
		(*snakes.BoardError)(nil), (*snakes.EndlessError)(nil), snakes.Dice{}, snakes.Turn{}, snakes.State(99), snakes.Movement(99),
		snakes.Snake{}, snakes.Skip{}, snakes.Portal{}, snakes.Custom{}, game, game.Rules().Board(),
	} {
		for _, number := range []int64{0, -1, math.MinInt, math.MaxInt} {
			for _, method := range reflect.ValueOf(receiver).Methods() {
				var args []reflect.Value
				for in := range method.Type().Ins() {
					arg := reflect.New(in).Elem()
					if arg.CanInt() {
						arg.SetInt(number)
					}
					args = append(args, arg)
				}
				call := method.Call
				if method.Type().IsVariadic() {
					call = method.CallSlice
				}
				for _, result := range call(args) {
					drain(result)
				}
			}
		}
	}
	_, err := snakes.NewRules(nil, snakes.Variant{})
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = snakes.NewGame(&snakes.Rules{}, []string{"A", "B"}, nil)
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = snakes.NewDice(math.MaxInt, math.MaxInt, math.MaxInt)
	testkit.Fails(t, err, snakes.ErrLimit)
}

func drain(value reflect.Value) {
	if value.Kind() == reflect.Func {
		always := func([]reflect.Value) []reflect.Value { return []reflect.Value{reflect.ValueOf(true)} }
		value.Call([]reflect.Value{reflect.MakeFunc(value.Type().In(0), always)})
	}
}

// The comparison of the API cannot see this break: a method that marshals a released
// type changes its JSON, and hides the fields of a user's struct that embeds it.
func TestReleasedTypesGainNoMarshaller(t *testing.T) {
	for _, released := range []any{
		snakes.Turn{}, snakes.Step{}, snakes.Effect{}, snakes.Player{}, snakes.Variant{}, snakes.Layout{}, snakes.Fault{},
		snakes.Snake{}, snakes.Ladder{}, snakes.PowerUp{}, snakes.Skip{}, snakes.Portal{}, snakes.Custom{},
		snakes.Dice{}, snakes.Board{}, snakes.Rules{}, snakes.Game{}, snakes.Finished, snakes.Moved, snakes.OvershootWin, snakes.ThreeSixesOff,
		analysis.Report{}, analysis.Solo{}, analysis.Game{}, analysis.Cell{}, analysis.WhatIf{}, analysis.Distribution{},
		simulation.Result{}, simulation.Estimate{}, design.Order{}, design.Result{}, boardfile.File{}, picture.Options{},
		snakes.Action{}, snakes.Placement{}, snakes.Given{}, snakes.Question{}, snakes.Words{}, snakes.TurnDetail{}, snakes.DiceSpec{},
		snakes.Right, snakes.Joined, analysis.Entity{}, analysis.Position{}, analysis.Options{}, simulation.Options{}, boardfile.Source{},
		lesson.Order{}, lesson.Lesson{}, lesson.Sheet{}, picture.Geometry{}, picture.Point{}, picture.Rect{},
	} {
		switch reflect.New(reflect.TypeOf(released)).Interface().(type) {
		case json.Marshaler, encoding.TextMarshaler:
			t.Errorf("%T marshals itself", released)
		}
	}
}

// plainGame is the design that most tutorials give: a queue of players, and lists
// of snakes and ladders that are scanned on each turn.
type plainGame struct {
	queue   []*plainPlayer
	snakes  []snakes.Snake
	ladders []snakes.Ladder
	random  *rand.Rand
}

type plainPlayer struct{ position int }

func (g *plainGame) playTurn() (won bool) {
	player := g.queue[0]
	copy(g.queue, g.queue[1:])
	g.queue[len(g.queue)-1] = player
	if cell := player.position + 1 + g.random.IntN(6); cell <= 100 {
		player.position = g.afterJump(cell)
	}
	return player.position == 100
}

func (g *plainGame) afterJump(cell int) int {
	for _, snake := range g.snakes {
		if snake.Head == cell {
			return snake.Tail
		}
	}
	for _, ladder := range g.ladders {
		if ladder.Bottom == cell {
			return ladder.Top
		}
	}
	return cell
}

func BenchmarkTurn(b *testing.B) {
	const turns = 100_000
	plain := plainGame{queue: []*plainPlayer{{}, {}}, random: rand.New(rand.NewPCG(1, 2))}
	for _, entity := range testkit.Classic().Entities {
		switch entity := entity.(type) {
		case snakes.Snake:
			plain.snakes = append(plain.snakes, entity)
		case snakes.Ladder:
			plain.ladders = append(plain.ladders, entity)
		}
	}
	game := testkit.Game(b, testkit.Rules(b, testkit.Classic(), snakes.Variant{}), 2, snakes.WithSeed(1))
	b.ReportAllocs()
	testkit.Ratio(b, func() {
		for range turns {
			if plain.playTurn() {
				plain.queue[0].position, plain.queue[1].position = 0, 0
			}
		}
	}, func() {
		for range turns {
			if turn, _ := game.PlayTurn(); turn.Place == 1 {
				game.Reset(game.Seed() + 1)
				_ = game.Start()
			}
		}
	})
}
