package snakes_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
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

// The base rules come first, then the house rules, and then the games that cannot end.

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

func TestOnlyCaptureMakesTokensInteract(t *testing.T) {
	interact := []bool{snakes.Variant{Capture: true}.TokensInteract(), snakes.Variant{SixAgain: true, PlayOn: true}.TokensInteract()}
	testkit.Equal(t, "interact", interact, []bool{true, false})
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

func TestEndlessSetupsNameTheirCells(t *testing.T) {
	for name, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
		cells   []int
	}{
		"six heads in a row": {testkit.Jumps(100, jumps{5: 2, 50: 2, 51: 2, 52: 2, 53: 2, 54: 2, 55: 2}), snakes.Variant{}, []int{50, 51, 52, 53, 54, 55}},
		"no roll fits":       {snakes.Layout{Size: 9}, snakes.Variant{Dice: testkit.Dice(t, "2-2")}, []int{8}},
		"a cycle":            {testkit.Jumps(100, jumps{3: 10, 10: 20, 20: 30, 30: 10}), snakes.Variant{Chain: true}, []int{10, 20, 30}},
		"the dice never pass": {
			testkit.Jumps(9, nil, snakes.Portal{At: 4, Ends: []int{9, 8}}), snakes.Variant{Dice: testkit.Dice(t, "2-2"), SixAgain: true}, []int{8},
		},
	} {
		board := boardOf(t, c.layout)
		_, err := snakes.NewRules(board, c.variant)
		endless, ok := errors.AsType[*snakes.EndlessError](err)
		if !ok {
			t.Fatalf("%s: got %v", name, err)
		}
		testkit.Equal(t, name, endless.Cells, c.cells)
	}
}

func TestAnEndlessSetupNamesOneCellInTheSingular(t *testing.T) {
	board := boardOf(t, testkit.Jumps(9, nil, snakes.Portal{At: 4, Ends: []int{9, 8}}))
	_, err := snakes.NewRules(board, snakes.Variant{Dice: testkit.Dice(t, "2-2"), SixAgain: true})
	if err == nil || !strings.Contains(err.Error(), "from cell 8 every roll") {
		t.Errorf("got %v", err)
	}
}

func TestALongChainWithinTheBudgetIsPlayed(t *testing.T) {
	ladders := jumps{}
	for cell := 2; cell < 1500; cell++ {
		ladders[cell] = cell + 1
	}
	game := start(t, testkit.Jumps(2000, ladders), snakes.Variant{Chain: true}, 2)
	turn, err := game.PlayRoll(2)
	testkit.Must(t, err)
	testkit.Equal(t, "to", turn.To, 1500)
}

func TestTheTableHasNoMoveFromTheLastCell(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 9}, snakes.Variant{Overshoot: snakes.OvershootBounce})
	table := markov.Unseal(rules.Table())
	testkit.Equal(t, "moves from 8", len(table.From(table.Fresh[8])), 6)
	testkit.Equal(t, "moves from 9", len(table.From(table.Fresh[9])), 0)
}

func TestBudgets(t *testing.T) {
	var portals []snakes.Entity
	longChain := jumps{}
	for cell := 2; cell < 9000; cell++ {
		portals = append(portals, snakes.Portal{At: cell})
		longChain[cell] = cell + 1
	}
	_, err := snakes.NewBoard(snakes.Layout{Size: 100_000, Entities: portals})
	testkit.Fails(t, err, snakes.ErrLimit, "2,000,000")

	costly := testkit.Jumps(100, nil, snakes.Custom{Name: "mud", At: 4, OneOf: []snakes.Effect{{To: 9, Miss: 600}}}, snakes.Skip{At: 9, Miss: 600})
	oneHugeTurn := snakes.Layout{Size: 1000, AllowFirstCell: true, Entities: []snakes.Entity{snakes.Portal{At: 1}}} // of a billion branches
	for words, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"15,000,000":  {snakes.Layout{Size: 100_000}, snakes.Variant{Dice: testkit.Dice(t, "1-1000")}},
		"100,000,000": {testkit.Jumps(10_000, longChain), snakes.Variant{Chain: true}},
		"2,500,000":   {oneHugeTurn, snakes.Variant{Dice: testkit.Dice(t, "1-1000000"), Overshoot: snakes.OvershootBounce}},
		"1200 turns":  {costly, snakes.Variant{Chain: true}},
	} {
		board := boardOf(t, c.layout)
		_, err := snakes.NewRules(board, c.variant)
		testkit.Fails(t, err, snakes.ErrLimit, words)
	}
}

// The 300 chains have 45,000 jumps in all, which are followed again for each of the portal's ends.
func TestAChainCountsOnceForEachPickAtItsEnd(t *testing.T) {
	intoPortal := jumps{}
	for cell := 2; cell < 302; cell++ {
		intoPortal[cell] = cell + 1
	}
	board := boardOf(t, testkit.Jumps(1000, intoPortal, snakes.Portal{At: 302}))
	_, err := snakes.NewRules(board, snakes.Variant{Chain: true})
	testkit.Fails(t, err, snakes.ErrLimit, "100,000,000")
}
