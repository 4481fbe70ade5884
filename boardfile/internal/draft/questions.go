package draft

import "github.com/snakes/snakes"

// A stored file may hold anything under the key, and must keep opening. So a question that cannot be used is only a warning.

type question struct {
	snakes.Question
	place Place
}

// AddQuestion puts a question on a cell.
func (d *Draft) AddQuestion(line, cell int, q snakes.Question) {
	_, isTaken := d.questions[cell]
	if isTaken {
		d.Ignore(line, q.Ask, "a second question on cell %d is ignored", cell)
		return
	}
	d.questions[cell] = question{Question: q, place: d.place(line)}
	d.Understood = true
}

// withQuestions adds those that the engine takes to a board that is good without them.
func (d *Draft) withQuestions() *snakes.Board {
	d.Layout.Questions = map[int]snakes.Question{}
	for cell, q := range d.questions {
		q.Picture = d.pictures[cell].url
		d.Layout.Questions[cell] = q.Question
	}
	return d.boardWithout(func(cell int) (Place, string) {
		delete(d.Layout.Questions, cell)
		return d.questions[cell].place, d.questions[cell].Ask
	})
}
