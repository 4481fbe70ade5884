package design

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/words"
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
	// They repeat only if OnJumps or Fill needs more.
	Questions []snakes.Question
	OnJumps   bool // every snake's head and ladder's bottom has a question
	Crowded   bool // once the clear cells are taken, questions go where a jump passes or ends
	Fill      bool // every other cell has one, if a token can land there

	// At most one target.
	Turns     float64 // the mean turns of a lone player
	Minutes   float64 // the mean minutes of a whole game
	Tolerance float64 // in the target's unit; 0.1 if left out

	Players        int     // 2 if left out
	SecondsPerTurn float64 // 10 if left out

	// Seed decides the board, on every platform. Another release may give another board.
	Seed    uint64
	Timeout time.Duration // 10 seconds if left out

	// MaxSteps, if not 0, gives up after so many attempts to lay the jumps out or to replace
	// one. Unlike the time-out, it ends a search at the same point on every machine.
	MaxSteps int
}

const maxJumps = 10_000

func (o *Order) fill() error {
	plain, err := snakes.NewBoard(snakes.Layout{Size: o.Size, Columns: o.Columns})
	if err != nil {
		return err
	}
	o.Size = plain.Size()
	o.Columns = cmp.Or(o.Columns, tidyColumns(o.Size))
	o.Tolerance = cmp.Or(o.Tolerance, defaults.DesignTolerance)
	o.Players = cmp.Or(o.Players, defaults.Players)
	o.SecondsPerTurn = cmp.Or(o.SecondsPerTurn, defaults.SecondsPerTurn)
	o.Timeout = cmp.Or(o.Timeout, 10*time.Second)

	cells := max(o.Size-o.Variant.Start, 0)
	usual := min(int(math.Round(0.7*math.Sqrt(float64(cells)))), cells/10)
	o.Snakes = cmp.Or(o.Snakes, &usual)
	o.Ladders = cmp.Or(o.Ladders, &usual)
	return nil
}

func badOrder(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrOrder, fmt.Sprintf(format, args...))
}

func (o Order) check() error {
	for _, value := range []float64{o.Turns, o.Minutes, o.Tolerance, o.Timeout.Seconds(), float64(o.MaxSteps)} {
		if value < 0 || math.IsNaN(value) || math.IsInf(value, 0) {
			return badOrder("%v will not do for a target, a tolerance, a time-out or the most steps; use a positive number", value)
		}
	}
	isNegative := *o.Snakes < 0 || *o.Ladders < 0
	areTooMany := *o.Snakes > maxJumps || *o.Ladders > maxJumps-*o.Snakes // their sum could overflow
	switch {
	case o.Turns > 0 && o.Minutes > 0:
		return badOrder("it has a target of turns and one of minutes; keep one")
	case o.Columns > o.Size:
		return badOrder("%d columns for %d cells; use fewer", o.Columns, o.Size)
	case isNegative, areTooMany:
		return badOrder("%d snakes and %d ladders; use from 0 to the limit of %s in all", *o.Snakes, *o.Ladders, words.Number(maxJumps))
	}
	return nil
}

func (o Order) hasTarget() bool { return o.Turns != 0 || o.Minutes != 0 }

// tidyColumns returns 0 if no rectangle up to about twice as long as wide has so many cells.
func tidyColumns(size int) int {
	const mostOnAWidePage = 100
	isSquareEnough := func(shortSide int) bool { return 21*shortSide*shortSide >= 10*size }
	for shortSide := int(math.Sqrt(float64(size))); isSquareEnough(shortSide); shortSide-- {
		if size%shortSide != 0 {
			continue
		}
		if size > mostOnAWidePage {
			return shortSide
		}
		return size / shortSide
	}
	return 0
}
