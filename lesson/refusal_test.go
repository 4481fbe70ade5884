package lesson_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	broken := iotest.ErrReader(errors.New("the disk is gone"))
	_, err := lesson.Open(broken, "pond.lesson")
	testkit.Fails(t, err, nil, "pond.lesson", "the disk is gone")
	_, err = lesson.Read(broken, "pond.csv")
	testkit.Fails(t, err, nil, "pond.csv", "the disk is gone")
	_, err = lesson.Open(strings.NewReader(format1(t)+"\x00\x00\x01"), "pond.lesson")
	testkit.Fails(t, err, nil, "pond.lesson")
	testkit.Equal(t, "a damaged lesson is called no lesson", errors.Is(err, lesson.ErrNotALesson), false)
}

func TestALessonFileHasLimits(t *testing.T) {
	tables := strings.Replace(format1(t), "tables: 3", "tables: 31", 1) + strings.Repeat("  - {size: 20, questions: {}}\n", 28)
	var more strings.Builder
	for number := 5; number <= 12_001; number++ {
		fmt.Fprintf(&more, "  %d: x\n", number)
	}
	questions := strings.Replace(format1(t), "tables: #", more.String()+"tables: #", 1)
	for want, source := range map[string]string{"limit of 30 tables": tables, "limit of 12,000 questions": questions} {
		_, err := lesson.Open(strings.NewReader(source), "pond.lesson")
		testkit.Fails(t, err, snakes.ErrLimit, want)
	}
}

func TestATableKeepsALanguageOfItsOwn(t *testing.T) {
	source := strings.Replace(format1(t), "    seconds_per_turn: 0", "    language: \"fr\"\n    seconds_per_turn: 0", 1)
	document := open(t, source)
	testkit.Equal(t, "languages", []string{document.Boards()[1].Board.Language(), document.Boards()[2].Board.Language()}, []string{"", "fr"})
	testkit.Equal(t, "written again", written(t, document), source)
}

func TestABadCorrectionIsRefused(t *testing.T) {
	document := open(t, format1(t))
	order := document.Order()
	order.Title = "a\a"
	_, err := document.Correct(order)
	testkit.Fails(t, err, nil, "the name")
	order = document.Order()
	order.Language = "xx"
	_, err = document.Correct(order)
	testkit.Fails(t, err, lesson.ErrOrder, "is not known")
	_, err = lesson.Make(t.Context(), lesson.Order{AllowNoQuestions: true, Language: "xx"})
	testkit.Fails(t, err, lesson.ErrOrder, "is not known")
}

func TestWhatCannotBePlayedIsNotDrawn(t *testing.T) {
	document := open(t, strings.Replace(format1(t), "rules: {}", "rules: {start: 50}", 1))
	_, err := document.Draw(t.Context(), picture.Options{})
	testkit.Fails(t, err, nil, "table 3: ")
	var none *lesson.Lesson
	_, err = none.Draw(t.Context(), picture.Options{})
	testkit.Fails(t, err, snakes.ErrNotMade)
	testkit.Equal(t, "its document", none.Document(), nil)
	_, err = lesson.Make(t.Context(), lesson.Order{AllowNoQuestions: true, Size: 20, Variant: snakes.Variant{EnterOn: 7}})
	testkit.Equal(t, "bad rules are blamed on the time", err == nil || errors.Is(err, lesson.ErrTime), false)
}

func TestNotesNameUpToEightQuestions(t *testing.T) {
	for count, want := range map[int][2]string{
		8: {"as questions 1, 2, 3, 4, 5, 6, 7 and 8 would", "8 are left over (questions 1, 2, 3, 4, 5, 6, 7 and 8)."},
		9: {"as 9 of them would", "9 are left over."},
	} {
		layout := snakes.Layout{Questions: map[int]snakes.Question{}}
		for i := range count {
			layout.Questions[i+2] = snakes.Question{Ask: fmt.Sprint(i, strings.Repeat(" word", 30))}
		}
		document, err := lesson.Gather([]boardfile.File{{Board: testkit.Rules(t, layout, snakes.Variant{}).Board()}}, 2)
		testkit.Must(t, err)
		_, note := document.Printing(t.Context(), picture.Options{LiveText: true}, narration.English)
		testkit.Equal(t, note, strings.Contains(note, want[0]), true)

		emptied, err := document.WithBoard(0, boardfile.File{Board: testkit.Rules(t, snakes.Layout{}, snakes.Variant{}).Board()})
		testkit.Must(t, err)
		note = emptied.Dealing(narration.English)
		testkit.Equal(t, note, note, fmt.Sprintf("Each board has 0 of the %d questions. %s", count, want[1]))
	}
}

func TestManyTimesTablesShareAShortTitle(t *testing.T) {
	for want, tables := range map[string][]int{"The 2, 3, 4 and 5 times tables": {2, 3, 4, 5}, "Times tables": {2, 3, 4, 5, 6}} {
		sheet, err := lesson.Times(narration.English, tables...)
		testkit.Must(t, err)
		testkit.Equal(t, "the title", sheet.Title, want)
	}
}
