package lesson_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

func bank(count int) (questions []snakes.Question) {
	for i := range count {
		questions = append(questions, snakes.Question{Ask: fmt.Sprint("Q", 1000+i), Answer: "A"})
	}
	return questions
}

// makeInTime checks each board's time afresh, and returns the lesson with each table's questions in the order of their cells.
func makeInTime(t *testing.T, order lesson.Order) (document *lesson.Document, hands [][]string) {
	t.Helper()
	made, err := lesson.Make(t.Context(), order)
	testkit.Must(t, err)
	for _, table := range made.Boards {
		report, err := analysis.Analyze(t.Context(), table.Rules, analysis.Options{Players: made.Order.Players, SecondsPerTurn: 20})
		testkit.Must(t, err)
		testkit.Equal(t, "within half a minute", math.Abs(report.Game.MeanMinutes-made.Order.Minutes) <= 0.5, true)
		questions := table.Rules.Board().Layout().Questions
		var hand []string
		for _, cell := range slices.Sorted(maps.Keys(questions)) {
			hand = append(hand, questions[cell].Ask)
		}
		hands = append(hands, hand)
	}
	return made.Document(), hands
}

// spread gives how many different texts there are, and the fewest and the most times that one comes.
func spread(texts []string) (different, fewest, most int) {
	counts := map[string]int{}
	for _, text := range texts {
		counts[text]++
	}
	all := slices.Collect(maps.Values(counts))
	return len(counts), slices.Min(all), slices.Max(all)
}

func TestWhichCellsAsk(t *testing.T) {
	for _, order := range []lesson.Order{
		{OnJumps: true, Questions: bank(2)}, {OnJumps: true, Questions: bank(25)}, {Fill: true, Questions: bank(12)},
		{OnJumps: true, Fill: true, Questions: bank(12), Size: 40},
		{OnJumps: true, Questions: bank(12), Variant: snakes.Variant{EnterOn: 6}, Minutes: 25},
	} {
		order.Tables = 2
		document, hands := makeInTime(t, order)
		for table, file := range document.Boards() {
			board := file.Board
			for cell := 1; cell < board.Size(); cell++ {
				_, asks := board.Question(cell)
				if board.Entity(cell) != nil {
					testkit.Equal(t, "a jump asks", asks, order.OnJumps)
				} else if order.Fill {
					testkit.Equal(t, "a cell asks", asks, true)
				}
			}
			different, fewest, most := spread(hands[table])
			testkit.Equal(t, "every question, evenly", []any{different, most-fewest <= 1}, []any{len(order.Questions), true})
			testkit.Equal(t, "in order", slices.IsSorted(hands[table][:different]), true)
			if !order.Fill {
				testkit.Equal(t, "questions", len(hands[table]), max(len(order.Questions), len(board.Layout().Entities)))
			}
		}
		testkit.Equal(t, "a note on the dealing", document.Dealing(narration.English), "")
	}
}

func TestASizeIsKeptAndItsRowsAreFull(t *testing.T) {
	for size, columns := range map[int]int{40: 5, 36: 6, 37: 6, 50: 5} {
		document, _ := makeInTime(t, lesson.Order{Questions: bank(10), Size: size})
		board := document.Boards()[0].Board
		testkit.Equal(t, "cells and columns", []int{board.Size(), board.Columns()}, []int{size, columns})
	}
}

func TestEachTableHasAnotherOrder(t *testing.T) {
	_, hands := makeInTime(t, lesson.Order{Questions: bank(3), Tables: 6, Shuffle: true})
	orders := map[string]bool{}
	for _, hand := range hands {
		orders[fmt.Sprint(hand)] = true
	}
	testkit.Equal(t, "orders of three questions", len(orders), 6)
}

