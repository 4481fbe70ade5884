package lesson

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/words"
)

// A TimeError says that the time cannot be met, and what to change. It matches [ErrTime].
type TimeError struct {
	Minutes float64 // a time to ask for instead, or 0 if none is known

	message string
}

// Error speaks only of what an [Order] can change.
func (e *TimeError) Error() string { return ErrTime.Error() + ": " + e.message }

// Unwrap returns [ErrTime].
func (e *TimeError) Unwrap() error { return ErrTime }

func (s *search) unmet() error {
	o := s.order
	game := fmt.Sprintf("%s at %v seconds a turn", words.Count(o.Players, "player"), o.SecondsPerTurn)
	fewer, more := "fewer players or seconds", "more players or seconds"
	if o.Size != 0 {
		game += fmt.Sprintf(" on %d cells", o.Size)
		fewer, more = "fewer cells, players or seconds", "more cells, players or seconds"
	}
	if o.dodgesSnakes() {
		more += ", or keep the questions off the snakes and ladders"
	}
	if s.boards != nil {
		return &TimeError{message: fmt.Sprintf("for %s, only %s of %v minutes can be found. Ask for %s or fewer, or for another time",
			game, words.Count(len(s.boards), "different board"), o.Minutes, words.Count(len(s.boards), "table"))}
	}
	if s.misses == nil {
		return &TimeError{message: fmt.Sprintf("no board was found for %s. Use other dice or rules, or another number of cells", game)}
	}
	nearest := s.nearest()
	isTooShort := nearest.length() > o.Minutes && o.stretch(nearest.plan) < -0.1
	if isTooShort {
		advised := math.Ceil(1.1*max(nearest.length(), o.Minutes) + tolerance)
		return &TimeError{Minutes: advised, message: fmt.Sprintf("for %s, %s. Ask for %v minutes or more, or use %s", game, s.found(nearest), advised, fewer)}
	}
	advised := min(0.8*o.Minutes, o.surelyStretches()*nearest.plainMinutes)
	if nearest.minutes < o.Minutes {
		advised = min(advised, 0.8*nearest.minutes)
	}
	advised = max(1, math.Floor(advised))
	return &TimeError{Minutes: advised, message: fmt.Sprintf("for %s, %s. Ask for %v minutes or fewer, or use %s", game, s.found(nearest), advised, more)}
}

// surelyStretches is how many times as long as a plain game nearly every search can make one.
func (o Order) surelyStretches() float64 {
	if o.dodgesSnakes() {
		return 0.9
	}
	return 1.4
}

func (m miss) length() float64 {
	if math.IsNaN(m.minutes) {
		return m.plainMinutes
	}
	return m.minutes
}

func (s *search) nearest() miss {
	distance := func(m miss) float64 { return math.Abs(m.length() - s.order.Minutes) }
	return slices.MinFunc(s.misses, func(a, b miss) int { return cmp.Compare(distance(a), distance(b)) })
}

func (s *search) found(nearest miss) string {
	isNearEnough := math.Abs(nearest.minutes-s.order.Minutes) <= tolerance // but only by an estimate
	if math.IsNaN(nearest.minutes) || isNearEnough {
		return fmt.Sprintf("no board was found that takes %v minutes", s.order.Minutes)
	}
	return fmt.Sprintf("the nearest game found takes %.1f minutes, not %v", nearest.minutes, s.order.Minutes)
}
