package lesson_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

func gathered(t *testing.T, layouts ...snakes.Layout) *lesson.Document {
	t.Helper()
	var boards []boardfile.File
	for _, layout := range layouts {
		boards = append(boards, boardfile.File{Board: testkit.Rules(t, layout, snakes.Variant{}).Board()})
	}
	document, err := lesson.Gather(boards, 2)
	testkit.Must(t, err)
	return document
}

func TestAGatheredLessonsOrderDescribesItsBoards(t *testing.T) {
	order := gathered(t, snakes.Layout{Language: "es"}, snakes.Layout{}).Order()
	testkit.Equal(t, "the order", []any{order.Tables, order.Language, order.AllowNoQuestions}, []any{2, narration.Language("es"), true})
}

func TestALoneTableHasNoNumber(t *testing.T) {
	document := gathered(t, snakes.Layout{Name: "Pond"})
	order := document.Order()
	order.Title = "Lake"
	corrected, err := document.Correct(order)
	testkit.Must(t, err)
	testkit.Equal(t, "its name", corrected.Boards()[0].Board.Name(), "Lake")
}

func TestABoardsOwnLongQuestionHoldsUpNoCorrection(t *testing.T) {
	long := snakes.Question{Ask: strings.Repeat("Why? ", 250) + "Say."}
	document := gathered(t, snakes.Layout{Questions: map[int]snakes.Question{3: long}})
	order := document.Order()
	order.Players = 3
	corrected, err := document.Correct(order)
	testkit.Must(t, err)
	testkit.Equal(t, "the questions", corrected.Order().Questions, []snakes.Question{long})
}

func TestOnlyCardsThatNobodyAskedForGetANote(t *testing.T) {
	long := snakes.Question{Ask: strings.Repeat("Why is it? ", 30)}
	longer := snakes.Question{Ask: long.Ask + "Say."}
	document := gathered(t,
		snakes.Layout{Size: 12, Questions: map[int]snakes.Question{2: {Ask: "Who?"}}},
		snakes.Layout{Questions: map[int]snakes.Question{3: longer, 5: long}},
		snakes.Layout{Questions: map[int]snakes.Question{3: long, 5: longer}},
	)
	document, err := document.WithBoard(1, document.Boards()[2]) // so that question 3 comes first on every board
	testkit.Must(t, err)
	_, note := document.Printing(t.Context(), picture.Options{LiveText: true}, narration.English)
	testkit.Equal(t, note, strings.Contains(note, "as questions 2 and 3 would"), true)

	options, note := document.Printing(t.Context(), picture.Options{Cards: true}, narration.English)
	testkit.Equal(t, "asked for in the options", []any{options.Cards, note}, []any{true, ""})
	options, note = open(t, format1(t)).Printing(t.Context(), picture.Options{}, narration.English)
	testkit.Equal(t, "asked for in the order", []any{options.Cards, note}, []any{true, ""})
}
