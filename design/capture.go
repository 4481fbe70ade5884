package design

import (
	"math"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/simulation"
)

// Under capture a whole game's figure is dear. So the search goes by the game without
// capture, times the ratio of the two when last measured, and measures only a board that
// seems to meet the target.

func (o Order) tokensMeet() bool { return o.Variant.TokensInteract() && o.Players != 1 }

// affordsExact judges by the size of the chain and not by the clock, so that an order gives one board.
func (s *search) affordsExact() bool {
	const measurements, timeForAMove = 8, 2 * time.Microsecond
	moves := float64(s.plainMoves) * math.Pow(float64(s.order.Size), float64(s.order.Players-1))
	return moves*measurements*timeForAMove.Seconds() <= s.order.Timeout.Seconds()
}

func (s *search) measureUnderCapture(t *trial) error {
	variant := houserule.TokensApart(s.order.Variant)
	peaceful, err := inTime(s, func() (*snakes.Rules, error) { return snakes.NewRules(t.rules.Board(), variant) })
	if err != nil {
		return err
	}
	t.report, err = s.analyze(peaceful, allFigures)
	if err != nil || math.IsNaN(t.report.Game.MeanMinutes) {
		return err
	}
	peacefulMinutes := t.report.Game.MeanMinutes
	t.report.Game = nil
	t.figure = peacefulMinutes * s.captureRatio
	t.isGuess = true
	if s.captureRatio != 0 && s.miss(*t) > s.tolerance {
		return nil
	}

	if !s.ratioIsSure { // a small sample may show that the board is far off
		const games, stdErrsOfDoubt = 2000, 6
		pilot, err := s.simulate(t.rules, games)
		t.figure = pilot.Value
		if err != nil || math.IsNaN(pilot.Value) {
			return err
		}
		s.captureRatio = pilot.Value / peacefulMinutes
		s.variance = games * pilot.StdErr * pilot.StdErr
		if s.miss(*t) > s.tolerance+stdErrsOfDoubt*pilot.StdErr {
			return nil
		}
	}
	err = s.measureClosely(t)
	if err == nil && !math.IsNaN(t.figure) {
		s.captureRatio = t.figure / peacefulMinutes
		s.ratioIsSure = true
	}
	return err
}

func (s *search) measureClosely(t *trial) error {
	t.isGuess = false
	if s.affordsExact() {
		report, err := s.analyze(t.rules, allFigures)
		if err != nil {
			return err
		}
		if report.Game != nil {
			t.report = report
			t.figure = report.Game.MeanMinutes
			return nil
		}
	}
	const mostGames, spareGames = 1e12, 1000
	stdErr := s.tolerance / 5
	minutes, err := s.simulate(t.rules, int64(min(s.variance/stdErr/stdErr, mostGames))+spareGames)
	t.figure = minutes.Value
	t.estimate = &minutes
	return err
}

// simulate estimates a game's minutes, or gives NaN.
func (s *search) simulate(rules *snakes.Rules, games int64) (simulation.Estimate, error) {
	result, err := simulation.Simulate(s.ctx, rules, simulation.Options{Games: games, Players: s.order.Players, Seed: s.random.Uint64()})
	if err != nil || result.MeanTurns == nil || result.Unfinished > 0 {
		return simulation.Estimate{Value: math.NaN()}, err
	}
	minutes := s.order.SecondsPerTurn / 60
	return simulation.Estimate{Value: result.MeanTurns.Value * minutes, StdErr: result.MeanTurns.StdErr * minutes}, nil
}
