package design

import (
	"context"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func searchFor(ctx context.Context, t *testing.T, order Order) *search {
	t.Helper()
	testkit.Must(t, order.fill())
	s, err := newSearch(ctx, order)
	testkit.Must(t, err)
	return s
}

func TestAReportSaysWhatItLacks(t *testing.T) {
	crowd, err := Board(t.Context(), Order{Size: 30, Players: 8, Variant: snakes.Variant{Capture: true}, Timeout: time.Hour})
	testkit.Must(t, err)
	testkit.Equal(t, "a crowd's game", crowd.Report.Game, nil)
	testkit.Equal(t, "the lone player's lengths", crowd.Report.Solo.Distribution != nil, true)
	testkit.Equal(t, "the note", strings.Contains(strings.Join(crowd.Report.Notes, " "), "does not afford"), true)

	ctx, cancel := context.WithCancel(t.Context())
	s := searchFor(ctx, t, Order{Size: 30, Players: 3})
	s.best = s.try(nil)
	cancel()
	s.completeReport()
	late := s.best.report
	testkit.Equal(t, "the players, and no minutes", []any{late.Game.Players, math.IsNaN(late.Game.MeanMinutes)}, []any{3, true})
	testkit.Equal(t, "the note", strings.Contains(strings.Join(late.Notes, " "), "The time-out came"), true)
}

func TestAnEstimateIsNotToldAsExact(t *testing.T) {
	s := searchFor(t.Context(), t, Order{Size: 30, Minutes: 5, AllowCrossings: true})
	for _, best := range []trial{{isGuess: true}, {estimate: &simulation.Estimate{}}} {
		s.best = best
		s.best.rules = &snakes.Rules{}
		s.best.figure = 7
		testkit.Equal(t, "the message", s.unmet().Error(),
			"no board was found within 0.1 of 5 minutes; the nearest takes about 7.00: for a shorter game use fewer cells, fewer snakes or more ladders")
	}
}

// With a die that always shows 1, a ladder from 3 to 7 skips the cells between, and a snake is never passed.
func TestABoardOnWhichPlayIsSpoiledWillNotDo(t *testing.T) {
	order := Order{Size: 10, AllowCrossings: true, Variant: snakes.Variant{Dice: testkit.Dice(t, "1-1")}}
	willDo := func(jumps ...jump) bool { return searchFor(t.Context(), t, order).try(jumps).rules != nil }
	testkit.Equal(t, "a ladder", willDo(jump{3, 7}), true)
	testkit.Equal(t, "a ladder that is skipped", willDo(jump{3, 7}, jump{5, 8}), false)
	testkit.Equal(t, "a snake that is never passed", willDo(jump{7, 3}), false)
	order.Questions = []snakes.Question{{Ask: "Why?"}}
	order.Fill = true
	testkit.Equal(t, "a question that is skipped", willDo(jump{3, 7}), false)
}

// With a coin, a token that misses the ladder never passes two heads side by side.
func TestABoardWithATrapWillNotDo(t *testing.T) {
	s := searchFor(t.Context(), t, Order{Size: 12, AllowCrossings: true, Variant: snakes.Variant{Dice: testkit.Dice(t, "d2")}})
	testkit.Equal(t, "one snake", s.try([]jump{{2, 9}, {6, 3}}).rules != nil, true)
	testkit.Equal(t, "two", s.try([]jump{{2, 9}, {6, 3}, {7, 4}}).rules != nil, false)
}

// No roll of two dice fits from the last cell but one, whatever the board.
func TestACellThatIsAlwaysATrapWillDoUnlessAJumpLeadsThere(t *testing.T) {
	s := searchFor(t.Context(), t, Order{Size: 20, AllowCrossings: true, Variant: snakes.Variant{Dice: testkit.Dice(t, "2d6")}})
	testkit.Equal(t, "a ladder to 18", s.try([]jump{{5, 18}}).rules != nil, true)
	testkit.Equal(t, "a ladder to 19", s.try([]jump{{5, 19}}).rules != nil, false)
}

func TestAnOrderThatNoBoardCouldMeetIsRefusedAtOnce(t *testing.T) {
	questions := make([]snakes.Question, 10)
	for words, order := range map[string]Order{
		"11 columns for 10 cells": {Size: 10, Columns: 11},
		"can land on only 9":      {Size: 10, Questions: questions},
		"question":                {Size: 20, Questions: questions},
		"-1":                      {Size: -1},
		"start":                   {Size: 10, Variant: snakes.Variant{Start: 10}},
	} {
		_, err := Board(t.Context(), order)
		testkit.Fails(t, err, nil, words)
	}
}

func TestQuestionsOnJumpsWeighTheScores(t *testing.T) {
	order := Order{Size: 30, Questions: []snakes.Question{{Ask: "Why?"}}}
	for _, want := range [][]float64{{1, 1}, {0.25, 0.75}} {
		s := searchFor(t.Context(), t, order)
		testkit.Equal(t, "a snake and a ladder", []float64{s.chanceOfTaking(jump{20, 5}), s.chanceOfTaking(jump{5, 20})}, want)
		order.OnJumps = true
	}
}

func TestASearchGoesOnOnlyWhileItIsNear(t *testing.T) {
	const steps = 1600
	for turns, isNear := range map[float64]bool{10.1: true, 2: false} {
		s := searchFor(t.Context(), t, Order{Size: 20, Snakes: new(1), Ladders: new(1), Turns: turns, Tolerance: 1e-300, MaxSteps: steps})
		testkit.Equal(t, "met, and every step used", []bool{s.run(), s.steps >= steps}, []bool{false, isNear})
	}
}

func TestNoContextIsNeeded(t *testing.T) {
	var none context.Context
	_, err := Board(none, Order{Size: 20})
	testkit.Must(t, err)
}
