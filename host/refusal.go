package host

import (
	"errors"
	"fmt"
)

// ErrNotWanted is the reason for refusing input that its seat was not asked for.
var ErrNotWanted = errors.New("that is not wanted now, or not from that seat")

// A Refusal turns down what a player tried. The match is then unchanged.
type Refusal struct {
	Line   string // in whole sentences, for the players
	Reason error  // ErrNotWanted or one of the engine's, such as snakes.ErrRoll
	Index  int    // of the seat, face or placement to blame, among those that were given; otherwise 0
}

// Error returns Line.
func (r *Refusal) Error() string { return r.Line }

// Unwrap returns Reason.
func (r *Refusal) Unwrap() error { return r.Reason }

func refuse(reason error, sentence string, args ...any) *Refusal {
	return &Refusal{Line: fmt.Sprintf(sentence, args...), Reason: reason}
}

func (r *Refusal) at(index int) *Refusal {
	r.Index = index
	return r
}
