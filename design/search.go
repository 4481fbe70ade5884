package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/simulation"
)

// A jump is a snake or a ladder.
type jump struct{ from, to int }

func (j jump) isSnake() bool { return j.to < j.from }

// A trial is a board and what the analysis says of it.
type trial struct {
	jumps  []jump
	rules  *snakes.Rules // nil if the board will not do
	report *analysis.Report
	figure float64 // in the target's unit

	rough    bool                 // the figure is a guess
	estimate *simulation.Estimate // if it was simulated
}

// A search walks from board to board, replacing one jump at a time.
type search struct {
	ctx    context.Context
	order  Order
	random *rand.Rand
	looks  looks

	target, tolerance float64
	sticky            map[int]bool // the cells where a token is stuck even on a plain board
	plainTurns        float64      // a lone player's, with no jumps
	landable          []int        // the cells that can hold a question
	moves             int          // in a plain board's table
	best              trial
	mostPlaced        int
	steps             int
	captureRatio      float64 // 0 until measured
	ratioIsSure       bool
	variance          float64 // of one game's minutes
	refusal           error   // the simulator's, of a crowd
}

func newSearch(ctx context.Context, order Order) (*search, error) {
	s := &search{
		ctx: ctx, order: order, random: rand.New(rand.NewPCG(order.Seed, 0x5eed)),
		target: cmp.Or(order.Turns, order.Minutes), tolerance: order.Tolerance, sticky: map[int]bool{},
	}
	plain, err := s.rules(nil) // as yet with no questions
	if err != nil {
		return s, err
	}
	s.looks = newLooks(plain.Board(), order)
	if len(order.Questions) > 0 {
		if s.landable = landable(plain); len(s.landable) < len(order.Questions) {
			return s, fmt.Errorf("%w: %s, but tokens can land on only %d cells; use more cells", ErrOrder, words.Count(len(order.Questions), "question"), len(s.landable))
		}
		if plain, err = s.rules(nil); err != nil {
			return s, err
		}
	}
	report, err := s.analyze(plain, true)
	if err != nil {
		return s, errors.Join(ErrOrder, err)
	}
	if s.target == 0 { // an ordinary game is about as long as on a plain board
		s.target, s.tolerance = report.Solo.MeanTurns, report.Solo.MeanTurns/10
	}
	table := markov.Unseal(plain.Table())
	for _, state := range table.States {
		if state.Stuck {
			s.sticky[int(state.Cell)] = true
		}
	}
	s.moves, s.plainTurns = len(table.Moves), report.Solo.MeanTurns
	return s, nil
}

func (s *search) miss(t trial) float64 {
	if t.rules == nil {
		return math.Inf(1)
	}
	if t.estimate != nil {
		return math.Abs(t.figure-s.target) + 2*t.estimate.StdErr
	}
	if t.rough { // a guess must come nearer to be worth measuring
		return 2 * math.Abs(t.figure-s.target)
	}
	return math.Abs(t.figure - s.target)
}

func (s *search) isNear(t trial) bool { return s.miss(t) < s.target/200 }

func (s *search) mayGoOn() bool {
	isSpent := s.order.MaxSteps > 0 && s.steps >= s.order.MaxSteps
	return !isSpent && s.ctx.Err() == nil
}

// run reports whether the best board meets the order. The clock can only end it,
// so a seed gives one board.
func (s *search) run() bool {
	const roomyStarts, kindStarts, farStarts = 3, 15, 25
	noTarget := s.order.Turns == 0 && s.order.Minutes == 0
	for start := 0; s.mayGoOn() && s.refusal == nil; start++ {
		s.looks.roomy, s.looks.noWalls = start < roomyStarts, start < kindStarts
		first := s.layOut()
		if first.rules == nil && start >= roomyStarts {
			start = max(start, kindStarts-1) // the jumps may fit only with walls
		}
		switch s.walk(first, noTarget); {
		case s.miss(s.best) <= s.tolerance, noTarget && s.best.rules != nil && s.ctx.Err() == nil:
			return true
		case s.best.rules == nil && start > roomyStarts && !s.looks.noWalls, s.best.rules != nil && len(s.best.jumps) == 0, start > farStarts && !s.isNear(s.best):
			return false
		}
	}
	return false
}

