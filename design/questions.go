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

// places are the landable cells, by what is drawn on them.
type places struct {
	clear, passed, ends, starts []int
}

func (s *search) placesAmong(jumps []jump) (p places) {
	const reach = 6 // tenths of a cell
	for _, j := range jumps {
		p.starts = append(p.starts, j.from)
	}
	slices.Sort(p.starts)
	for _, cell := range s.landable {
		ends := func(j jump) bool { return j.to == cell }
		passes := func(j jump) bool { return within(s.looks.at(cell), s.looks.at(j.from), s.looks.at(j.to), reach) }
		switch {
		case slices.Contains(p.starts, cell):
		case slices.ContainsFunc(jumps, ends):
			p.ends = append(p.ends, cell)
		case slices.ContainsFunc(jumps, passes):
			p.passed = append(p.passed, cell)
		default:
			p.clear = append(p.clear, cell)
		}
	}
	return p
}

// leavesRoom reports whether every question has a cell of the kind that was ordered.
func (s *search) leavesRoom(jumps []jump) bool {
	p := s.placesAmong(jumps)
	room := len(p.clear)
	if s.order.Fill || s.order.Crowded {
		room += len(p.passed) + len(p.ends)
	}
	if s.order.OnJumps {
		room += len(p.starts)
	}
	mayUseAnyCell := s.order.AllowCrossings && !s.order.Fill
	return mayUseAnyCell || room >= len(s.order.Questions)
}

// askingCells spreads the questions evenly over the clearest cells.
func (s *search) askingCells(jumps []jump) []int {
	p := s.placesAmong(jumps)
	var cells []int
	lastResort := p.starts
	if s.order.OnJumps {
		cells = p.starts
		lastResort = nil
	}
	if s.order.Fill {
		return slices.Concat(cells, p.clear, p.passed, p.ends)
	}
	for _, free := range [][]int{p.clear, p.passed, p.ends, lastResort} {
		wanted := min(len(free), len(s.order.Questions)-len(cells))
		for i := range wanted {
			cells = append(cells, free[(2*i+1)*len(free)/(2*wanted)])
		}
	}
	return cells
}

func (s *search) placeQuestions(jumps []jump) map[int]snakes.Question {
	if s.landable == nil {
		return nil
	}
	cells := s.askingCells(jumps)
	slices.Sort(cells)
	questions := map[int]snakes.Question{}
	for i, cell := range cells {
		questions[cell] = s.order.Questions[i%len(s.order.Questions)]
	}
	return questions
}

// chanceOfTaking is the share of the landings on a jump's start that go on to its end.
func (s *search) chanceOfTaking(j jump) float64 {
	right := s.order.Variant.ChanceOfRight()
	switch {
	case !s.order.OnJumps || s.landable == nil:
		return 1
	case j.isSnake():
		return 1 - right
	default:
		return right
	}
}
