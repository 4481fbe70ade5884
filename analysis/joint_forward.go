package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

// A flow moves the chances of a joint chain on, a slot at a time.
type flow struct {
	*joint
	extraTurns *markov.Solver // nil if there are none

	// The moves that pass the dice, packed small: the time goes in reading them.
	first   []int32
	passes  []pass
	chances []float64
	rolls   []float64 // by state: 1, or 0 for the slot of a missed turn
}

type pass struct{ next, chance int32 }

func newFlow(j *joint, meter *markov.Meter) (_ *flow, err error) {
	f := &flow{joint: j, first: make([]int32, 1, j.Len()+1), passes: make([]pass, 0, len(j.Moves)), rolls: make([]float64, j.Len())}
	known := map[float64]int32{}
	for state := range j.Len() {
		for _, move := range j.From(state) {
			if move.Roll != 0 {
				f.rolls[state] = 1
			}
			if move.Rounds == 0 {
				continue
			}
			chance, seen := known[move.Chance]
			if !seen {
				chance = int32(len(f.chances))
				known[move.Chance], f.chances = chance, append(f.chances, move.Chance)
			}
			if j.States[move.Next].Stuck {
				move.Next = jointStalemate
			}
			f.passes = append(f.passes, pass{move.Next, chance})
		}
		f.first = append(f.first, int32(len(f.passes)))
	}
	if len(f.passes) < len(j.Moves) {
		f.extraTurns, err = markov.NewRoundSolver(&j.Table, meter)
	}
	return f, err
}

// takeTurns turns the chance to begin a slot in each state into the mean turns from there.
func (f *flow) takeTurns(amounts []float64) {
	if f.extraTurns != nil {
		f.extraTurns.Visits(amounts)
	}
}

// passDice moves all of from into to, and returns the turns taken.
func (f *flow) passDice(from, to []float64) (turns float64) {
	chances := f.chances
	for state := 2; state < len(from); state++ {
		amount := from[state]
		if from[state] = 0; amount < 1e-60 { // it cannot change a digit, and would slow the processor when it underflows
			continue
		}
		turns += float64(amount * f.rolls[state])
		for _, p := range f.passes[f.first[state]:f.first[state+1]] {
			to[p.next] += float64(amount * chances[p.chance])
		}
	}
	return turns
}

// follow plays a game out from a state, whose roller has the given seat.
func (j *joint) follow(from int32, seat int, meter *markov.Meter) (raceResult, error) {
	result := raceResult{bySeat: make([]float64, j.players), byRound: Distribution{0}}
	if j.States[from].Stuck {
		result.stalemate = 1
		return result, nil
	}
	f, err := newFlow(j, meter)
	if err != nil {
		return result, err
	}
	// Where every game is won, so is every turn's. Otherwise the turns so far must flow along with the chances.
	mayStick := slices.ContainsFunc(f.passes, func(p pass) bool { return p.next == jointStalemate })
	chance, turns, spare := make([]float64, j.Len()), make([]float64, j.Len()), make([]float64, j.Len())
	cost := len(f.passes) + len(chance)
	if f.extraTurns != nil {
		cost += f.extraTurns.Cost()
	}
	chance[from] = 1
	for won, left := 0.0, 1.0; left > negligible*won; {
		wins, round := 0.0, len(result.byRound)
		for ; seat < j.players; seat++ {
			if f.takeTurns(chance); mayStick {
				for state, visits := range chance {
					turns[state] += float64(visits * f.rolls[state])
				}
				f.takeTurns(turns)
				f.passDice(turns, spare)
				turns, spare = spare, turns
				result.turns += turns[jointWon]
				turns[jointWon], turns[jointStalemate] = 0, 0
				f.passDice(chance, spare)
			} else {
				result.turns += f.passDice(chance, spare)
			}
			chance, spare = spare, chance
			wins, result.bySeat[seat], result.stalemate = wins+chance[jointWon], result.bySeat[seat]+chance[jointWon], result.stalemate+chance[jointStalemate]
			chance[jointWon], chance[jointStalemate] = 0, 0
		}
		result.byRound, result.rounds = append(result.byRound, wins), result.rounds+float64(float64(round)*wins)
		seat, won, left = 0, won+wins, Distribution(chance).Total()
		if err := meter.Spend(cost*j.players, math.Log(left)/math.Log(negligible)); err != nil || round > maxRounds {
			return result, cmp.Or(err, markov.ErrBudget)
		}
	}
	return result, nil
}