func TestABankIsUsedUpBeforeAnyRepeats(t *testing.T) {
	for _, order := range []lesson.Order{
		{Questions: bank(61), Tables: 4}, {Questions: bank(300), Tables: 3, Shuffle: true, OnJumps: true},
		{Questions: bank(100), Tables: 5, Fill: true, Shuffle: true}, {Questions: bank(2000), Minutes: 45},
		{Questions: bank(50), Size: 30, Minutes: 11, Tables: 3},
	} {
		document, hands := makeInTime(t, order)
		for _, hand := range hands {
			_, _, most := spread(hand)
			testkit.Equal(t, "repeats on a board, and within the limit", []any{most, len(hand) <= 60}, []any{1, true})
		}
		all := slices.Concat(hands...)
		different, fewest, most := spread(all)
		testkit.Equal(t, "used, and evenly", []any{different, most-fewest <= 1}, []any{min(len(all), len(order.Questions)), true})
		testkit.Equal(t, "left over", len(document.LeftOver()), len(order.Questions)-different)
		testkit.Equal(t, "taken from the top", slices.Max(hands[0]) == order.Questions[len(hands[0])-1].Ask, !order.Shuffle)
	}
}

func TestABoardGrowsToUseUpABank(t *testing.T) {
	document, _ := makeInTime(t, lesson.Order{Questions: bank(150), Tables: 6})
	testkit.Equal(t, "left over", document.LeftOver(), nil)
}

func TestTheNoteOnDealing(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"", ""}:                               "Each board has 0 to 3 of the 4 questions. 1 is left over (question 4).",
		{"questions: {}", "questions: {2: 4}"}: "Each board has 1 to 3 of the 4 questions. Between them they have all, so none is left over.",
		{", 17: 3", ""}:                        "Each board has 0 to 2 of the 4 questions. 2 are left over (questions 3 and 4).",
	} {
		testkit.Equal(t, "the note", open(t, strings.Replace(format1(t), change[0], change[1], 1)).Dealing(narration.English), want)
	}
}

func TestALongQuestionIsSparedTheEndOfAJump(t *testing.T) {
	questions := bank(10)
	for _, i := range []int{0, 3, 6} {
		questions[i].Ask = fmt.Sprint(i, " is a question of over thirty letters")
	}
	document, hands := makeInTime(t, lesson.Order{Questions: questions, OnJumps: true, Fill: true, Tables: 3})
	for table, file := range document.Boards() {
		layout := file.Board.Layout()
		for _, jump := range layout.Entities {
			effects, _ := jump.Effects(layout.Size)
			testkit.Equal(t, "letters on its ends", len(layout.Questions[jump.Cell()].Ask+layout.Questions[effects[0].To].Ask), 10)
		}
		different, _, _ := spread(hands[table])
		testkit.Equal(t, "questions", different, 10)
	}
}

func TestCardsComeWhenAQuestionWouldBeTooSmall(t *testing.T) {
	questions := bank(12)
	questions[4].Ask = strings.Repeat("rather long ", 14)
	document, _ := makeInTime(t, lesson.Order{Questions: questions, Tables: 2})
	options, note := document.Printing(t.Context(), picture.Options{LiveText: true}, narration.English)
	testkit.Equal(t, "on A4", []any{options.Cards, note}, []any{true, "The questions go on cards, as question 5 would be too small to read on the board (under 9 points)."})
	pages, err := document.Draw(t.Context(), picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "two boards, their cards, a key and a kit", len(pages), 6)
	options, note = document.Printing(t.Context(), picture.Options{LiveText: true, Paper: picture.A3}, narration.English)
	testkit.Equal(t, "on A3", []any{options.Cards, note}, []any{false, ""})
	options, note = open(t, format1(t)).Printing(t.Context(), picture.Options{}, narration.English)
	testkit.Equal(t, "when ordered", []any{options.Cards, note}, []any{true, ""})
}

func TestEveryOverlongQuestionIsNamed(t *testing.T) {
	questions := bank(12)
	questions[0].Ask = strings.Repeat("é", 1000)
	questions[2].Ask = strings.Repeat("é", 1001)
	questions[6].Answer = questions[2].Ask
	_, err := lesson.Make(t.Context(), lesson.Order{Questions: questions})
	testkit.Fails(t, err, lesson.ErrOrder, "counting the options", "questions 3 and 7")
	_, err = lesson.Make(t.Context(), lesson.Order{Questions: slices.Repeat(questions[2:3], 10)})
	testkit.Fails(t, err, lesson.ErrOrder, "7, 8 and 2 more")
}

