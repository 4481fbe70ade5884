package markov

import (
	"context"
	"errors"
)

// ErrBudget says that a figure would take more work or memory than is allowed.
var ErrBudget = errors.New("past the budget of work or memory")

// A Meter counts the steps of a piece of work against a budget, reports progress,
// and notices a cancelled context.
type Meter struct {
	ctx       context.Context
	progress  func(done float64)
	left      int64
	unchecked int64
}

// NewMeter allows so many steps. Progress may be nil.
func NewMeter(ctx context.Context, steps int64, progress func(done float64)) *Meter {
	return &Meter{ctx: ctx, progress: progress, left: steps}
}

// Left returns the steps still allowed.
func (m *Meter) Left() int64 { return m.left }

// Spend counts steps. Done is the share of the work behind us.
func (m *Meter) Spend(steps int, done float64) error {
	const checkEvery = 1 << 20
	m.left -= int64(steps)
	if m.left < 0 {
		return ErrBudget
	}
	m.unchecked += int64(steps)
	if m.unchecked < checkEvery {
		return nil
	}
	m.unchecked = 0
	if m.progress != nil {
		m.progress(min(done, 1))
	}
	return m.ctx.Err()
}
