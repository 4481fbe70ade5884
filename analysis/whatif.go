package analysis

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// A WhatIf says how long a lone player would take without one entity.
type WhatIf struct {
	Cell      int
	Kind      string
	MeanTurns float64 // NaN if the game then cannot end
}

// whatIf asks the engine for each board anew: without an entity, other cells come
// in reach and other tokens get stuck.
func (a *analyzer) whatIf() {
	layout := a.rules.Board().Layout()
	entities := layout.Entities
	layout.Labels = nil // the questions stay, as they bear on the game
	stepsToBuild := markov.StepsToListAMove*int64(a.table.Work()+len(entities)) + int64(layout.Size)
	stepsForEach := stepsToBuild + a.stepsToSolve
	if stepsForEach*int64(len(entities)) > whatIfBudget {
		a.note("The what-if figures are out of reach: "+
			"solving the board again for each of its %d entities passes the budget of %s. "+
			"Take out the one in question, and analyse that board.", len(entities), billions(whatIfBudget))
		return
	}
	a.WhatIf = make([]WhatIf, 0, len(entities))
	meter := a.meter("taking each entity away", math.MaxInt64)
	for i, entity := range entities {
		done := float64(i) / float64(len(entities))
		if err := meter.Spend(int(stepsForEach), done); err != nil {
			return
		}
		layout.Entities = slices.Delete(slices.Clone(entities), i, i+1)
		mean, err := a.meanTurns(layout)
		_, isEndless := errors.AsType[*snakes.EndlessError](err)
		if err != nil && !isEndless {
			a.note("The mean without the %s on cell %d is out of reach: %v.", entity.Kind(), entity.Cell(), err)
		}
		a.WhatIf = append(a.WhatIf, WhatIf{Cell: entity.Cell(), Kind: entity.Kind(), MeanTurns: mean})
	}
}

func (a *analyzer) meanTurns(layout snakes.Layout) (float64, error) {
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return math.NaN(), err
	}
	s, err := solveAnew(a.ctx, board, a.rules.Variant())
	if err != nil {
		return math.NaN(), err
	}
	return s.MeanTurns(s.Start), nil
}

func solveAnew(ctx context.Context, board *snakes.Board, variant snakes.Variant) (*markov.Solution, error) {
	rules, err := snakes.NewRules(board, variant)
	if err != nil {
		return nil, err
	}
	return markov.Solve(markov.Unseal(rules.Table()), markov.NewMeter(ctx, markov.SolveBudget, nil))
}
