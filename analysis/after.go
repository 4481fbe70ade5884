package analysis

// A Position is a place where a lone player may be.
type Position struct {
	Cell        int
	Probability float64
}

// after follows a lone player for so many rounds.
func (a *analyzer) after(rounds int) {
	lone, err := a.loneRunner(float64(rounds))
	if err == nil {
		_, err = lone.after(rounds)
	}
	if err != nil {
		a.note("The positions after %d rounds are out of reach: they pass the budget of %s. "+
			"Ask for fewer rounds.", rounds, roundsBudgetInWords)
		return
	}
	for _, bench := range lone.benches {
		for i, state := range bench.states {
			lone.chance[state] += bench.shares[i].chance
		}
	}
	for _, round := range lone.rounds {
		lone.chance[a.table.FinishedState()] += round.finish.chance
	}
	for state, chance := range lone.chance { // between rounds, no token is in a run of sixes
		if chance > 0 {
			a.After = append(a.After, Position{Cell: int(a.table.States[state].Cell), Probability: min(chance, 1)})
		}
	}
}
