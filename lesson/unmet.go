package lesson

import (
	"cmp"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/say"
)

// A TimeError says that the time cannot be met, and what to change. It matches [ErrTime].
type TimeError struct {
	Minutes float64 // a time to ask for instead, or 0 if none is known

	cause error
}

// Error speaks only of what an [Order] can change.
func (e *TimeError) Error() string { return e.Unwrap().Error() }

// Unwrap returns an error that matches [ErrTime].
func (e *TimeError) Unwrap() error { return cmp.Or(e.cause, ErrTime) }

func (o Order) timeError(advised float64, finding, advice say.Text) error {
	cause := say.Refuse(ErrTime, "lesson.unmet", o.Players, o.SecondsPerTurn, finding, advice)
	if o.Size != 0 {
		cause = say.Refuse(ErrTime, "lesson.unmet_on", o.Players, o.SecondsPerTurn, o.Size, finding, advice)
	}
	return &TimeError{Minutes: advised, cause: cause}
}

func (s *search) unmet() error {
	o := s.order
	if s.boards != nil {
		return o.timeError(0, say.New("lesson.found_few", len(s.boards), o.Minutes), say.New("lesson.ask_fewer_tables", len(s.boards)))
	}
	if s.misses == nil {
		return o.timeError(0, say.New("lesson.found_none"), say.New("lesson.ask_otherwise"))
	}
	const shortened = -0.1 // a stretch for which the jumps must cut the game short
	nearest := s.nearest()
	isTooShort := nearest.length() > o.Minutes && o.stretch(nearest.plan) < shortened
	if isTooShort {
		return s.adviseLonger(nearest)
	}
	return s.adviseShorter(nearest)
}

func (s *search) adviseLonger(nearest miss) error {
	const toBeSure = 1.1
	o := s.order
	advised := math.Ceil(toBeSure*max(nearest.length(), o.Minutes) + tolerance)
	advice := say.New("lesson.ask_longer", int(advised))
	if o.Size != 0 {
		advice = say.New("lesson.ask_longer_or_smaller", int(advised))
	}
	return o.timeError(advised, s.found(nearest), advice)
}

func (s *search) adviseShorter(nearest miss) error {
	const toBeSure = 0.8
	o := s.order
	advised := min(toBeSure*o.Minutes, o.surelyStretches()*nearest.plainMinutes)
	if nearest.minutes < o.Minutes {
		advised = min(advised, toBeSure*nearest.minutes)
	}
	advised = max(1, math.Floor(advised))
	advice := say.New("lesson.ask_shorter", int(advised))
	if o.Size != 0 {
		advice = say.New("lesson.ask_shorter_or_larger", int(advised))
	}
	if o.dodgesSnakes() {
		advice = say.New("lesson.ask_off_jumps", advice)
	}
	return o.timeError(advised, s.found(nearest), advice)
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

func (s *search) found(nearest miss) say.Text {
	isNearEnough := math.Abs(nearest.minutes-s.order.Minutes) <= tolerance // but only by an estimate
	if math.IsNaN(nearest.minutes) || isNearEnough {
		return say.New("lesson.found_none_of", s.order.Minutes)
	}
	return say.New("lesson.found_nearest", say.Decimal(nearest.minutes, 1), s.order.Minutes)
}
