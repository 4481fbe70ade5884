// Package design makes a board to order: so many snakes and ladders, and a game of
// a given length under any dice and house rules.
//
// The search only proposes boards. Package analysis decides, or under capture at times
// package simulation. docs/design.md describes the method and the limits on looks.
package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/simulation"
)

// An Order says what board to make. The zero value asks for a pleasant board of
// 100 cells and ordinary length.
type Order struct {
	Size            int  // 100 if left out
	Columns         int  // if left out, so many as fill the rows, where the size allows
	Snakes, Ladders *int // to suit the size if left out; write new(4) for four
	Variant         snakes.Variant
	AllowFirstCell  bool // a ladder may start on cell 1
	AllowCrossings  bool // lifts the limits on looks

	// Questions go on the board once each, in order, and where no jump is drawn.
	Questions []snakes.Question

	// At most one target.
	Turns     float64 // the mean turns of a lone player
	Minutes   float64 // the mean minutes of a whole game
	Tolerance float64 // in the target's unit; 0.1 if left out

	Players        int     // 2 if left out
	SecondsPerTurn float64 // 10 if left out

	// Seed decides the board, on every platform. Another release may give another board.
	Seed    uint64
	Timeout time.Duration // 10 seconds if left out
}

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

// An UnmetError says that no board was found, what came nearest and what to change.
type UnmetError struct {
	Nearest float64 // in the target's unit; NaN if no board could be laid out at all

	message string
}

func (e *UnmetError) Error() string { return e.message }

const maxJumps = 10_000

// Board makes a board. It fails with an [*UnmetError] at the time-out or sooner,
// and never returns a board that misses the target.
func Board(ctx context.Context, order Order) (*Result, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	if err := order.fillAndCheck(); err != nil {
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
	return &Result{s.best.rules, s.best.report, s.best.estimate, s.kinderSize()}, nil
}

// A punctual context reads the clock, as in WebAssembly no timer fires during a busy loop.
type punctual struct{ context.Context }

func (p punctual) Err() error {
	if deadline, _ := p.Deadline(); time.Now().After(deadline) {
		return context.DeadlineExceeded
	}
	return p.Context.Err()
}

func (s *search) kinderSize() int {
	const cruel, kind = 2, 1.7
	if ratio := s.best.report.Solo.MeanTurns / s.plainTurns; ratio > cruel {
		return int(min(snakes.MaxCells, 10*math.Ceil(float64(s.order.Size)*ratio/kind/10)))
	}
	return 0
}

// tidyColumns returns 0 if no rectangle up to about twice as long as wide has so many cells.
func tidyColumns(size int) int {
	for rows := int(math.Sqrt(float64(size))); 21*rows*rows >= 10*size; rows-- {
		if size%rows == 0 && size > 100 { // only an upright page holds it
			return rows
		} else if size%rows == 0 {
			return size / rows
		}
	}
	return 0
}

// completeReport adds the figures that the search did not need, if there is time.
func (s *search) completeReport() {
	players, lone := cmp.Or(s.order.Players, 2), s.order.tokensMeet() && !s.affordsExact()
	if lone {
		s.order.Players = 1
	}
	if report, err := s.analyze(s.best.rules, false); err == nil {
		if s.best.report = report; lone {
			report.Game, report.Notes = nil, append(report.Notes, "Under capture, the time-out does not afford the figures of a whole game. Analyse the board to get them.")
		}
		return
	}
	nan := math.NaN()
	s.best.report.Game = &analysis.Game{Players: players, StalemateProbability: nan, MeanRounds: nan, MeanTurns: nan, MeanMinutes: nan}
	s.best.report.Notes = append(s.best.report.Notes, "The time-out came before the figures beyond the lone player's means. Analyse the board to get them.")
}

func (o *Order) fillAndCheck() error {
	plain, err := snakes.NewBoard(snakes.Layout{Size: o.Size, Columns: o.Columns})
	if err != nil {
		return err
	}
	o.Size, o.Tolerance, o.Timeout = plain.Size(), cmp.Or(o.Tolerance, 0.1), cmp.Or(o.Timeout, 10*time.Second)
	o.Columns = cmp.Or(o.Columns, tidyColumns(o.Size))
	room := max(o.Size-o.Variant.Start, 0)
	usual := min(int(math.Round(0.7*math.Sqrt(float64(room)))), room/10)
	o.Snakes, o.Ladders = cmp.Or(o.Snakes, &usual), cmp.Or(o.Ladders, &usual)

	bad := func(format string, args ...any) error {
		return fmt.Errorf("%w: "+format, append([]any{ErrOrder}, args...)...)
	}
	for _, value := range []float64{o.Turns, o.Minutes, o.Tolerance, o.Timeout.Seconds()} {
		if value < 0 || math.IsNaN(value) || math.IsInf(value, 0) {
			return bad("%v will not do for a target, a tolerance or a time-out; use a positive number", value)
		}
	}
	switch {
	case o.Turns > 0 && o.Minutes > 0:
		return bad("it has a target of turns and one of minutes; keep one")
	case o.Columns > o.Size:
		return bad("%d columns for %d cells; use fewer", o.Columns, o.Size)
	case *o.Snakes < 0 || *o.Ladders < 0 || *o.Snakes > maxJumps || *o.Ladders > maxJumps-*o.Snakes:
		return bad("%d snakes and %d ladders; use from 0 to the limit of "+words.Number(maxJumps)+" in all", *o.Snakes, *o.Ladders)
	}
	return nil
}

func (s *search) unmet() error {
	o := s.order
	looks := ""
	if !o.AllowCrossings {
		looks = ", or allow crossings"
	}
	if s.best.rules == nil && s.ctx.Err() != nil {
		return &UnmetError{math.NaN(), fmt.Sprintf("no board with exact figures was found within the time-out of %v: "+
			"use a longer one, fewer cells or fewer jumps%s", o.Timeout, looks)}
	}
	if s.best.rules == nil {
		return &UnmetError{math.NaN(), fmt.Sprintf("no way was found to fit %s and %s on %d cells; the most jumps that fitted was %d: "+
			"ask for fewer, or for more cells%s", words.Count(*o.Snakes, "snake"), words.Count(*o.Ladders, "ladder"), o.Size, s.mostPlaced, looks)}
	}
	unit, advice := "turns", "for a longer game use more cells, more snakes or fewer ladders"
	if o.Minutes > 0 {
		unit = "minutes"
	}
	takes := "takes"
	if s.best.rough || s.best.estimate != nil {
		takes = "takes about"
	}
	switch {
	case s.isNear(s.best) && s.ctx.Err() != nil:
		advice = "use a wider tolerance, a longer time-out or another seed"
	case s.best.figure > s.target:
		advice = "for a shorter game use fewer cells, fewer snakes or more ladders"
	}
	return &UnmetError{s.best.figure, fmt.Sprintf("no board was found within %v of %v %s; the nearest %s %.*f: %s%s",
		o.Tolerance, s.target, unit, takes, words.Decimals(o.Tolerance), s.best.figure, advice, looks)}
}
