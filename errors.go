package snakes

import (
	"errors"
	"fmt"
	"strings"

	"github.com/snakes/snakes/internal/refusal"
)

// Reasons why a setup is refused. Test for them with [errors.Is].
var (
	ErrLayout     = errors.New("bad size, columns, name, label or question")
	ErrEntity     = errors.New("bad entity")
	ErrOffBoard   = errors.New("cell off the board")
	ErrFirstCell  = errors.New("entity on the first cell")
	ErrLastCell   = errors.New("entity on the last cell")
	ErrSharedCell = errors.New("two entities on one cell")
	ErrDice       = refusal.ErrDice
	ErrVariant    = errors.New("bad house rule")
	ErrPlayers    = errors.New("bad players")
	ErrLimit      = refusal.ErrLimit
	ErrNotMade    = errors.New("a nil or zero Board, Rules or Game: make it with NewBoard, NewRules or NewGame")
)

// Reasons why a game refuses a call. The game is then unchanged.
var (
	ErrNotStarted = errors.New("the game has not started: call Start first")
	ErrStarted    = errors.New("the game has already started")
	ErrGameOver   = errors.New("the game is over: undo a turn or begin a new game")
	ErrRoll       = refusal.ErrRoll
	ErrOutOfRolls = errors.New("the scripted rolls have run out")
	ErrTurnLimit  = errors.New("the turn limit is reached")
	ErrUndo       = errors.New("not that many turns to undo")
	ErrNotIn      = errors.New("no such player is in the game")
	ErrPosition   = errors.New("a token cannot be put there")
	ErrChoice     = errors.New("that is not among the ways to choose")
	ErrNotAsked   = errors.New("that question is not the one being asked: play the turn again")
)

// A BoardError lists everything that is wrong with a [Layout].
type BoardError struct {
	Faults []Fault
}

// A Fault is one thing that is wrong with a [Layout].
type Fault struct {
	Cell   int   // the cell concerned, or 0 for the board as a whole
	Entity int   // the index in Layout.Entities, or -1
	Err    error // names the cause and the way out
}

// Error gives a line to each fault.
func (e *BoardError) Error() string {
	var lines []string
	for _, err := range e.Unwrap() {
		lines = append(lines, fmt.Sprint(err))
	}
	return strings.Join(lines, "\n")
}

// Unwrap returns the error of each fault.
func (e *BoardError) Unwrap() []error {
	var errs []error
	for _, fault := range orZero(e).Faults {
		errs = append(errs, fault.Err)
	}
	return errs
}

// An ActionError refuses a host's action. The game is then unchanged.
type ActionError struct {
	Kind ActionKind

	// Err matches ErrNotStarted, ErrGameOver, ErrPlayers, ErrNotIn, ErrPosition or
	// ErrLimit, or is an *EndlessError.
	Err error
}

// Error names the cause and the way out.
func (e *ActionError) Error() string { return fmt.Sprintf("cannot %s: %v", e.Kind, e.Err) }

// Unwrap returns Err.
func (e *ActionError) Unwrap() error { return e.Err }

// A RuleError refuses one setting of a [Variant]. It matches [ErrVariant].
type RuleError struct {
	Key string // as in a board file, such as "enter_on"

	message string
}

// Error names the value and the way out.
func (e *RuleError) Error() string { return e.Key + " " + e.message }

// Unwrap returns [ErrVariant].
func (e *RuleError) Unwrap() error { return ErrVariant }

func badRule(key, format string, args ...any) error {
	return &RuleError{Key: key, message: fmt.Sprintf(format, args...)}
}

// An EndlessError refuses a setup in which a game, or one round of it, cannot end.
type EndlessError struct {
	Cells []int // the cells to blame

	message string
}

// Error names the cells and the way out.
func (e *EndlessError) Error() string { return orZero(e).message }

// orZero lets an exported method treat a nil receiver like the zero value.
func orZero[T any](p *T) *T {
	if p == nil {
		return new(T)
	}
	return p
}
