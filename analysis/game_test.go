package analysis_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func TestKnownGames(t *testing.T) {
	eachCase(t, "testdata/games.txt", 9, func(t *testing.T, file *boardfile.File, rules *snakes.Rules, lines []string) {
		options := analysis.Options{Players: len(strings.Fields(lines[2])) - 3}
		isSlow := options.Players > 2 && file.Board.Size() == 100
		if isSlow && (testing.Short() || !testkit.Thorough()) {
			t.Skip("it takes ten seconds, and minutes under the race detector: set SNAKES_TEST_ALL=1")
		}
		if file.Positions != nil {
			options.From = testkit.Game(t, rules, 2)
			_, err := options.From.Place(snakes.Placement{Player: "A", Position: file.Positions[0]}, snakes.Placement{Player: "B", Position: file.Positions[1]})
			testkit.Must(t, err)
		}
		g := analyze(t, rules, options).Game
		matches(t, lines[2], append([]float64{g.StalemateProbability, g.MeanRounds, g.MeanTurns}, g.WinProbability...)...)
	})
}

func drawSmallRules(t *rapid.T) *snakes.Rules {
	rules := drawQuickRules(t)
	if rules.Board().Size() > 16 || analyze(t, rules, analysis.Options{MeanOnly: true}).Solo.MeanRounds > 20 {
		t.Skip("too slow")
	}
	return rules
}

func TestTheJointChainAgreesWhereTokensDoNotMeet(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules, players := drawSmallRules(t), rapid.IntRange(2, 3).Draw(t, "players")
		got, want := analysis.Together(rules, players), analyze(t, rules, analysis.Options{Players: players}).Game
		testkit.Near(t, "rounds", got.MeanRounds, want.MeanRounds)
		testkit.Near(t, "turns", got.MeanTurns, want.MeanTurns)
		nearAll(t, append(got.WinProbability, got.StalemateProbability), append(want.WinProbability, want.StalemateProbability))
		rounds := min(len(got.Distribution), len(want.Distribution))
		nearAll(t, got.Distribution[:rounds], want.Distribution[:rounds])
	})
}

func nearAll(t *rapid.T, got, want []float64) {
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-10 }) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// The tracker solves backwards and WinChances goes forwards.
func TestTheTrackerAgreesWithWinChances(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		drawn := drawSmallRules(t)
		variant := drawn.Variant()
		variant.Capture = true
		game := testkit.DrawGame(t, testkit.Rules(t, drawn.Board().Layout(), variant))
		var tracker analysis.Tracker
		for i := 0; i < 3 && len(game.Players()) <= 3; i++ {
			got, err := tracker.WinChances(context.Background(), game)
			want, again := analysis.WinChances(context.Background(), game)
			testkit.Must(t, errors.Join(err, again))
			nearAll(t, got, want)
			_ = game.UndoEvent()
		}
	})
}

// Loaded dice reach the same states by as many moves, and only the chances differ.
func TestTheTrackerSolvesAgainForOtherMoves(t *testing.T) {
	var tracker analysis.Tracker
	for _, dice := range []string{"weights:1,1", "weights:1,3", "weights:3,1"} {
		rules := testkit.Rules(t, testkit.Jumps(8, map[int]int{6: 2}), snakes.Variant{Dice: testkit.Dice(t, dice), Capture: true})
		game := testkit.Game(t, rules, 2)
		got, err := tracker.WinChances(t.Context(), game)
		testkit.Must(t, err)
		want, err := analysis.WinChances(t.Context(), game)
		testkit.Must(t, err)
		testkit.Near(t, dice, got[0], want[0])
	}
}

func TestTokensThatCaptureEachOtherForEverAreAStalemate(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 5}, snakes.Variant{Dice: testkit.Dice(t, "1-1"), Capture: true})
	game := analyze(t, rules, analysis.Options{}).Game
	testkit.Equal(t, "stalemate and wins", append(game.WinProbability, game.StalemateProbability), []float64{0, 0, 1})
}

func TestThePlayerWhoIsLeftAloneWinsByFinishing(t *testing.T) {
	dice, err := snakes.ParseDice("2d6")
	testkit.Must(t, err)
	for _, c := range []struct {
		name    string
		size    int
		variant snakes.Variant
		want    float64
	}{
		// A 3 wins, a 2 leaves the token stuck, and a 3 is twice as likely.
		{"who may get stuck", 3, snakes.Variant{Dice: dice}, 2.0 / 3},
		// Only three sixes free a token on 23, once in 46,656 rounds.
		{"who may wait for ages", 24, snakes.Variant{Dice: dice, ThreeSixes: snakes.ThreeSixesRestart, Capture: true}, 1},
	} {
		game := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: c.size}, c.variant), 2)
		_, err := game.Leave("A")
		testkit.Must(t, err)
		chances, err := analysis.WinChances(t.Context(), game)
		testkit.Must(t, err)
		testkit.Near(t, "the one who left", chances[0], 0)
		testkit.Near(t, c.name, chances[1], c.want)
	}
}

