package snakes

import "github.com/snakes/snakes/internal/markov"

// Rules know how one token moves on one board. They never change, and any number
// of games can share them.
type Rules struct {
	*rulebook
	table    markov.Table // every move that a token can make, which tells who is stuck
	widening widening
}

// NewRules checks a variant against a board and lists every move that a token can
// make. It refuses a setup that cannot end with an [*EndlessError].
func NewRules(board *Board, variant Variant) (*Rules, error) {
	if board.Size() == 0 {
		return nil, ErrNotMade
	}
	err := variant.check(board.Size())
	if err != nil {
		return nil, err
	}
	boardCopy := *board // so that assigning to *board later cannot change these rules
	book := &rulebook{board: &boardCopy, variant: variant, dice: variant.Dice.set(), last: board.Size()}
	err = book.checkChains()
	if err != nil {
		return nil, err
	}
	return book.withTable(widening{})
}

// Board returns the board.
func (r *Rules) Board() *Board {
	if orZero(r).rulebook == nil {
		return &Board{}
	}
	boardCopy := *r.board
	return &boardCopy
}

// Variant returns the dice and house rules.
func (r *Rules) Variant() Variant {
	if orZero(r).rulebook == nil {
		return Variant{}
	}
	return r.variant
}

// Table hands the table of moves to the other packages of this module. It is of
// no use outside them.
func (r *Rules) Table() markov.Sealed {
	if orZero(r).rulebook == nil {
		return markov.Sealed{}
	}
	return markov.Seal(&r.table)
}

func (r *Rules) stuck(t token) bool { return r.table.States[r.state(t)].Stuck }

func (r *Rules) state(t token) int32 { return r.table.Find(t.spot()) }
