// Package lesson turns a teacher's questions into a board for each table of a class, of
// the length asked for, with answer sheets and pieces to cut out. docs/lessons.md shows the way.
package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
)

// The limits of a lesson.
const (
	MaxQuestions = 60
	MaxLetters   = 200 // in a question, or in an answer
	MaxTables    = 30
)

const (
	tolerance = 0.5              // minutes
	patience  = 15 * time.Second // for the first board
	hopeless  = 0.4              // if the likeliest plans miss by this share, so will the rest
)

// An Order says what lesson to make. Only Questions must be given.
type Order struct {
	Questions []snakes.Question
	Title     string
	Variant   snakes.Variant

	Players        int     // at each table; 4 if left out
	Tables         int     // 1 if left out
	Minutes        float64 // the mean length of a game, with wrong answers counted; 15 if left out
	SecondsPerTurn float64 // 20 if left out

	// Seed decides the boards, on every platform. Another release may give others.
	Seed uint64
}

// A Lesson has a different board for each table, within half a minute of the order.
type Lesson struct {
	Order  Order            // with its defaults filled in
	Boards []*design.Result // by table
}

// Errors of this package.
var (
	ErrOrder = errors.New("bad order")
	ErrTime  = errors.New("the time cannot be met")
)

// Make chooses the size and the jumps, and puts every question once on each board.
func Make(ctx context.Context, order Order) (*Lesson, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	if err := order.fillAndCheck(); err != nil {
		return nil, err
	}
	plans, err := plansFor(ctx, order)
	if err != nil {
		return nil, err
	}
	l, random, nearest := &Lesson{Order: order}, rand.New(rand.NewPCG(order.Seed, 0x1e550)), math.Inf(1)
	begun := time.Now()
	for _, plan := range plans {
		// A plan that has served one table is worth a few more tries.
		for tries := 1; tries > 0 && len(l.Boards) < order.Tables; tries-- {
			plan.Seed = random.Uint64()
			result, err := design.Board(ctx, plan)
			if unmet, ok := errors.AsType[*design.UnmetError](err); ok {
				if math.Abs(unmet.Nearest-order.Minutes) < math.Abs(nearest-order.Minutes) {
					nearest = unmet.Nearest
				}
			} else if err != nil {
				return nil, err
			} else if l.add(result) {
				tries = 4
			}
		}
		if farOff := !math.IsInf(nearest, 0) && math.Abs(nearest/order.Minutes-1) > hopeless; l.Boards == nil && (farOff || time.Since(begun) > patience) {
			break
		}
	}
	if len(l.Boards) < order.Tables {
		return nil, l.unmet(nearest)
	}
	return l, l.name()
}

func (o *Order) fillAndCheck() error {
	o.Players, o.Tables, o.Minutes, o.SecondsPerTurn = cmp.Or(o.Players, 4), cmp.Or(o.Tables, 1), cmp.Or(o.Minutes, 15), cmp.Or(o.SecondsPerTurn, 20)
	if len(o.Questions) > MaxQuestions {
		return fmt.Errorf("%w: %s are past the limit of %d that a board holds; split them into several lessons", ErrOrder, words.Count(len(o.Questions), "question"), MaxQuestions)
	}
	for _, option := range []struct {
		name         string
		value, limit float64
	}{
		{"questions", float64(len(o.Questions)), MaxQuestions}, {"players", float64(o.Players), picture.MaxCounters},
		{"tables", float64(o.Tables), MaxTables}, {"minutes", o.Minutes, 600}, {"seconds a turn", o.SecondsPerTurn, 600},
	} {
		if option.value <= 0 || option.value > option.limit || math.IsNaN(option.value) {
			return fmt.Errorf("%w: %v %s; use more than 0, up to the limit of %v", ErrOrder, option.value, option.name, option.limit)
		}
	}
	for i, question := range o.Questions {
		err := check(question)
		if err != nil {
			return fmt.Errorf("%w: question %d %w", ErrOrder, i+1, err)
		}
	}
	_, err := snakes.NewBoard(snakes.Layout{Name: o.Title})
	return err
}

// add reports whether a board is a new one.
func (l *Lesson) add(result *design.Result) bool {
	if slices.ContainsFunc(l.Boards, func(other *design.Result) bool {
		return reflect.DeepEqual(other.Rules.Board().Layout(), result.Rules.Board().Layout())
	}) {
		return false
	}
	l.Boards = append(l.Boards, result)
	return true
}

// name tells the tables apart, so that each finds its answer sheet.
func (l *Lesson) name() error {
	for i, table := range l.Boards {
		layout := table.Rules.Board().Layout()
		if layout.Name = l.Order.Title; len(l.Boards) > 1 {
			layout.Name = fmt.Sprintf("%s (%d)", cmp.Or(layout.Name, "Snakes and Ladders"), i+1)
		}
		board, err := snakes.NewBoard(layout)
		if err != nil {
			return err
		}
		if table.Rules, err = snakes.NewRules(board, l.Order.Variant); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lesson) unmet(nearest float64) error {
	o := l.Order
	what := fmt.Sprintf("%v minutes for %s and %s, at %v seconds a turn", o.Minutes, words.Count(o.Players, "player"), words.Count(len(o.Questions), "question"), o.SecondsPerTurn)
	switch {
	case len(l.Boards) > 0:
		return fmt.Errorf("%w: only %s found for %s; ask for fewer tables, or another time", ErrTime, words.Count(len(l.Boards), "different board"), what)
	case math.IsInf(nearest, 0):
		return fmt.Errorf("%w: no board was found for %s; use fewer questions, or simpler dice and rules", ErrTime, what)
	case nearest > o.Minutes:
		return fmt.Errorf("%w: %s; the shortest game found takes %.1f. Ask for %.0f minutes or more, or use fewer questions, players or seconds", ErrTime, what, nearest, math.Ceil(nearest+tolerance))
	}
	return fmt.Errorf("%w: %s; the longest game found takes %.1f. Ask for %.0f minutes or fewer, or use more players or seconds", ErrTime, what, nearest, math.Floor(0.9*nearest))
}

// Draw returns the lesson's pages as [picture.ClassSet] does: one PDF, or else a file for each.
func (l *Lesson) Draw(ctx context.Context, options picture.Options) ([][]byte, error) {
	if l == nil {
		return nil, snakes.ErrNotMade
	}
	var tables []*snakes.Rules
	for _, table := range l.Boards {
		tables = append(tables, table.Rules)
	}
	return picture.ClassSet(ctx, tables, l.Order.Players, options)
}
