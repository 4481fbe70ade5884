package analysis

import "github.com/snakes/snakes/internal/markov"

// A Cell holds a lone player's figures for one position that a token can be on.
type Cell struct {
	Cell      int
	Visits    float64 // the mean number of turns that end here
	TurnsLeft float64 // the mean turns from a fresh turn here; NaN where a token is stuck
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
		if len(cells) == 0 || cells[len(cells)-1].Cell != int(at.Cell) {
			cells = append(cells, Cell{Cell: int(at.Cell), TurnsLeft: s.MeanTurns(s.Fresh[at.Cell])})
		}
		cells[len(cells)-1].Visits += turnsTo[state] * s.Finish[state] / s.Finish[s.Start]
	}
	return cells
}