func TestSixTablesOfSumsTakeEightPages(t *testing.T) {
	sums, err := lesson.Sums(narration.English, 20, 1)
	testkit.Must(t, err)
	document, _ := makeInTime(t, lesson.Order{Questions: sums.Questions, Tables: 6})
	pages, err := document.Draw(t.Context(), picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "sums and pages", []int{len(sums.Questions), len(pages)}, []int{36, 8})
}

func TestPlainBoards(t *testing.T) {
	document, hands := makeInTime(t, lesson.Order{AllowNoQuestions: true, Tables: 2, OnJumps: true, Fill: true, Shuffle: true})
	testkit.Equal(t, "questions", hands, [][]string{nil, nil})
	testkit.Equal(t, "it can be ordered again", open(t, written(t, document)).Order().AllowNoQuestions, true)
}

func TestDrills(t *testing.T) {
	times, err := lesson.Times(narration.English, 10, 7, 7)
	testkit.Must(t, err)
	testkit.Equal(t, "times tables", []any{times.Title, len(times.Questions), times.Questions[7], times.Questions[23]},
		[]any{"The 7 and 10 times tables", 24, snakes.Question{Ask: "8 × 7", Answer: "56"}, snakes.Question{Ask: "12 × 10", Answer: "120"}})
	for within, count := range map[int]int{2: 2, 5: 20, 20: 36, 1000: 36} {
		sums, err := lesson.Sums(narration.English, within, 3)
		testkit.Must(t, err)
		var asked []string
		for i, sum := range sums.Questions {
			var one, other, answer int
			_, err := fmt.Sscanf(sum.Ask+" = "+sum.Answer, []string{"%d + %d = %d", "%d − %d = %d"}[i%2], &one, &other, &answer)
			testkit.Must(t, err)
			testkit.Equal(t, sum.Ask, answer, []int{one + other, one - other}[i%2])
			testkit.Equal(t, "within bounds", min(one, other, answer) >= 1 && max(one, other, answer) <= within, true)
			asked = append(asked, sum.Ask)
		}
		different, _, most := spread(asked)
		testkit.Equal(t, "different sums, each once", []int{different, most}, []int{count, 1})
	}
	for _, tables := range [][]int{nil, {0}, {1001}} {
		_, err = lesson.Times(narration.English, tables...)
		testkit.Fails(t, err, lesson.ErrOrder)
	}
	for _, within := range []int{1, 1001} {
		_, err = lesson.Sums(narration.English, within, 1)
		testkit.Fails(t, err, lesson.ErrOrder)
	}
}

func TestATimeThatCannotBeMetSaysWhatCan(t *testing.T) {
	if testing.Short() {
		t.Skip("the search must run to its end")
	}
	for words, order := range map[string]lesson.Order{
		"or more, or use fewer players or seconds":          {Minutes: 1},
		"or fewer, or use more players or seconds":          {Minutes: 600},
		"Or keep the questions off the snakes and ladders":  {Minutes: 100, OnJumps: true},
		"or fewer, or use more cells, players or seconds":   {Minutes: 90, Size: 30},
		"or more, or use fewer cells, players or seconds":   {Minutes: 3, Size: 60},
		"for 2 players at 20 seconds a turn. The nearest g": {Minutes: 1, Players: 2, Fill: true},
	} {
		order.Questions = bank(30)
		_, err := lesson.Make(t.Context(), order)
		testkit.Fails(t, err, lesson.ErrTime, words)
		unmet, _ := errors.AsType[*lesson.TimeError](err)
		testkit.Fails(t, err, nil, fmt.Sprintf("Ask for %v minutes", unmet.Minutes))
		order.Minutes = unmet.Minutes
		makeInTime(t, order)
	}
	_, err := lesson.Make(t.Context(), lesson.Order{Questions: bank(3), Size: 12, Variant: snakes.Variant{Start: 8}})
	testkit.Fails(t, err, lesson.ErrTime, "No board was found", "another number of cells")
}

// The baseline is six tables that can be made.
func BenchmarkRefusal(b *testing.B) {
	order := func(minutes float64, want error) func() {
		return func() {
			_, err := lesson.Make(b.Context(), lesson.Order{Questions: bank(30), Tables: 6, Minutes: minutes, OnJumps: true})
			testkit.Equal(b, "the outcome", errors.Is(err, want), true)
		}
	}
	testkit.Ratio(b, order(15, nil), order(3, lesson.ErrTime))
}
