package markov

import (
	"context"
	"slices"
)

// BestBudget is the steps that finding best play may take, which is some seconds of work.
const BestBudget = 2_000_000_000

// stepsToWeighAMove is what one pass over a table costs, in the solver's steps.
const stepsToWeighAMove = 10

// Best is best play on a table with choices.
type Best struct {
	*Plan
	Table *Table // of its moves

	figures figures
	steps   int64 // that it took to find
}

// SolveBest finds best play by policy iteration: it solves a plan exactly, takes at each choice
// the way that those figures favour, and begins again until no choice changes. It does that
// first for the chance to finish, and then for the rounds.
func SolveBest(all *Table) (*Best, error) {
	s := &search{
		Best:  Best{Plan: newPlan(all), Table: &Table{}},
		meter: NewMeter(context.Background(), BestBudget, nil),
	}
	s.revise(cellsToGo(all), firstBest)
	for _, stage := range []func() error{s.raiseChances, s.cutRounds, s.breakTies} {
		err := stage()
		if err != nil {
			return nil, err
		}
	}
	best := s.Best
	best.steps = BestBudget - s.meter.Left()
	best.Table.markReached()
	best.Table.Best = &best
	return &best, nil
}

// cellsToGo is a first guess, which favours the choice that goes furthest.
func cellsToGo(all *Table) figures {
	guess := figures{finish: make([]float64, all.Len()), rounds: make([]float64, all.Len())}
	for i, state := range all.States {
		if !state.Stuck {
			guess.finish[i] = 1
			guess.rounds[i] = float64(all.Field.Last - int(state.Cell))
		}
	}
	return guess
}

type search struct {
	Best
	meter    *Meter
	solution *Solution // of the plan
}

// solve readies the solution of the plan as it stands.
func (s *search) solve() error {
	err := s.meter.Spend(stepsToWeighAMove*len(s.all.Moves), 0)
	if err != nil {
		return err
	}
	s.fold(s.Table)
	s.solution = nil // so that two are never held
	s.solution, err = newSolution(s.Table, s.meter)
	return err
}

func (s *search) raiseChances() error {
	s.figures.rounds = make([]float64, s.all.Len())
	for {
		err := s.solve()
		if err != nil {
			return err
		}
		s.figures.finish = s.solution.finishChances()
		if !s.Table.MayStick() || !s.revise(s.figures, likelier) {
			return nil
		}
	}
}

// cutRounds holds the chances fixed, which the ways that it may take do not change.
func (s *search) cutRounds() error {
	for {
		s.solution.Finish = s.figures.finish
		s.figures.rounds = s.solution.Rounds()
		if !s.figuresAreInRange() {
			return ErrRange
		}
		if !s.revise(s.figures, faster) {
			return nil
		}
		err := s.solve()
		if err != nil {
			return err
		}
	}
}

// figuresAreInRange is false too where a chance has rounded to 0, so that the plan is blind there.
func (s *search) figuresAreInRange() bool {
	for i, state := range s.all.States {
		isLost := !state.Stuck && (s.figures.finish[i] < smallestChance || s.Table.States[i].Stuck)
		if isLost || !isFinite(s.figures.rounds[i]) {
			return false
		}
	}
	return true
}

// breakTies takes the first of equal ways. In a game of billions of rounds, a way that wastes
// one is equal too, and taking it every time would waste them all. Then the plan stays as it was.
func (s *search) breakTies() error {
	const tolerance = 1e-6
	before := s.clone()
	if !s.revise(s.figures, firstBest) {
		return nil
	}
	err := s.solve()
	if err != nil {
		return err
	}
	s.solution.Finish = s.solution.finishChances()
	for state, rounds := range s.solution.Rounds() {
		isLessLikely := s.solution.Finish[state] < s.figures.finish[state]*(1-tolerance)
		isSlower := rounds > s.figures.rounds[state]*(1+tolerance)
		if isLessLikely || isSlower {
			s.Plan = before
			s.fold(s.Table)
			break
		}
	}
	return nil
}

// Follow returns the plan of another strategy, and the table of its moves.
func (b *Best) Follow(strategy func(Decision) int) (*Plan, *Table) {
	plan := newPlan(b.all)
	plan.revise(b.figures, func(at Decision, _ []Outlook, _ int) int { return strategy(at) })
	folded := &Table{}
	plan.fold(folded)
	folded.markReached()
	folded.Best = b
	return plan, folded
}

// CanReach reports whether any choices lead from the start to a state.
func (b *Best) CanReach(state int32) bool { return b.all.States[state].Reached }

// Outlook returns that of a token in a state.
func (b *Best) Outlook(state int32) Outlook {
	return Outlook{Finish: b.figures.finish[state], Rounds: b.figures.rounds[state]}
}

// Weigh returns the outlook of each way at a choice, with best play after it. It returns nil if there is no such choice.
func (b *Best) Weigh(at Decision) (outlooks []Outlook) {
	keepOutlooks := func(here Decision, ways []Outlook, planned int) int {
		if here == at {
			outlooks = slices.Clone(ways)
		}
		return planned
	}
	b.reviser(b.figures, keepOutlooks).reviseTurn(at.State)

	// At a ladder those are shares, of the chance to get there.
	for _, move := range b.all.From(at.State) {
		if move.Contact == Declined && move.decision(at.State) == at {
			for i, share := range outlooks {
				outlooks[i] = Outlook{Finish: share.Finish / move.Chance, Rounds: share.Rounds / move.Chance}
			}
		}
	}
	return outlooks
}
