package snakes_test

import (
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestOneTokenUnderHouseRules(t *testing.T) {
	type v = snakes.Variant
	plain := snakes.Layout{}
	for name, c := range map[string]struct {
		layout  snakes.Layout
		variant v
		rolls   []int
		order   string
		want    []int
	}{
		"97 plus 5 bounces onto the snake": {testkit.Classic(), v{Overshoot: snakes.OvershootBounce, Start: 97}, []int{5}, "A", []int{78, 97}},
		"a bounce stops at cell 1":         {snakes.Layout{Size: 2}, v{Overshoot: snakes.OvershootBounce}, []int{6}, "A", []int{1, 0}},
		"bouncing onto the cell left acts": {testkit.Classic(), v{Overshoot: snakes.OvershootBounce, Start: 98}, []int{4}, "A", []int{78, 98}},
		"staying on an entity does not":    {testkit.Classic(), v{Start: 98}, []int{4}, "A", []int{98, 98}},
		"passing wins":                     {plain, v{Overshoot: snakes.OvershootWin, Start: 97}, []int{5}, "A", []int{100, 97}},
		"chain":                            {testkit.Jumps(100, jumps{4: 14, 14: 7}), v{Chain: true}, []int{4}, "A", []int{7, 0}},
		"a portal ends a chain": {
			testkit.Jumps(100, jumps{4: 14, 20: 50}, snakes.Portal{At: 14, Ends: []int{20, 20}}), v{Chain: true}, []int{4}, "A", []int{20, 0},
		},
		"misses add up along a chain": {
			testkit.Jumps(100, nil, snakes.Custom{Name: "mud", At: 4, OneOf: []snakes.Effect{{To: 50, Miss: 1}}}, snakes.Skip{At: 50, Miss: 2}),
			v{Chain: true}, []int{4, 5, 1, 1, 1, 1}, "ABBBBA", []int{51, 8},
		},
		"a six goes again":                {plain, v{SixAgain: true}, []int{6, 6, 6, 1, 2}, "AAAAB", []int{19, 2}},
		"even when it cannot move":        {plain, v{SixAgain: true, Start: 97}, []int{6, 1, 2}, "AAB", []int{98, 99}},
		"a six of two dice is 12":         {plain, v{SixAgain: true, Dice: testkit.Dice(t, "2d6")}, []int{6, 12, 2}, "ABB", []int{6, 14}},
		"a six and a power-up earn one":   {testkit.Jumps(100, nil, snakes.PowerUp{At: 6}), v{SixAgain: true}, []int{6, 1, 1}, "AAB", []int{7, 1}},
		"a skip outweighs a six":          {testkit.Jumps(100, nil, snakes.Skip{At: 6}), v{SixAgain: true}, []int{6, 1, 1, 1}, "ABBA", []int{7, 2}},
		"three sixes cancel":              {plain, v{ThreeSixes: snakes.ThreeSixesCancel}, []int{2, 1, 6, 6, 6, 1}, "ABAAAB", []int{2, 2}},
		"three sixes restart":             {plain, v{ThreeSixes: snakes.ThreeSixesRestart, Start: 1}, []int{2, 1, 6, 6, 6, 1}, "ABAAAB", []int{1, 3}},
		"a power-up breaks a run":         {testkit.Jumps(100, nil, snakes.PowerUp{At: 13}), v{ThreeSixes: snakes.ThreeSixesCancel}, []int{6, 6, 1, 6, 1}, "AAAAA", []int{20, 0}},
		"a run ends with its round":       {testkit.Jumps(100, nil, snakes.Skip{At: 12}), v{ThreeSixes: snakes.ThreeSixesCancel}, []int{6, 6, 1, 1, 6}, "AABBA", []int{18, 2}},
		"enter on a six":                  {plain, v{EnterOn: 6}, []int{5, 6, 6, 2}, "ABAB", []int{6, 8}},
		"back at the start, enter again":  {testkit.Jumps(100, jumps{8: 1}), v{EnterOn: 6, Start: 1}, []int{6, 1, 1, 1, 3}, "ABABA", []int{1, 1}},
		"capture where the token rests":   {testkit.Jumps(100, jumps{2: 5}), v{Capture: true}, []int{5, 2}, "AB", []int{0, 5}},
		"no capture where it only landed": {testkit.Jumps(100, jumps{2: 5, 5: 9}), v{Capture: true}, []int{2, 5}, "AB", []int{5, 9}},
		"the captured still miss turns":   {testkit.Jumps(100, jumps{2: 5}, snakes.Skip{At: 5, Miss: 2}), v{Capture: true}, []int{5, 2, 1, 1, 1}, "ABBBA", []int{1, 7}},
	} {
		t.Run(name, func(t *testing.T) {
			game := start(t, c.layout, c.variant, 2)
			testkit.Equal(t, "order", order(t, game, c.rolls...), c.order)
			testkit.Equal(t, "positions", positions(game), c.want)
		})
	}
}

func TestPlayOn(t *testing.T) {
	game := start(t, snakes.Layout{Size: 6}, snakes.Variant{PlayOn: true, SixAgain: true, Capture: true}, 3)
	testkit.Equal(t, "order", order(t, game, 6, 1, 2, 2, 4), "ABCBC")
	testkit.Equal(t, "state", game.State(), snakes.Finished)
	testkit.Equal(t, "ranking", game.Ranking(), []snakes.Player{{Name: "A", Position: 6}, {Name: "C", Position: 6}})
}

func TestNobodyIsCapturedOnTheStart(t *testing.T) {
	turn := testkit.Roll(t, start(t, testkit.Jumps(100, jumps{4: 1}), snakes.Variant{Capture: true, Start: 1}, 2), 3)
	testkit.Equal(t, "to and captured", []any{turn.To, turn.Captured}, []any{1, ""})
}

func TestStalemate(t *testing.T) {
	two, ten := testkit.Dice(t, "2d6"), snakes.Layout{Size: 10}
	for name, c := range map[string]struct {
		variant snakes.Variant
		players int
		rolls   []int
		want    snakes.State
	}{
		"one stuck player rolls on":        {snakes.Variant{Dice: two}, 2, []int{9, 2, 5}, snakes.InProgress},
		"all stuck":                        {snakes.Variant{Dice: two}, 2, []int{9, 9}, snakes.Stalemate},
		"a capture frees the first":        {snakes.Variant{Dice: two, Capture: true}, 2, []int{9, 9}, snakes.InProgress},
		"three sixes could restart them":   {snakes.Variant{Dice: two, ThreeSixes: snakes.ThreeSixesRestart}, 2, []int{9, 9}, snakes.InProgress},
		"cancelled sixes could not":        {snakes.Variant{Dice: two, ThreeSixes: snakes.ThreeSixesCancel}, 2, []int{9, 9}, snakes.Stalemate},
		"stuck after a win is a finish":    {snakes.Variant{Dice: two, PlayOn: true}, 3, []int{10, 9, 9}, snakes.Finished},
		"a win that leaves only the stuck": {snakes.Variant{Dice: two, PlayOn: true}, 3, []int{9, 9, 10}, snakes.Finished},
	} {
		game := start(t, ten, c.variant, c.players)
		testkit.Roll(t, game, c.rolls...)
		testkit.Equal(t, name, game.State(), c.want)
	}
}

func TestBadVariants(t *testing.T) {
	board := testkit.Rules(t, snakes.Layout{}, snakes.Variant{}).Board()
	for _, variant := range []snakes.Variant{
		{Overshoot: 3}, {Overshoot: -1}, {ThreeSixes: 9}, {Start: -1}, {Start: 100}, {EnterOn: 7}, {EnterOn: -6},
		{EnterOn: 2, Dice: testkit.Dice(t, "weights:1,0,1")},
	} {
		_, err := snakes.NewRules(board, variant)
		testkit.Fails(t, err, snakes.ErrVariant)
	}
}

func TestPortalPicksEvenlyAndLeavesScriptedRollsAlone(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(6, nil, snakes.Portal{At: 3}), snakes.Variant{})
	counts := make([]int, 7)
	for seed := range uint64(4000) {
		game := testkit.Game(t, rules, 2, snakes.WithSeed(seed), snakes.WithRolls(3, 2))
		turn, err := game.PlayTurn()
		testkit.Must(t, err)
		counts[turn.To]++
		testkit.Equal(t, "step", slices.Collect(turn.Steps())[0].To, turn.To)
		turn, _ = game.PlayTurn()
		testkit.Equal(t, "second roll", turn.Roll, 2)
	}
	for cell, want := range []int{0, 1000, 1000, 0, 1000, 1000, 0} {
		if got := counts[cell]; got < want*9/10 || got > want*11/10 {
			t.Errorf("cell %d was picked %d times, want about %d", cell, got, want)
		}
	}
}
