package markov

import (
	"errors"
	"math"
	"slices"
)

// ErrRange says that a figure is too large or too small for a float64.
var ErrRange = errors.New("past the range of floating-point numbers")

// A Solution holds, for each state, the two figures that all others build on.
type Solution struct {
	*Table
	*Solver
	Finish []float64 // the chance to finish
	Turns  []float64 // the mean turns to finish, times that chance
}

// SolveBudget is the steps that one Solve may take, which is a few seconds of work.
const SolveBudget = 2_000_000_000

// Solve solves a table.
func Solve(t *Table, meter *Meter) (*Solution, error) {
	s, err := newSolution(t, meter)
	if err != nil {
		return nil, err
	}
	s.Finish = s.finishChances()
	s.Turns = slices.Clone(s.Finish)
	s.Total(s.Turns)
	if s.Finish[t.Start] < smallestChance || !isFinite(s.Turns[t.Start]) {
		return nil, ErrRange
	}
	return s, nil
}

// smallestChance leaves room below it for the digits of a float64.
const smallestChance = 1e-290

// newSolution returns one that has no figures yet.
func newSolution(t *Table, meter *Meter) (*Solution, error) {
	solver, err := NewSolver(t, meter)
	if err != nil {
		return nil, err
	}
	// A way out so unlikely that it rounds to nothing would otherwise pass for 0 turns.
	for state, r := range solver.rows {
		if t.States[state].Open() && (r.leave < smallestChance || math.IsNaN(r.leave)) {
			return nil, ErrRange
		}
	}
	return &Solution{Table: t, Solver: solver}, nil
}

func (s *Solution) finishChances() []float64 {
	if !s.MayStick() {
		return slices.Repeat([]float64{1}, len(s.States))
	}
	chances := s.Expect(func(_ int32, m Move) float64 { return indicator(s.States[m.Next].Finished) })
	chances[s.FinishedState()] = 1
	return chances
}

// Rounds returns each state's mean rounds to finish, times its chance to.
func (s *Solution) Rounds() []float64 {
	return s.Expect(func(_ int32, m Move) float64 { return float64(m.Rounds) * s.Finish[m.Next] })
}

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

// Expect returns, for each state, the mean total of what a token gains on its
// moves until it finishes or is stuck.
func (s *Solution) Expect(gain func(from int32, move Move) float64) []float64 {
	totals := make([]float64, s.Len())
	for state := range s.Len() {
		for _, move := range s.From(state) {
			totals[state] += float64(move.Chance * gain(state, move))
		}
	}
	s.Total(totals)
	return totals
}

// StuckChances returns the chance that a token from each state is, or gets, stuck. It is
// summed, as 1 minus the chance to finish would lose a small one.
func (s *Solution) StuckChances() []float64 {
	chances := s.Expect(func(_ int32, m Move) float64 { return indicator(s.States[m.Next].Stuck) })
	for state := range chances {
		chances[state] += indicator(s.States[state].Stuck)
	}
	return chances
}

// MeanTurns returns the mean turns from a state over the games that are won, or
// NaN if none are.
func (s *Solution) MeanTurns(state int32) float64 { return s.Turns[state] / s.Finish[state] }

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
