package design

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// landable lists the cells between the start and the last on which a token can land.
func landable(plain *snakes.Rules) (cells []int) {
	for cell, lands := range landings(markov.Unseal(plain.Table()), plain.Board().Size()) {
		if lands && cell > plain.Variant().Start && cell < plain.Board().Size() {
			cells = append(cells, cell)
		}
	}
	return cells
}

func landings(table *markov.Table, size int) []bool {
	landed := make([]bool, size+1)
	for i, state := range table.States {
		for _, move := range table.From(int32(i)) {
			landed[move.Landed] = landed[move.Landed] || state.Reached
		}
	}
	return landed
}

// byClutter sorts the landable cells into the clear ones, those that a jump passes, and those where one ends.
func (s *search) byClutter(jumps []jump) (cells [3][]int) {
	for _, cell := range s.landable {
		clutter := 0
		for _, j := range jumps {
			if cell == j.from || cell == j.to {
				clutter = 2
			} else if within(s.looks.at(cell), s.looks.at(j.from), s.looks.at(j.to), 6) {
				clutter = max(clutter, 1)
			}
		}
		cells[clutter] = append(cells[clutter], cell)
	}
	return cells
}

func (s *search) leavesRoom(jumps []jump) bool {
	return s.order.AllowCrossings || len(s.byClutter(jumps)[0]) >= len(s.order.Questions)
}

// placeQuestions spreads the questions evenly over the clearest cells.
func (s *search) placeQuestions(jumps []jump) map[int]snakes.Question {
	if s.landable == nil {
		return nil
	}
	var cells []int
	for _, free := range s.byClutter(jumps) {
		wanted := min(len(free), len(s.order.Questions)-len(cells))
		for i := range wanted {
			cells = append(cells, free[(2*i+1)*len(free)/(2*wanted)])
		}
	}
	slices.Sort(cells)
	questions := map[int]snakes.Question{}
	for i, cell := range cells {
		questions[cell] = s.order.Questions[i]
	}
	return questions
}
