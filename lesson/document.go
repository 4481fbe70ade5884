package lesson

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

// A Document is a lesson as a teacher keeps it: its order, each question once, and every
// table's board. It never changes: a correction gives a new one.
//
// Its boards may have been edited, so they need not meet the order's time, or even be playable.
type Document struct {
	order  Order
	boards []boardfile.File
	note   string
}

// newDocument refuses what [Open] would, so that whatever is written can be read.
func newDocument(order Order, boards []boardfile.File) (*Document, error) {
	switch {
	case len(boards) == 0 || len(boards) > MaxTables:
		return nil, badOrder("a lesson cannot have %d tables: use 1 to the limit of %d", len(boards), MaxTables)
	case order.Players < 1 || order.Players > snakes.MaxPlayers:
		return nil, badOrder("a lesson cannot have %d players: use 1 to the limit of %s", order.Players, words.Number(snakes.MaxPlayers))
	}
	err := order.checkLanguage()
	if err != nil {
		return nil, err
	}
	for _, file := range boards {
		switch {
		case file.Board.Size() == 0:
			return nil, snakes.ErrNotMade
		case file.Board.Size() > MaxCells:
			return nil, say.Refuse(ErrOrder, "lesson.too_many_cells", file.Board.Size(), MaxCells)
		case !isATime(file.SecondsPerTurn):
			return nil, badOrder("a turn cannot take %v seconds: use more than 0, and at most a day", file.SecondsPerTurn)
		}
	}
	return documentOf(order, boards), nil
}

// isATime takes 0 too, which leaves a time unsaid.
func isATime(amount float64) bool {
	return 0 <= amount && amount <= defaults.LongestTurn
}

// documentOf adds to the order's questions any others that the boards have.
func documentOf(order Order, boards []boardfile.File) *Document {
	questions := slices.Clone(order.Questions)
	for _, file := range boards {
		onBoard := file.Board.Layout().Questions
		for _, cell := range slices.Sorted(maps.Keys(onBoard)) {
			questions = append(questions, onBoard[cell])
		}
	}
	order.Questions = distinct(questions)
	order.Tables = len(boards)
	order.AllowNoQuestions = len(questions) == 0
	return &Document{order: order, boards: boards}
}

// orZero lets a nil document behave as one with no tables.
func (d *Document) orZero() *Document { return cmp.Or(d, &Document{}) }

func distinct(questions []snakes.Question) []snakes.Question {
	seen := map[snakes.Question]bool{}
	return slices.DeleteFunc(questions, func(question snakes.Question) bool {
		isRepeat := seen[question]
		seen[question] = true
		return isRepeat
	})
}

// Gather makes a lesson of boards that were made in some other way, for so many players at
// each table. Its title, language, rules and seconds are those of the first, and its order has no minutes.
func Gather(boards []boardfile.File, players int) (*Document, error) {
	order := Order{Players: players}
	if len(boards) > 0 {
		order.Title = boards[0].Board.Name()
		order.Language = narration.Language(boards[0].Board.Language())
		order.Variant = boards[0].Variant
		order.SecondsPerTurn = boards[0].SecondsPerTurn
	}
	if len(boards) > 1 {
		order.Title = strings.TrimSuffix(order.Title, " (1)")
	}
	return newDocument(order, slices.Clone(boards))
}

// nameOf tells the tables apart.
func (o Order) nameOf(table int) string {
	if o.Tables == 1 {
		return o.Title
	}
	return fmt.Sprintf("%s (%d)", cmp.Or(o.Title, o.Language.Say("game.title")), table+1)
}

// Order returns what was ordered, as it has been corrected since. A question's number is its place there, from 1.
func (d *Document) Order() Order {
	order := d.orZero().order
	order.Questions = slices.Clone(order.Questions)
	return order
}

// Boards returns each table's board, with its name, questions and rules.
func (d *Document) Boards() []boardfile.File { return slices.Clone(d.orZero().boards) }

// LeftOver returns the numbers of the questions that are on no board.
func (d *Document) LeftOver() (numbers []int) {
	used := questionsOn(d.Boards()...)
	for i, question := range d.Order().Questions {
		if !used[question] {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func questionsOn(boards ...boardfile.File) map[snakes.Question]bool {
	questions := map[snakes.Question]bool{}
	for _, file := range boards {
		for _, question := range file.Board.Layout().Questions {
			questions[question] = true
		}
	}
	return questions
}
