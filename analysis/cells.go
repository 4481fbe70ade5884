package analysis

import "github.com/snakes/snakes/internal/markov"

// A Cell holds a lone player's figures for one position that a token can be on.
type Cell struct {
	Cell      int
	Visits    float64 // the mean number of turns that end here
	TurnsLeft float64 // the mean turns from a fresh turn here; NaN where a token is stuck
}

func (a *analyzer) cellsAndEntities() {
	turnsFrom := make([]float64, a.table.Len())
	turnsFrom[a.table.Start] = 1
	a.solution.Visits(turnsFrom)
	a.Cells = cells(a.solution, turnsFrom)
	a.Entities = a.entities(turnsFrom)
}

func cells(s *markov.Solution, turnsFrom []float64) []Cell {
	turnsTo := make([]float64, s.Len())
	for state, turns := range turnsFrom {
		for _, move := range s.From(int32(state)) {
			turnsTo[move.Next] += turns * move.Chance
		}
	}

	var cells []Cell
	for state, at := range s.States {
		if !at.Reached {
			continue
		}
		isListed := len(cells) > 0 && cells[len(cells)-1].Cell == int(at.Cell)
		if !isListed {
			cells = append(cells, Cell{Cell: int(at.Cell), TurnsLeft: s.MeanTurns(s.Fresh[at.Cell])})
		}
		cells[len(cells)-1].Visits += turnsTo[state] * s.Finish[state] / s.Finish[s.Start]
	}
	return cells
}

// An Entity says how often one entity acts on a lone player.
type Entity struct {
	Cell int
	Kind string
	Uses float64 // the mean number of times, over the games that are won
}

func (a *analyzer) entities(turnsFrom []float64) []Entity {
	s := a.solution
	board := a.rules.Board()
	landings := make([]float64, board.Size())
	for state, turns := range turnsFrom {
		for _, move := range s.From(int32(state)) {
			if move.Acts() {
				landings[move.Landed] += turns * move.Chance * s.Finish[move.Next] / s.Finish[s.Start]
			}
		}
	}
	uses := make([]float64, board.Size())
	for landed, times := range landings {
		for cell := landed; times > 0 && cell != markov.Missing; cell = s.Chained(cell) {
			uses[cell] += times
		}
	}
	entities := []Entity{}
	for cell, times := range uses {
		entity := board.Entity(cell)
		if entity != nil {
			entities = append(entities, Entity{Cell: cell, Kind: entity.Kind(), Uses: times})
		}
	}
	return entities
}
