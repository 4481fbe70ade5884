package markov

import "slices"

// An Outlook is what a token can expect.
type Outlook struct {
	Finish float64 // the chance to finish
	Rounds float64 // the mean rounds to finish, times that chance
}

// Tie is the relative difference within which two choices are equal.
const Tie = 1e-9

// noise is a relative difference that may be only rounding. A plan changes for no less, so that the search ends.
const noise = 1e-12

func (o Outlook) plus(other Outlook) Outlook {
	return Outlook{Finish: o.Finish + other.Finish, Rounds: o.Rounds + other.Rounds}
}

// MeanRounds is over the games that are won, and NaN if none are.
func (o Outlook) MeanRounds() float64 { return o.Rounds / o.Finish }

// figures are each state's outlook under a plan.
type figures struct{ finish, rounds []float64 }

// share returns a move's part of the outlook of the state that it leaves.
func (f figures) share(move *Move) Outlook {
	finish := f.finish[move.Next]
	rounds := f.rounds[move.Next] + float64(float64(move.Rounds)*finish)
	return Outlook{Finish: float64(move.Chance * finish), Rounds: float64(move.Chance * rounds)}
}

// leastChance returns the lowest chance to finish that counts as equal to the greatest.
func leastChance(ways []Outlook) float64 {
	greatest := 0.0
	for _, way := range ways {
		greatest = max(greatest, way.Finish)
	}
	return greatest * (1 - Tie)
}

// FirstBest returns the first of the ways that are best: the likeliest to finish, and of those the fastest.
func FirstBest(ways []Outlook) int {
	least := leastChance(ways)
	fastest := slices.IndexFunc(ways, func(way Outlook) bool { return way.Finish >= least })
	for i, way := range ways {
		if way.Finish >= least && way.MeanRounds() < ways[fastest].MeanRounds() {
			fastest = i
		}
	}
	for i, way := range ways[:fastest] {
		if way.Finish >= least && way.MeanRounds() <= ways[fastest].MeanRounds()*(1+Tie) {
			return i
		}
	}
	return fastest
}

func firstBest(_ Decision, ways []Outlook, _ int) int { return FirstBest(ways) }

// likelier keeps the planned way among equals: another of the same chance may go round in a circle.
func likelier(_ Decision, ways []Outlook, planned int) int {
	best := planned
	for i, way := range ways {
		if way.Finish > ways[best].Finish*(1+noise) {
			best = i
		}
	}
	return best
}

// faster looks only at the ways that are likeliest to finish.
func faster(_ Decision, ways []Outlook, planned int) int {
	least := leastChance(ways)
	best := planned
	for i, way := range ways {
		if way.Finish >= least && way.Rounds < ways[best].Rounds*(1-noise) {
			best = i
		}
	}
	return best
}
