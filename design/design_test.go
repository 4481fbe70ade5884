package design_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func board(t testing.TB, order design.Order) *design.Result {
	t.Helper()
	order.Timeout = 10 * time.Minute // no test may depend on the machine's speed
	result, err := design.Board(t.Context(), order)
	if err != nil {
		t.Fatalf("%+v: %v", order, err)
	}
	return result
}

type jump struct{ from, to int }

func jumpsOf(b *snakes.Board) (jumps []jump, snakeCount int) {
	for _, entity := range b.Layout().Entities {
		effects, _ := entity.Effects(b.Size())
		if jumps = append(jumps, jump{entity.Cell(), effects[0].To}); entity.Kind() == "snake" {
			snakeCount++
		}
	}
	return jumps, snakeCount
}

// checkLooks walks along each jump in small steps, unlike the package.
func checkLooks(t *testing.T, b *snakes.Board) {
	t.Helper()
	columns := b.Columns()
	at := func(cell int) complex128 {
		row, column := (cell-1)/columns, (cell-1)%columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		return complex(float64(column), float64(row))
	}
	jumps, _ := jumpsOf(b)
	owner := map[[2]int]jump{}
	var halves [2]int
	for _, j := range jumps {
		if math.Abs(float64(j.to-j.from)) <= float64(columns)/2 || imag(at(j.from)) == imag(at(j.to)) || j.to == b.Size() {
			t.Fatalf("size %d: %v is too short, flat or ends the game", b.Size(), j)
		}
		halves[2*(j.from-2)/(b.Size()-2)]++
		for step := range 1001 {
			p := at(j.from) + (at(j.to)-at(j.from))*complex(float64(step)/1000, 0)
			spot := [2]int{int(math.Round(real(p) * 5)), int(math.Round(imag(p) * 5))}
			if other, taken := owner[spot]; taken && other != j {
				t.Fatalf("size %d: %v meets %v", b.Size(), j, other)
			}
			owner[spot] = j
		}
	}
	if len(jumps) > 1 && min(halves[0], halves[1]) == 0 {
		t.Fatalf("size %d: all of %v start in one half", b.Size(), jumps)
	}
}

func TestEverySizeGetsAPleasantBoard(t *testing.T) {
	for size := 2; size <= 150; size++ {
		checkLooks(t, board(t, design.Order{Size: size, Seed: uint64(size)}).Rules.Board())
	}
}

func TestTargetsAreMet(t *testing.T) {
	for i, order := range []design.Order{
		{Size: 50, Players: 4, Minutes: 10},
		{Size: 50, Players: 3, Minutes: 5, SecondsPerTurn: 8, Variant: snakes.Variant{SixAgain: true, EnterOn: 6}},
		{Turns: 20},
		{Turns: 80},
		{Turns: 40, Tolerance: 0.001},
		{Turns: 25, Variant: snakes.Variant{Dice: testkit.Dice(t, "2d6"), Capture: true}},
		{Turns: 45, Variant: snakes.Variant{ThreeSixes: snakes.ThreeSixesRestart, Overshoot: snakes.OvershootBounce, Chain: true}},
		{Size: 400, Turns: 150},
	} {
		order.Snakes, order.Ladders, order.Seed = new(4), new(5), uint64(i)
		rules := board(t, order).Rules
		checkLooks(t, rules.Board())
		jumps, snakeCount := jumpsOf(rules.Board())
		testkit.Equal(t, "jumps and snakes", []int{len(jumps), snakeCount}, []int{9, 4})

		report, err := analysis.Analyze(t.Context(), rules, analysis.Options{Players: order.Players, SecondsPerTurn: order.SecondsPerTurn, Cells: true})
		testkit.Must(t, err)
		miss := report.Solo.MeanTurns - order.Turns
		if order.Minutes > 0 {
			miss = report.Game.MeanMinutes - order.Minutes
		}
		if math.Abs(miss) > cmp.Or(order.Tolerance, 0.1) {
			t.Errorf("order %d misses by %v", i, miss)
		}
		for _, cell := range report.Cells {
			if math.IsNaN(cell.TurnsLeft) && (cell.Cell != 99 || order.Variant.Dice.Min() != 2) {
				t.Errorf("order %d: a token is stuck on %d", i, cell.Cell)
			}
		}
	}
}

// IBM's Ponder This puzzle of February 2020.
func ponderThis(seed uint64) design.Order {
	return design.Order{Snakes: new(6), Ladders: new(4), AllowCrossings: true, Turns: 66.978705007555, Tolerance: 5e-7, Seed: seed}
}

