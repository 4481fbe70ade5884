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
	unmet := &UnmetError{Nearest: math.NaN()}
	o := s.order
	switch {
	case s.best.rules != nil:
		unmet.Nearest = s.best.figure
		unmet.message = s.tellNearest() + ": " + s.advice()
	case s.ctx.Err() != nil:
		unmet.message = fmt.Sprintf("no board with exact figures was found within the time-out of %v: "+
			"use a longer one, fewer cells or fewer jumps", o.Timeout)
	default:
		unmet.message = fmt.Sprintf("no way was found to fit %s and %s on %d cells; the most jumps that fitted was %d: "+
			"ask for fewer, or for more cells", words.Count(*o.Snakes, "snake"), words.Count(*o.Ladders, "ladder"), o.Size, s.mostPlaced)
	}
	if !o.AllowCrossings {
		unmet.message += ", or allow crossings"
	}
	return unmet
}

func (s *search) tellNearest() string {
	unit := "turns"
	if s.order.Minutes > 0 {
		unit = "minutes"
	}
	takes := "takes"
	if s.best.isGuess || s.best.estimate != nil {
		takes = "takes about"
	}
	return fmt.Sprintf("no board was found within %v of %v %s; the nearest %s %.*f",
		s.order.Tolerance, s.target, unit, takes, words.Decimals(s.order.Tolerance), s.best.figure)
}

func (s *search) advice() string {
	switch {
	case s.isNear(s.best) && s.ctx.Err() != nil:
		return "use a wider tolerance, a longer time-out or another seed"
	case s.best.figure > s.target:
		return "for a shorter game use fewer cells, fewer snakes or more ladders"
	default:
		return "for a longer game use more cells, more snakes or fewer ladders"
	}
}