// walk goes on until it meets the target, or stops coming nearer.
func (s *search) walk(at trial, noTarget bool) {
	patience := 30 + 4*len(at.jumps)
	if noTarget {
		patience = min(patience, 1_000_000/s.moves)
	}
	if s.order.MaxSteps > 0 { // leave some for a start that is not roomy
		patience = min(patience, 1+s.order.MaxSteps/8)
	}
	for nearest, idle, steps := math.Inf(1), 0, 0; at.rules != nil && s.ctx.Err() == nil; steps++ {
		if s.miss(at) < s.miss(s.best) {
			s.best = at
		}
		if idle++; s.miss(at) < nearest {
			nearest, idle = s.miss(at), 0
		}
		if s.miss(at) <= s.tolerance || len(at.jumps) == 0 || idle > patience || noTarget && steps >= patience || !s.mayGoOn() {
			return
		}
		at = s.step(at)
	}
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
		if t := s.try(append(slices.Clip(others), proposal)); t.rules != nil {
			if next = t; s.miss(t) < s.miss(at) {
				break
			}
		}
	}
	return next
}

func (s *search) rules(jumps []jump) (*snakes.Rules, error) {
	layout := snakes.Layout{Size: s.order.Size, Columns: s.order.Columns, AllowFirstCell: s.order.AllowFirstCell, Questions: s.placeQuestions(jumps)}
	for _, j := range jumps {
		if j.isSnake() {
			layout.Entities = append(layout.Entities, snakes.Snake{Head: j.from, Tail: j.to})
		} else {
			layout.Entities = append(layout.Entities, snakes.Ladder{Bottom: j.from, Top: j.to})
		}
	}
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return nil, err
	}
	return inTime(s, func() (*snakes.Rules, error) { return snakes.NewRules(board, s.order.Variant) })
}

func (s *search) analyze(rules *snakes.Rules, meanOnly bool) (*analysis.Report, error) {
	options := analysis.Options{Players: s.order.Players, SecondsPerTurn: s.order.SecondsPerTurn, MeanOnly: meanOnly}
	return inTime(s, func() (*analysis.Report, error) { return analysis.Analyze(s.ctx, rules, options) })
}

// inTime keeps to the time-out on a board so large that one step of the search takes long.
func inTime[T any](s *search, step func() (T, error)) (T, error) {
	const quickSteps = 10_000 // cells times rolls
	rolls := 0
	for _, dice := range s.order.Variant.AllDice() {
		rolls += dice.Max() - dice.Min() + 1
	}
	if rolls <= quickSteps/s.order.Size {
		return step()
	}
	return abandon.OnCancel(s.ctx, step)
}

// try has the engine check a board, and the analysis measure it.
func (s *search) try(jumps []jump) trial {
	if !s.leavesRoom(jumps) {
		return trial{}
	}
	rules, err := s.rules(jumps)
	if err != nil || s.refusal != nil || !s.playsWell(rules, jumps) {
		return trial{}
	}
	t := trial{jumps: jumps, rules: rules, figure: math.NaN()}
	if err := s.measure(&t); err != nil || math.IsNaN(t.figure) {
		if errors.Is(err, snakes.ErrLimit) {
			s.refusal = err
		}
		return trial{}
	}
	return t
}

func (s *search) measure(t *trial) (err error) {
	byMinutes := s.order.Minutes > 0
	if byMinutes && s.order.tokensMeet() {
		return s.measureUnderCapture(t)
	}
	if t.report, err = s.analyze(t.rules, !byMinutes); err != nil {
		return err
	}
	if t.figure = t.report.Solo.MeanTurns; byMinutes {
		t.figure = t.report.Game.MeanMinutes
	}
	return nil
}

// playsWell reports whether every jump and question can be landed on, and nothing gets a token stuck.
func (s *search) playsWell(rules *snakes.Rules, jumps []jump) bool {
	table, board := markov.Unseal(rules.Table()), rules.Board()
	if slices.ContainsFunc(table.States, func(state markov.State) bool { return state.Stuck && !s.sticky[int(state.Cell)] }) {
		return false
	}
	landed := landings(table, s.order.Size)
	for _, cell := range s.landable {
		if _, asked := board.Question(cell); asked && !landed[cell] {
			return false
		}
	}
	return !slices.ContainsFunc(jumps, func(j jump) bool { return !landed[j.from] || s.sticky[j.to] })
}
