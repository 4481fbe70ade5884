package lesson

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
)

// WithBoard replaces the board of one table, from 0. Questions that are new join the lesson's.
func (d *Document) WithBoard(table int, board boardfile.File) (*Document, error) {
	boards := d.Boards()
	if table < 0 || table >= len(boards) {
		return nil, badOrder("there is no table %d: the lesson has %d", table+1, len(boards))
	}
	boards[table] = board
	return newDocument(d.order, boards)
}

// Correct takes a changed copy of [Document.Order]. A change to the title, the language, the rules, the seconds,
// the players, the cards or the words of a question reaches every table, and no snake or ladder
// moves. Any other change is refused, as it takes new boards from [Make].
func (d *Document) Correct(order Order) (*Document, error) {
	if d.needsNewBoards(order) {
		return nil, badOrder("only the words, the rules and the players can be corrected: make new boards for any other change")
	}
	corrected := map[snakes.Question]snakes.Question{}
	for i, old := range d.Order().Questions {
		corrected[old] = order.Questions[i]
	}
	err := checkQuestions(order.Questions, corrected)
	if err != nil {
		return nil, err
	}
	boards := d.Boards()
	for table := range boards {
		err := d.correctBoard(&boards[table], table, order, corrected)
		if err != nil {
			return nil, err
		}
	}
	return newDocument(order, boards)
}

func (d *Document) needsNewBoards(order Order) bool {
	old := d.Order()
	hasSameShape := order.Tables == old.Tables && order.Minutes == old.Minutes && order.Size == old.Size && order.Seed == old.Seed
	isDealtAlike := order.OnJumps == old.OnJumps && order.Fill == old.Fill && order.Shuffle == old.Shuffle
	return !hasSameShape || !isDealtAlike || len(order.Questions) != len(old.Questions)
}

// correctBoard leaves a table what it has of its own, unless that is what was corrected.
func (d *Document) correctBoard(file *boardfile.File, table int, order Order, corrected map[snakes.Question]snakes.Question) (err error) {
	layout := file.Board.Layout()
	for cell, question := range layout.Questions {
		layout.Questions[cell] = corrected[question]
	}
	hasUsualName := layout.Name == d.order.nameOf(table)
	if order.Title != d.order.Title || hasUsualName {
		layout.Name = order.nameOf(table)
	}
	if order.Language != d.order.Language {
		layout.Language = string(order.Language)
	}
	if !sameRules(order.Variant, d.order.Variant) {
		file.Variant = order.Variant
	}
	if order.SecondsPerTurn != d.order.SecondsPerTurn {
		file.SecondsPerTurn = order.SecondsPerTurn
	}
	file.Board, err = snakes.NewBoard(layout)
	return err
}

func sameRules(one, other snakes.Variant) bool {
	return houserule.Summary(one) == houserule.Summary(other)
}
