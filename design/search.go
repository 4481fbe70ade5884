package design

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// A search walks from board to board, replacing one jump at a time.
type search struct {
	ctx    context.Context
	order  Order
	random *rand.Rand
	looks  looks

	target, tolerance float64
	stuckCells        map[int]bool // the cells where a token is stuck even on a plain board
	plainTurns        float64      // a lone player's, with no jumps
	landable          []int        // the cells that can hold a question
	plainMoves        int          // in the table of a board with no jumps
	best              trial
	mostPlaced        int
	steps             int
	captureRatio      float64 // 0 until measured
	ratioIsSure       bool
	variance          float64 // of one game's minutes
	refusal           error   // the simulator's, of a crowd
}

// newSearch returns a search even with an error, to say what it lacked.
func newSearch(ctx context.Context, order Order) (*search, error) {
	s := &search{
		ctx:        ctx,
		order:      order,
		random:     rand.New(rand.NewPCG(order.Seed, 0x5eed)),
		target:     cmp.Or(order.Turns, order.Minutes),
		tolerance:  order.Tolerance,
		stuckCells: map[int]bool{},
	}
	plain, err := s.rules(nil) // as yet with no questions
	if err != nil {
		return s, err
	}
	s.looks = newLooks(plain.Board(), order)
	if len(order.Questions) > 0 {
		s.landable = landable(plain)
		if len(s.landable) < len(order.Questions) {
			return s, badOrder("%s, but tokens can land on only %d cells; use more cells",
				words.Count(len(order.Questions), "question"), len(s.landable))
		}
		plain, err = s.rules(nil)
		if err != nil {
			return s, err
		}
	}
	return s, s.measurePlain(plain)
}

// measurePlain notes what the board is like with no jumps.
func (s *search) measurePlain(plain *snakes.Rules) error {
	report, err := s.analyze(plain, loneMeans)
	if err != nil {
		return errors.Join(ErrOrder, err)
	}
	s.plainTurns = report.Solo.MeanTurns
	if !s.order.hasTarget() { // an ordinary game is about as long as on a plain board
		s.target = s.plainTurns
		s.tolerance = s.plainTurns / 10
	}
	table := markov.Unseal(plain.Table())
	s.plainMoves = len(table.Moves)
	for _, state := range table.States {
		if state.Stuck {
			s.stuckCells[int(state.Cell)] = true
		}
	}
	return nil
}

// miss is how far a board may be from the target.
func (s *search) miss(t trial) float64 {
	if t.rules == nil {
		return math.Inf(1)
	}
	if t.estimate != nil {
		return math.Abs(t.figure-s.target) + 2*t.estimate.StdErr
	}
	if t.isGuess { // a guess must come nearer to be worth measuring
		return 2 * math.Abs(t.figure-s.target)
	}
	return math.Abs(t.figure - s.target)
}

func (s *search) meetsTarget(t trial) bool { return s.miss(t) <= s.tolerance }

// isNear reports whether a board is within half a per cent of the target.
func (s *search) isNear(t trial) bool { return s.miss(t) < s.target/200 }

func (s *search) mayGoOn() bool {
	isSpent := s.order.MaxSteps > 0 && s.steps >= s.order.MaxSteps
	return !isSpent && s.ctx.Err() == nil
}

// run reports whether the best board meets the order. The clock can only end it,
// so a seed gives one board.
func (s *search) run() bool {
	// The limits on looks are eased as the starts go by.
	const roomyStarts, startsWithoutWalls, startsFromAfar = 3, 15, 25
	for start := 0; s.mayGoOn() && s.refusal == nil; start++ {
		s.looks.roomy = start < roomyStarts
		s.looks.noWalls = start < startsWithoutWalls
		first := s.layOut()
		if first.rules == nil && start >= roomyStarts {
			start = max(start, startsWithoutWalls-1) // the jumps may fit only with walls
		}
		s.walk(first)

		hasBoard := s.best.rules != nil
		anyBoardWillDo := !s.order.hasTarget() && s.ctx.Err() == nil
		if s.meetsTarget(s.best) || hasBoard && anyBoardWillDo {
			return true
		}
		jumpsDoNotFit := !hasBoard && !s.looks.noWalls
		hasNothingToMove := hasBoard && len(s.best.jumps) == 0
		staysFar := start > startsFromAfar && !s.isNear(s.best)
		if jumpsDoNotFit || hasNothingToMove || staysFar {
			return false
		}
	}
	return false
}

// walk goes on until it meets the target, or stops coming nearer.
func (s *search) walk(at trial) {
	patience := s.patience(len(at.jumps))
	nearest := math.Inf(1)
	idleSteps := 0
	for steps := 0; at.rules != nil && s.ctx.Err() == nil; steps++ {
		if s.miss(at) < s.miss(s.best) {
			s.best = at
		}
		idleSteps++
		if s.miss(at) < nearest {
			nearest = s.miss(at)
			idleSteps = 0
		}
		isTired := idleSteps > patience || !s.order.hasTarget() && steps >= patience
		if s.meetsTarget(at) || len(at.jumps) == 0 || isTired || !s.mayGoOn() {
			return
		}
		at = s.step(at)
	}
}

// patience is how many steps a walk may take without coming nearer.
func (s *search) patience(jumps int) int {
	const movesToSolve = 1_000_000 // is all that a board with no target is worth
	steps := 30 + 4*jumps
	if !s.order.hasTarget() {
		steps = min(steps, movesToSolve/s.plainMoves)
	}
	if s.order.MaxSteps > 0 { // leave some for a start that is not roomy
		steps = min(steps, 1+s.order.MaxSteps/8)
	}
	return steps
}

// step replaces one jump: by the first proposal that comes nearer, or else by one
// that does not, to move on.
func (s *search) step(at trial) trial {
	const tries = 3
	s.steps++
	i := s.random.IntN(len(at.jumps))
	others := slices.Delete(slices.Clone(at.jumps), i, i+1)
	// For minutes, assume that they grow in step with the lone player's turns.
	proposals := s.propose(others, at.jumps[i], s.target*at.report.Solo.MeanTurns/at.figure)
	next := at
	for _, proposal := range proposals[:min(len(proposals), 1+s.random.IntN(tries))] {
		t := s.try(append(slices.Clip(others), proposal))
		if t.rules == nil {
			continue
		}
		next = t
		if s.miss(t) < s.miss(at) {
			break
		}
	}
	return next
}
