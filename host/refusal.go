package host

import "errors"

// ErrNotWanted is the reason for refusing input that its seat was not asked for.
var ErrNotWanted = errors.New("that is not wanted now, or not from that seat")

// A Refusal turns down what a player tried. The match is then unchanged.
type Refusal struct {
	Line   string // in whole sentences, in the match's language
	Reason error  // ErrNotWanted or one of the engine's, such as snakes.ErrRoll
	Index  int    // of the seat, face or placement to blame, among those that were given; otherwise 0
}

// Error returns Line.
func (r *Refusal) Error() string { return r.Line }

// Unwrap returns Reason.
func (r *Refusal) Unwrap() error { return r.Reason }

func (m *Match) refuse(reason error, key string, values ...any) *Refusal {
	return &Refusal{Line: m.language.Say(key, values...), Reason: reason}
}

func (r *Refusal) at(index int) *Refusal {
	r.Index = index
	return r
}