// This seed is a quick one. BenchmarkBoard tries the others.
func TestSixDecimals(t *testing.T) {
	if miss := board(t, ponderThis(3)).Report.Solo.MeanTurns - 66.978705007555; math.Abs(miss) > 5e-7 {
		t.Errorf("missed by %v", miss)
	}
}

func TestASeedGivesOneBoard(t *testing.T) {
	layout := func(seed uint64) string {
		return fmt.Sprint(board(t, design.Order{Turns: 30, Seed: seed}).Rules.Board().Layout())
	}
	if first := layout(1); first != layout(1) || first == layout(2) {
		t.Error("the board does not follow the seed")
	}
}

func TestOrdersThatCannotBeMet(t *testing.T) {
	for words, order := range map[string]design.Order{
		"the nearest takes 33.33": {Snakes: new(0), Ladders: new(0), Turns: 20},
		"for a shorter game":      {Size: 30, Ladders: new(0), Turns: 5},
		"for a longer game":       {Size: 30, Snakes: new(0), Turns: 50},
		"no way was found to fit": {Size: 20, Snakes: new(8), Ladders: new(8)},
		"time-out":                {Turns: 30, Tolerance: 1e-300, Timeout: time.Nanosecond},
	} {
		order.Timeout = cmp.Or(order.Timeout, 10*time.Minute)
		result, err := design.Board(t.Context(), order)
		if _, unmet := errors.AsType[*design.UnmetError](err); !unmet || result != nil {
			t.Errorf("%s: got %v and %v", words, result, err)
		}
		testkit.Fails(t, err, nil, words)
	}
}

