package design

import (
	"errors"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/simulation"
)

// This file builds one board from its jumps, and measures it.

// A jump is a snake or a ladder.
type jump struct{ from, to int }

func (j jump) isSnake() bool { return j.to < j.from }

// A trial is a board and what the analysis says of it.
type trial struct {
	jumps  []jump
	rules  *snakes.Rules // nil if the board will not do
	report *analysis.Report
	figure float64 // in the target's unit

	isGuess  bool                 // the figure has not been measured
	estimate *simulation.Estimate // if it was simulated
}

// try has the engine check a board, and the analysis measure it.
func (s *search) try(jumps []jump) trial {
	if !s.leavesRoom(jumps) {
		return trial{}
	}
	rules, err := s.rules(jumps)
	if err != nil || s.refusal != nil || !s.playsWell(rules, jumps) {
		return trial{}
	}
	t := trial{jumps: jumps, rules: rules, figure: math.NaN()}
	err = s.measure(&t)
	if errors.Is(err, snakes.ErrLimit) {
		s.refusal = err
	}
	if err != nil || math.IsNaN(t.figure) {
		return trial{}
	}
	return t
}

func (s *search) rules(jumps []jump) (*snakes.Rules, error) {
	layout := snakes.Layout{
		Size:           s.order.Size,
		Columns:        s.order.Columns,
		AllowFirstCell: s.order.AllowFirstCell,
		Questions:      s.placeQuestions(jumps),
	}
	for _, j := range jumps {
		if j.isSnake() {
			layout.Entities = append(layout.Entities, snakes.Snake{Head: j.from, Tail: j.to})
		} else {
			layout.Entities = append(layout.Entities, snakes.Ladder{Bottom: j.from, Top: j.to})
		}
	}
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return nil, err
	}
	return inTime(s, func() (*snakes.Rules, error) { return snakes.NewRules(board, s.order.Variant) })
}

// playsWell reports whether every jump and question can be landed on, and nothing gets a token stuck.
func (s *search) playsWell(rules *snakes.Rules, jumps []jump) bool {
	table := markov.Unseal(rules.Table())
	isNewlyStuck := func(state markov.State) bool { return state.Stuck && !s.stuckCells[int(state.Cell)] }
	if slices.ContainsFunc(table.States, isNewlyStuck) {
		return false
	}
	landed := landings(table, s.order.Size)
	for _, cell := range s.landable {
		_, asks := rules.Board().Question(cell)
		if asks && !landed[cell] {
			return false
		}
	}
	return !slices.ContainsFunc(jumps, func(j jump) bool { return !landed[j.from] || s.stuckCells[j.to] })
}

func (s *search) measure(t *trial) (err error) {
	byMinutes := s.order.Minutes > 0
	if byMinutes && s.order.tokensMeet() {
		return s.measureUnderCapture(t)
	}
	t.report, err = s.analyze(t.rules, !byMinutes)
	if err != nil {
		return err
	}
	t.figure = t.report.Solo.MeanTurns
	if byMinutes {
		t.figure = t.report.Game.MeanMinutes
	}
	return nil
}

// What to ask of the analysis.
const (
	loneMeans  = true
	allFigures = false
)

func (s *search) analyze(rules *snakes.Rules, meanOnly bool) (*analysis.Report, error) {
	options := analysis.Options{Players: s.order.Players, SecondsPerTurn: s.order.SecondsPerTurn, MeanOnly: meanOnly}
	return inTime(s, func() (*analysis.Report, error) { return analysis.Analyze(s.ctx, rules, options) })
}

// inTime keeps to the time-out on a board so large that one step of the search takes long.
func inTime[T any](s *search, step func() (T, error)) (T, error) {
	const quickSteps = 10_000 // cells times rolls
	rolls := 0
	for _, dice := range s.order.Variant.AllDice() {
		rolls += dice.Max() - dice.Min() + 1
	}
	if rolls <= quickSteps/s.order.Size {
		return step()
	}
	return abandon.OnCancel(s.ctx, step)
}
