package analysis

import (
	"github.com/snakes/snakes/internal/markov"
)

// raceFrom races tokens that do not affect each other from where they stand.
func raceFrom(table *markov.Table, tokens []markov.Token, meter *markov.Meter) (raceResult, error) {
	const maxStatesFollowed = 5_000_000
	solution, err := markov.Solve(table, meter)
	if err != nil {
		return raceResult{}, err
	}
	soonest := solution.MeanTurns(table.Start)
	for _, token := range tokens {
		if table.States[token.State].Open() {
			soonest = min(soonest, solution.MeanTurns(token.State))
		}
	}
	course, err := newCourse(solution, meter, soonest)
	if err != nil {
		return raceResult{}, err
	}
	runners := map[int32]*runner{}
	var entrants []entrant
	for _, token := range tokens {
		if runners[token.State] == nil {
			if len(runners) > maxStatesFollowed/len(table.States) {
				return raceResult{}, markov.ErrBudget
			}
			runners[token.State] = course.runner(token.State)
		}
		entrants = append(entrants, entrant{runners[token.State], token.Wait})
	}
	result, err := race(entrants, meter)
	result.stalemate = 1
	stuck := solution.StuckChances()
	for _, token := range tokens {
		result.stalemate *= stuck[token.State]
	}
	return result, err
}

// An entrant is a seat in a race. Seats in the same state share a runner.
type entrant struct {
	runner *runner
	wait   int // rounds before its first
}

type raceResult struct {
	bySeat        []float64
	byRound       Distribution
	rounds, turns float64 // each win's, times its chance
	stalemate     float64
}

// race combines players who do not affect each other. A seat wins in a round if it
// finishes then, the seats before it have not finished after that round, and the
// seats behind it had not after the round before.
func race(seats []entrant, meter *markov.Meter) (raceResult, error) {
	result := raceResult{bySeat: make([]float64, len(seats)), byRound: Distribution{0}}
	behind := make([]share, len(seats)+1)
	behind[len(seats)] = share{chance: 1}
	won := 0.0
	for number := 1; ; number++ {
		for seat := len(seats) - 1; seat >= 0; seat-- {
			before, _ := seats[seat].runner.after(number - 1 - seats[seat].wait) // known since the last round
			behind[seat] = before.still.and(behind[seat+1])
		}
		ahead, wins, hope := share{chance: 1}, share{}, 0.0
		for seat, entrant := range seats {
			now, err := entrant.runner.after(number - entrant.wait)
			if err != nil {
				return raceResult{}, err
			}
			win := ahead.and(now.finish).and(behind[seat+1])
			result.bySeat[seat] += win.chance
			ahead, wins = ahead.and(now.still), wins.plus(win)
			if now.toCome > 0 {
				hope += now.toCome / now.still.chance
			}
		}
		result.byRound = append(result.byRound, wins.chance)
		result.rounds += float64(float64(number) * wins.chance)
		result.turns += wins.turns
		// A later win needs everyone to be still playing, and someone not to be stuck.
		if won += wins.chance; ahead.chance*min(hope, 1) <= negligible*won {
			return result, nil
		}
		if err := meter.Spend(8*len(seats), won); err != nil {
			return raceResult{}, err
		}
	}
}
