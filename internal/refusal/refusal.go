// Package refusal makes the engine's errors, which match a reason but say more.
package refusal

import (
	"errors"
	"fmt"
)

// The reasons that the dice give. The engine exports them under the same names.
var (
	ErrDice  = errors.New("bad dice")
	ErrRoll  = errors.New("a roll that the dice cannot show")
	ErrLimit = errors.New("past a limit")
)

// New returns an error that has the message alone, and matches the reason.
func New(reason error, format string, args ...any) error {
	return &refusal{reason: reason, message: fmt.Sprintf(format, args...)}
}

type refusal struct {
	reason  error
	message string
}

func (r *refusal) Error() string { return r.message }
func (r *refusal) Unwrap() error { return r.reason }