func TestBadOrders(t *testing.T) {
	for _, order := range []design.Order{
		{Turns: 30, Minutes: 10}, {Turns: -1}, {Tolerance: math.NaN()},
		{Snakes: new(-1)}, {Ladders: new(math.MaxInt)}, {Players: -2},
	} {
		_, err := design.Board(t.Context(), order)
		testkit.Fails(t, err, design.ErrOrder)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := design.Board(ctx, design.Order{})
	testkit.Fails(t, err, context.Canceled)
}

func BenchmarkBoard(b *testing.B) {
	for name, order := range map[string]design.Order{
		"lesson":      {Size: 50, Snakes: new(4), Ladders: new(4), Players: 4, Minutes: 10},
		"ponder this": ponderThis(0),
	} {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				order.Seed++
				board(b, order)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}

// A minute does not afford four players exactly, so that order is simulated.
func TestMinutesUnderCapture(t *testing.T) {
	order := design.Order{Size: 36, Minutes: 5, Players: 3, Variant: snakes.Variant{Capture: true}, Seed: 1}
	exact := board(t, order)
	if exact.Minutes != nil || math.Abs(exact.Report.Game.MeanMinutes-5) > 0.1 {
		t.Errorf("with time to spare: %v and %+v", exact.Minutes, exact.Report.Game)
	}
	order.Size, order.Players, order.Minutes, order.Timeout = 30, 4, 6, time.Minute
	simulated, err := design.Board(t.Context(), order)
	testkit.Must(t, err)
	report, err := analysis.Analyze(t.Context(), simulated.Rules, analysis.Options{Players: 4})
	testkit.Must(t, err)
	if truth, guess := report.Game.MeanMinutes, simulated.Minutes; math.Abs(truth-6) > 0.1 || math.Abs(truth-guess.Value) > 4*guess.StdErr {
		t.Errorf("the game takes %v minutes, and the estimate is %v", truth, guess)
	}
}

func TestSecondsPerTurnUnderCapture(t *testing.T) {
	for how, order := range map[string]design.Order{
		"exact":     {Size: 36, Minutes: 12, Players: 2},
		"simulated": {Size: 30, Minutes: 18, Players: 4, Timeout: time.Minute},
	} {
		order.SecondsPerTurn = 30
		order.Tolerance = 0.3
		order.Variant.Capture = true
		result, err := design.Board(t.Context(), order)
		testkit.Must(t, err)
		testkit.Equal(t, "simulated", result.Minutes != nil, how == "simulated")
		testkit.Equal(t, "exact figures of the game", result.Report.Game != nil, how == "exact")
		played, err := simulation.Simulate(t.Context(), result.Rules, simulation.Options{Players: order.Players, Games: 20_000})
		testkit.Must(t, err)
		minutes, stdErr := played.MeanTurns.Value/2, played.MeanTurns.StdErr/2
		if math.Abs(minutes-order.Minutes) > order.Tolerance+5*stdErr {
			t.Errorf("%s: a game takes %.2f minutes, not %v", how, minutes, order.Minutes)
		}
	}
}

func TestRowsAreFullAndSnakesMakeNoWall(t *testing.T) {
	for size, columns := range map[int]int{50: 10, 40: 8, 53: 8, 100: 10, 120: 10} {
		for seed := range uint64(5) {
			result := board(t, design.Order{Size: size, Seed: seed})
			b := result.Rules.Board()
			testkit.Equal(t, "columns, and a kinder size", []int{b.Columns(), result.KinderSize}, []int{columns, 0})
			for cell := range size {
				heads := 0
				for step := range 6 {
					if _, isSnake := b.Entity(cell + step).(snakes.Snake); isSnake {
						heads++
					}
				}
				testkit.Equal(t, "three snakes within a roll", heads > 2, false)
			}
		}
	}
	testkit.Equal(t, "rows of one column", board(t, design.Order{Size: 50, Columns: 1}).Rules.Board().Rows(), 50)
	cruel := board(t, design.Order{Size: 40, Columns: 5, Players: 4, Minutes: 11, Seed: 1})
	testkit.Equal(t, "columns", cruel.Rules.Board().Columns(), 5)
	testkit.Equal(t, "on the size suggested", board(t, design.Order{Size: cruel.KinderSize, Players: 4, Minutes: 11}).KinderSize, 0)
	testkit.Equal(t, "the size suggested is larger", cruel.KinderSize > 40, true)
}

// CI runs this in WebAssembly too, where it would never end if the search waited for a timer.
func TestTheClockEndsASearch(t *testing.T) {
	_, err := design.Board(t.Context(), design.Order{Turns: 33.3, Tolerance: 1e-300, Timeout: 200 * time.Millisecond})
	if _, unmet := errors.AsType[*design.UnmetError](err); !unmet {
		t.Errorf("got %v", err)
	}
}

func TestABudgetOfStepsEndsASearchAlikeEveryTime(t *testing.T) {
	nearest := func(steps int) float64 {
		_, err := design.Board(t.Context(), design.Order{Turns: 33.3, Tolerance: 1e-300, MaxSteps: steps, Timeout: time.Hour})
		unmet, isUnmet := errors.AsType[*design.UnmetError](err)
		testkit.Equal(t, "unmet", isUnmet, true)
		return math.Abs(unmet.Nearest - 33.3)
	}
	testkit.Equal(t, "twice", nearest(20), nearest(20))
	testkit.Equal(t, "more steps come nearer", nearest(60) < nearest(1), true)
}

func TestACrowdOfQuestionsMayLieUnderTheJumps(t *testing.T) {
	order := design.Order{Size: 30, Snakes: new(2), Ladders: new(2), Questions: slices.Repeat([]snakes.Question{{Ask: "Why?"}}, 24)}
	_, err := design.Board(t.Context(), order)
	testkit.Fails(t, err, nil, "no way was found")
	order.Crowded = true
	b := board(t, order).Rules.Board()
	testkit.Equal(t, "questions", len(b.Layout().Questions), 24)
	for cell := range b.Layout().Questions {
		testkit.Equal(t, "what starts under one", b.Entity(cell), nil)
	}
}

func TestSnakesMakeAWallIfNothingElseMeetsTheTarget(t *testing.T) {
	jumps, _ := jumpsOf(board(t, design.Order{Size: 20, Snakes: new(3), Ladders: new(0), Turns: 23.7}).Rules.Board())
	gaps := []int{jumps[1].from - jumps[0].from, jumps[2].from - jumps[1].from}
	testkit.Equal(t, fmt.Sprint(jumps, " are a wall"), slices.Contains(gaps, 1) || gaps[0]+gaps[1] < 6, true)
}

func TestQuestionsOnJumpsCountTowardsTheRoom(t *testing.T) {
	questions := slices.Repeat([]snakes.Question{{Ask: "Why?"}}, 19)
	b := board(t, design.Order{Size: 20, Questions: questions, OnJumps: true, Crowded: true}).Rules.Board()
	testkit.Equal(t, "questions", len(b.Layout().Questions), 19)
}

func TestCrossingsAreSuggestedOnlyIfTheyAreNotAllowedYet(t *testing.T) {
	for _, allowed := range []bool{false, true} {
		_, err := design.Board(t.Context(), design.Order{Size: 20, Snakes: new(0), Ladders: new(0), Turns: 3, AllowCrossings: allowed})
		testkit.Fails(t, err, nil, "for a shorter game")
		testkit.Equal(t, err.Error(), strings.HasSuffix(err.Error(), ", or allow crossings"), !allowed)
	}
}

func TestASmallGameUnderCaptureIsReportedInFull(t *testing.T) {
	report := board(t, design.Order{Size: 20, Variant: snakes.Variant{Capture: true}}).Report
	testkit.Equal(t, "the seats, and the notes", []int{len(report.Game.WinProbability), len(report.Notes)}, []int{2, 0})
}