// With a coin, the token goes to 1 and misses a turn, or to 2 and by the chain to 4; and then to 3 or 4 and so on.
func TestUsesPositionsAndMatrixByHand(t *testing.T) {
	layout := testkit.Jumps(5, map[int]int{2: 3, 3: 4}, snakes.Skip{At: 1})
	layout.AllowFirstCell = true
	rules := testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "d2"), Chain: true})
	report := analyze(t, rules, analysis.Options{Cells: true, After: new(2)})
	testkit.Equal(t, "uses", report.Entities, []analysis.Entity{{Cell: 1, Kind: "skip", Uses: 0.5}, {Cell: 2, Kind: "ladder", Uses: 0.75}, {Cell: 3, Kind: "ladder", Uses: 1}})
	testkit.Equal(t, "after two rounds", report.After, []analysis.Position{{Cell: 1, Probability: 0.5}, {Cell: 4, Probability: 0.25}, {Cell: 5, Probability: 0.25}})
	var matrix bytes.Buffer
	testkit.Must(t, analysis.WriteMatrix(&matrix, rules))
	testkit.Equal(t, "matrix", matrix.String(), "from,to,probability\n0,1,0.5\n0,4,0.5\n1,4,1\n4,4,0.5\n4,5,0.5\n5,5,1\n")

	asked := testkit.Jumps(4, map[int]int{2: 4})
	asked.Questions = map[int]snakes.Question{2: {Ask: "Why?"}}
	uses := analyze(t, testkit.Rules(t, asked, snakes.Variant{Dice: testkit.Dice(t, "2-2")}), analysis.Options{Cells: true}).Entities[0].Uses
	testkit.Near(t, "a ladder with a question", uses, 0.75)
}

// Half-way through a round, the game is the one in which the seats are the other way round.
func TestUnderCaptureTheRollerIsAsGoodAsFirst(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(20, map[int]int{17: 4}), snakes.Variant{Capture: true})
	chances := func(a, b int, pass bool) []float64 {
		game := testkit.Game(t, rules, 2)
		_, err := game.Place(snakes.Placement{Player: "A", Position: a}, snakes.Placement{Player: "B", Position: b})
		if pass && err == nil {
			_, err = game.Pass()
		}
		testkit.Must(t, err)
		chances, err := analysis.WinChances(t.Context(), game)
		testkit.Must(t, err)
		return chances
	}
	if second, first := chances(5, 9, true)[1], chances(9, 5, false)[0]; math.Abs(second-first) > 1e-9 {
		t.Errorf("the roller has %v in the second seat, and %v in the first", second, first)
	}
}

// No cell of this board costs a turn, so only a ruling can make a player owe any.
func TestUnderCaptureTheChancesCountTurnsThatARulingCost(t *testing.T) {
	const last, mostOwed = 6, 3
	// A's chances by iteration, on cell a against b: with A to toss, and with B to toss while A owes so many turns.
	var aTosses [last][last]float64
	var bTosses [mostOwed + 1][last][last]float64
	for range 1000 {
		for a := range last {
			for b := range last {
				aTosses[a][b] = meanOfToss(a, b, last, 1, func(a, b int) float64 { return bTosses[0][a][b] })
				next := &aTosses
				for owed := range bTosses {
					bTosses[owed][a][b] = meanOfToss(b, a, last, 0, func(b, a int) float64 { return next[a][b] })
					next = &bTosses[owed]
				}
			}
		}
	}

	rules := testkit.Rules(t, snakes.Layout{Size: last}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Capture: true})
	var tracker analysis.Tracker
	for _, owed := range []int{0, 1, 3, 2, 0} {
		game := testkit.Game(t, rules, 2)
		_, err := game.PlayWith(snakes.Given{Ruling: &snakes.Effect{To: 4, Miss: owed}})
		testkit.Must(t, err)
		forwards, err := analysis.WinChances(t.Context(), game)
		testkit.Must(t, err)
		testkit.Near(t, "forwards", forwards[0], bTosses[owed][4][0])
		tracked, err := tracker.WinChances(t.Context(), game)
		testkit.Must(t, err)
		testkit.Near(t, "tracked", tracked[0], bTosses[owed][4][0])
	}
}

// meanOfToss is the mean worth of a coin's two moves under capture.
func meanOfToss(from, other, last int, worthOfWin float64, worth func(mover, other int) float64) float64 {
	sum := 0.0
	for _, to := range []int{from + 1, from + 2} {
		switch {
		case to == last:
			sum += worthOfWin
		case to > last:
			sum += worth(from, other)
		case to == other:
			sum += worth(to, 0)
		default:
			sum += worth(to, other)
		}
	}
	return sum / 2
}

// With C to roll, A's entry lies between the others' in a key, where too long a wait would spill into B's.
func TestTheTrackerDoesNotTakeALongWaitForAPositionThatItKnows(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 7}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Capture: true})
	game := testkit.Game(t, rules, 3)
	var tracker analysis.Tracker
	_, err := tracker.WinChances(t.Context(), game)
	testkit.Must(t, err)
	_, err = game.PlayWith(snakes.Given{Ruling: &snakes.Effect{To: 5, Miss: 2}})
	testkit.Must(t, err)
	testkit.Roll(t, game, 2)

	got, err := tracker.WinChances(t.Context(), game)
	testkit.Must(t, err)
	want, err := analysis.WinChances(t.Context(), game)
	testkit.Must(t, err)
	testkit.Near(t, "A's chance", got[0], want[0])
}

func TestTheTrackerTriesAgainOnceNobodyOwesTurns(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 5}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Capture: true})
	game := testkit.Game(t, rules, 5)
	_, err := game.PlayWith(snakes.Given{Ruling: &snakes.Effect{To: 1, Miss: snakes.MaxMiss}})
	testkit.Must(t, err)
	var tracker analysis.Tracker
	_, err = tracker.WinChances(t.Context(), game)
	testkit.Fails(t, err, analysis.ErrOutOfReach)

	testkit.Must(t, game.Undo(1))
	_, err = tracker.WinChances(t.Context(), game)
	testkit.Must(t, err)
}
