package lesson

import (
	"cmp"
	"math"
	"unicode/utf8"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

// The limits of a lesson.
const (
	MaxQuestions = 60 // on one board, unless it is filled; a lesson may have 2,000 in all
	MaxTables    = 30
	MinCells     = 12
	MaxCells     = 400
)

// An Order says what lesson to make. Only Questions must be given.
type Order struct {
	// Questions go on every board. If they are more than a board holds, they are dealt
	// across the tables, and each is used before any repeats.
	Questions []snakes.Question
	Title     string
	Variant   snakes.Variant
	Language  narration.Language // of all that the class reads; English if left out

	Players        int     // at each table; 4 if left out
	Tables         int     // 1 if left out
	Minutes        float64 // the mean length of a game, with wrong answers counted; 15 if left out
	SecondsPerTurn float64 // 20 if left out
	Size           int     // the number of cells; to suit the time if left out

	OnJumps bool // every snake's head and ladder's bottom has a question
	Fill    bool // questions repeat, evenly, until every other cell has one
	Shuffle bool // each table has the questions in another order
	Cards   bool // cells show a question's number, and the questions are printed on cards

	AllowNoQuestions bool // Questions may be empty, for boards with none

	// Seed decides the boards, on every platform. Another release may give others.
	Seed uint64
}

func (o *Order) fill() {
	o.Players = cmp.Or(o.Players, 4)
	o.Tables = cmp.Or(o.Tables, 1)
	o.Minutes = cmp.Or(o.Minutes, 15)
	o.SecondsPerTurn = cmp.Or(o.SecondsPerTurn, 20)
}

func badOrder(format string, args ...any) error { return refusal.New(ErrOrder, format, args...) }

func (o Order) check() error {
	switch {
	case len(o.Questions) == 0 && !o.AllowNoQuestions:
		return badOrder("there are no questions: give at least one")
	case len(o.Questions) > quiz.MaxQuestions:
		return say.Refuse(ErrOrder, "lesson.too_many_questions", len(o.Questions), say.Number(quiz.MaxQuestions))
	case o.Size != 0 && (o.Size < MinCells || o.Size > MaxCells):
		return badOrder("a lesson's board cannot have %d cells: use %d to the limit of %d, or leave the size out", o.Size, MinCells, MaxCells)
	}
	for _, option := range []struct {
		name         string
		value, limit float64
	}{
		{"players", float64(o.Players), picture.MaxCounters},
		{"tables", float64(o.Tables), MaxTables},
		{"minutes", o.Minutes, 600},
		{"seconds a turn", o.SecondsPerTurn, 600},
	} {
		if option.value <= 0 || option.value > option.limit || math.IsNaN(option.value) {
			return badOrder("a lesson cannot have %v %s: use more than 0, up to the limit of %v", option.value, option.name, option.limit)
		}
	}
	_, err := snakes.NewBoard(snakes.Layout{Name: o.Title})
	return cmp.Or(checkQuestions(o.Questions, nil), o.checkLanguage(), err)
}

func (o Order) checkLanguage() error {
	_, err := narration.FindLanguage(string(o.Language))
	if o.Language != "" && err != nil {
		return badOrder("%v", err)
	}
	return nil
}

// checkQuestions names all that are too long at once, as each takes a trip to the list to mend.
// It passes those that a lesson already has, since a board may have brought a longer one.
func checkQuestions(questions []snakes.Question, known map[snakes.Question]snakes.Question) error {
	var tooLong []int
	for i, question := range questions {
		_, isKnown := known[question]
		if isKnown {
			continue
		}
		if max(utf8.RuneCountInString(question.Ask), utf8.RuneCountInString(question.Answer)) > quiz.MaxLetters {
			tooLong = append(tooLong, i+1)
			continue
		}
		err := quiz.CheckNumbered(quiz.MaxLetters, i+1, question)
		if err != nil {
			return say.AlsoMatching(ErrOrder, err)
		}
	}
	switch len(tooLong) {
	case 0:
		return nil
	case 1:
		return say.Refuse(ErrOrder, "lesson.one_too_long", say.Number(quiz.MaxLetters), tooLong[0])
	default:
		return say.Refuse(ErrOrder, "lesson.some_too_long", say.Number(quiz.MaxLetters), listed(tooLong))
	}
}

const mostNamed = 8

// listed names the first few numbers, and counts the rest.
func listed(numbers []int) say.Text {
	var items []any
	for _, number := range numbers[:min(len(numbers), mostNamed)] {
		items = append(items, number)
	}
	if len(numbers) > mostNamed {
		items = append(items, say.New("list.more", len(numbers)-mostNamed))
	}
	return say.And(items)
}
