package design

import (
	"fmt"
	"math"

	"github.com/snakes/snakes/internal/words"
)

// An UnmetError says that no board was found, what came nearest and what to change.
type UnmetError struct {
	Nearest float64 // in the target's unit; NaN if no board could be laid out at all

	message string
}

func (e *UnmetError) Error() string { return e.message }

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
