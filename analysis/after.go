package analysis

import "github.com/snakes/snakes/internal/markov"

// A Position is a place where a lone player may be.
type Position struct {
	Cell        int
	Probability float64
}

// after follows a lone player for so many rounds.
func (a *analyzer) after(rounds int) {
	course, err := newCourse(a.solution, a.meter("following the rounds", roundsBudget), float64(rounds))
	var lone *runner
	if err == nil {
		lone = course.runner(a.table.Start)
		_, err = lone.after(rounds)
	}
	if err != nil {
		a.note("The positions after %d rounds are out of reach: they pass the budget of "+roundsBudgetInWords+". Ask for fewer rounds.", rounds)
		return
	}
	for _, bench := range lone.benches {
		for i, state := range bench.states {
			lone.chance[state] += bench.shares[i].chance
		}
	}
	for _, round := range lone.rounds {
		lone.chance[a.table.Len()-1] += round.finish.chance
	}
	for state, chance := range lone.chance { // between rounds, no token is in a run of sixes
		if chance > 0 {
			a.After = append(a.After, Position{int(a.table.States[state].Cell), min(chance, 1)})
		}
	}
}

// An Entity says how often one entity acts on a lone player.
type Entity struct {
	Cell int
	Kind string
	Uses float64 // the mean number of times, over the games that are won
}

func (a *analyzer) entities(turnsFrom []float64) []Entity {
	s, board := a.solution, a.rules.Board()
	landings, uses := make([]float64, board.Size()), make([]float64, board.Size())
	for state, turns := range turnsFrom {
		for _, move := range s.From(int32(state)) {
			if move.Acts() {
				landings[move.Landed] += turns * move.Chance * s.Finish[move.Next] / s.Finish[s.Start]
			}
		}
	}
	for landed, times := range landings {
		for cell := landed; times > 0 && cell != markov.Missing; cell = s.Chained(cell) {
			uses[cell] += times
		}
	}
	entities := []Entity{}
	for cell, times := range uses {
		if entity := board.Entity(cell); entity != nil {
			entities = append(entities, Entity{cell, entity.Kind(), times})
		}
	}
	return entities
}
