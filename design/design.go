// Package design makes a board to order: so many snakes and ladders, and a game of
// a given length under any dice and house rules.
//
// The search only proposes boards. Package analysis decides, or under capture at times
// package simulation. docs/design.md describes the method and the limits on looks.
package design

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/simulation"
)

// A Result is a board that meets an order, and its exact figures.
type Result struct {
	Rules  *snakes.Rules
	Report *analysis.Report

	// Minutes is nil unless the target was met by simulation: under capture, where the
	// time-out did not afford exact figures. Report.Game is nil then.
	Minutes *simulation.Estimate

	// KinderSize is 0, unless the target makes the board cruel: snakes more than double
	// the turns that its cells would take. It is then a size that would be kinder.
	KinderSize int
}

// ErrOrder is the error for an order that is wrong in itself.
var ErrOrder = errors.New("bad order")

// Board makes a board. It fails with an [*UnmetError] at the time-out or sooner,
// and never returns a board that misses the target.
func Board(ctx context.Context, order Order) (*Result, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	if err := order.fill(); err != nil {
		return nil, err
	}
	if err := order.check(); err != nil {
		return nil, err
	}
	timed, cancel := context.WithTimeout(ctx, order.Timeout)
	defer cancel()
	timed = punctual{timed}
	s, err := newSearch(timed, order)
	if err != nil && timed.Err() == nil {
		return nil, err
	}
	met := err == nil && s.run()
	if met && order.Minutes == 0 {
		s.completeReport()
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !met && s.refusal != nil:
		return nil, s.refusal
	case !met:
		return nil, s.unmet()
	}
	return &Result{Rules: s.best.rules, Report: s.best.report, Minutes: s.best.estimate, KinderSize: s.kinderSize()}, nil
}

// A punctual context reads the clock, as in WebAssembly no timer fires during a busy loop.
type punctual struct{ context.Context }

func (p punctual) Err() error {
	deadline, _ := p.Deadline()
	if time.Now().After(deadline) {
		return context.DeadlineExceeded
	}
	return p.Context.Err()
}

func (s *search) kinderSize() int {
	const cruel, kind = 2, 1.7 // times the turns of a plain board
	ratio := s.best.report.Solo.MeanTurns / s.plainTurns
	if ratio > cruel {
		tens := math.Ceil(float64(s.order.Size) * ratio / kind / 10)
		return int(min(snakes.MaxCells, 10*tens))
	}
	return 0
}

// completeReport adds the figures that the search did not need, if there is time.
func (s *search) completeReport() {
	players := s.order.Players
	isGameTooDear := s.order.tokensMeet() && !s.affordsExact()
	if isGameTooDear {
		s.order.Players = 1
	}
	report, err := s.analyze(s.best.rules, allFigures)
	switch {
	case err != nil:
		nan := math.NaN()
		report = s.best.report
		report.Game = &analysis.Game{Players: players, StalemateProbability: nan, MeanRounds: nan, MeanTurns: nan, MeanMinutes: nan}
		report.Notes = append(report.Notes, "The time-out came before the figures beyond the lone player's means. Analyse the board to get them.")
	case isGameTooDear:
		report.Game = nil
		report.Notes = append(report.Notes, "Under capture, the time-out does not afford the figures of a whole game. Analyse the board to get them.")
	}
	s.best.report = report
}
