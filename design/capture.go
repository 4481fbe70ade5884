package design

import (
	"cmp"
	"math"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/simulation"
)

// Under capture a whole game's figure is dear. So the search goes by the game without
// capture, times the ratio of the two when last measured, and measures only a board that
// seems to meet the target.

func (o Order) tokensMeet() bool { return o.Variant.TokensInteract() && o.Players != 1 }

// affordsExact judges by the size of the chain and not by the clock, so that an order gives one board.
func (s *search) affordsExact() bool {
	const measurements, timeForAMove = 8, 2 * time.Microsecond
	moves := float64(s.moves) * math.Pow(float64(s.order.Size), float64(cmp.Or(s.order.Players, 2)-1))
	return moves*measurements*timeForAMove.Seconds() <= s.order.Timeout.Seconds()
}

func (s *search) measureUnderCapture(t *trial) error {
	variant := s.order.Variant.TokensApart()
	peaceful, err := inTime(s, func() (*snakes.Rules, error) { return snakes.NewRules(t.rules.Board(), variant) })
	if err != nil {
		return err
	}
	if t.report, err = s.analyze(peaceful, false); err != nil || math.IsNaN(t.report.Game.MeanMinutes) {
		return err
	}
	without := t.report.Game.MeanMinutes
	t.report.Game, t.figure, t.rough = nil, without*s.captureRatio, true
	if s.captureRatio != 0 && s.miss(*t) > s.tolerance {
		return nil
	}

	if !s.ratioIsSure { // a small sample may show that the board is far off
		const games = 2000
		pilot, err := s.simulate(t.rules, games)
		if err != nil || math.IsNaN(pilot.Value) {
			t.figure = math.NaN()
			return err
		}
		t.figure, s.captureRatio, s.variance = pilot.Value, pilot.Value/without, games*pilot.StdErr*pilot.StdErr
		if s.miss(*t) > s.tolerance+6*pilot.StdErr {
			return nil
		}
	}
	if err = s.measureClosely(t); err == nil && !math.IsNaN(t.figure) {
		s.captureRatio, s.ratioIsSure = t.figure/without, true
	}
	return err
}

func (s *search) measureClosely(t *trial) error {
	if t.rough = false; s.affordsExact() {
		report, err := s.analyze(t.rules, false)
		if err != nil {
			return err
		}
		if report.Game != nil {
			t.report, t.figure = report, report.Game.MeanMinutes
			return nil
		}
	}
	stdErr := s.tolerance / 5
	minutes, err := s.simulate(t.rules, int64(min(s.variance/stdErr/stdErr, 1e12))+1000)
	t.figure, t.estimate = minutes.Value, &minutes
	return err
}

// simulate estimates a game's minutes.
func (s *search) simulate(rules *snakes.Rules, games int64) (simulation.Estimate, error) {
	result, err := simulation.Simulate(s.ctx, rules, simulation.Options{Games: games, Players: s.order.Players, Seed: s.random.Uint64()})
	if err != nil || result.MeanTurns == nil || result.Unfinished > 0 {
		return simulation.Estimate{Value: math.NaN()}, err
	}
	minutes := cmp.Or(s.order.SecondsPerTurn, 10) / 60
	return simulation.Estimate{Value: result.MeanTurns.Value * minutes, StdErr: result.MeanTurns.StdErr * minutes}, nil
}
