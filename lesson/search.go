package lesson

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/defaults"
)

const (
	tolerance = defaults.LessonTolerance
	patience  = 1300 * time.Millisecond
)

// A search tries plans until every table has a board. Each try has a budget of steps, so the
// clock can only end a search that keeps missing, and never changes a board.
type search struct {
	order  Order
	random *rand.Rand
	boards []*design.Result
	misses []miss

	deadline time.Time // for the first board
}

// A miss is the nearest that a plan came.
type miss struct {
	plan
	minutes float64 // NaN if it was too far off to try, or time ran out
}

func findBoards(ctx context.Context, order Order) ([]*design.Result, error) {
	s := &search{order: order, random: rand.New(rand.NewPCG(order.Seed, 0x1e550)), deadline: time.Now().Add(patience)}
	plans, err := plansFor(ctx, order)
	if err != nil {
		return nil, err
	}
	for _, p := range plans {
		err := s.use(ctx, p)
		if err != nil {
			return nil, err
		}
	}
	if len(s.boards) < order.Tables {
		return nil, s.unmet()
	}
	return s.boards, nil
}

// isOnTheClock spares the tries that are cheap or likely to succeed, so that a slow machine refuses no ordinary order.
func (s *search) isOnTheClock(p plan) bool {
	const manyRounds, doubtful, manyMisses = 45, 0.45, 2
	o := s.order
	rounds := o.Minutes * 60 / o.SecondsPerTurn / float64(o.Players)
	isDear := rounds > manyRounds || o.Variant.TokensInteract()
	isUnlikely := len(s.misses) > 0 || math.Abs(o.stretch(p)) > doubtful
	return s.boards == nil && (isDear && isUnlikely || len(s.misses) >= manyMisses)
}

// use takes boards from a plan for as long as it gives them.
func (s *search) use(ctx context.Context, p plan) error {
	const triesAfterABoard = 20 // the time can be met, so it is worth going on
	if s.order.isBeyond(p) {
		s.misses = append(s.misses, miss{plan: p, minutes: math.NaN()})
		return nil
	}
	triesLeft := 1
	for triesLeft > 0 && len(s.boards) < s.order.Tables && !s.isRuledOut(p) {
		triesLeft--
		result, err := s.try(ctx, p)
		if err != nil {
			return err
		}
		if result != nil && s.add(result) {
			triesLeft = triesAfterABoard
		}
	}
	return nil
}

// try returns no board and no error if the plan missed.
func (s *search) try(ctx context.Context, p plan) (*design.Result, error) {
	const cellSteps, fewestSteps = 5000, 45 // a step takes longer on more cells
	order := s.order.designOrder(p)
	order.MaxSteps = max(cellSteps/p.size, fewestSteps)
	order.Seed = s.random.Uint64()
	timed := ctx
	if s.isOnTheClock(p) {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadline(ctx, s.deadline)
		defer cancel()
	}
	result, err := design.Board(timed, order)
	unmet, isUnmet := errors.AsType[*design.UnmetError](err)
	switch {
	case isUnmet && !math.IsNaN(unmet.Nearest):
		s.misses = append(s.misses, miss{plan: p, minutes: unmet.Nearest})
	case result == nil && s.misses == nil && s.isOnTheClock(p):
		s.misses = append(s.misses, miss{plan: p, minutes: math.NaN()})
	}
	doesNotFit := errors.Is(err, design.ErrOrder)
	if isUnmet || doesNotFit || timed.Err() != nil {
		return result, ctx.Err()
	}
	return result, err
}

// isRuledOut reports whether a plan that was more likely to suit has missed by far.
func (s *search) isRuledOut(p plan) bool {
	const far = 1.3
	return s.boards == nil && slices.ContainsFunc(s.misses, func(m miss) bool {
		wasTooLong := m.minutes > far*s.order.Minutes && m.plainMinutes <= p.plainMinutes
		wasTooShort := far*m.minutes < s.order.Minutes && m.plainMinutes >= p.plainMinutes
		return wasTooLong || wasTooShort
	})
}

// add reports whether a board is a new one.
func (s *search) add(result *design.Result) bool {
	jumps := result.Rules.Board().Layout().Entities
	isTaken := slices.ContainsFunc(s.boards, func(other *design.Result) bool {
		return reflect.DeepEqual(other.Rules.Board().Layout().Entities, jumps)
	})
	if !isTaken {
		s.boards = append(s.boards, result)
	}
	return !isTaken
}
