package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

// Rules know how one token moves on one board. They never change, and any number
// of games can share them.
type Rules struct {
	board       *Board
	variant     Variant
	dice        Dice // the variant's, with the zero value filled in
	lowest, six int  // rolls
	table       markov.Table
	evenRow     int // the length of a state's row of moves if it has one move for every roll from lowest to six
}

// NewRules checks a variant against a board and lists every move that a token can
// make. It refuses a setup that cannot end with an [*EndlessError].
func NewRules(board *Board, variant Variant) (*Rules, error) {
	if board.Size() == 0 {
		return nil, ErrNotMade
	}
	if err := variant.check(board.Size()); err != nil {
		return nil, err
	}
	own := *board // so that assigning to *board later cannot change these rules
	dice := variant.Dice.orD6()
	r := &Rules{board: &own, variant: variant, dice: dice, lowest: dice.Min(), six: dice.Max()}
	if !slices.Contains(dice.chances, 0) {
		r.evenRow = len(dice.chances)
	}
	for _, step := range []func() error{r.checkChains, r.buildTable, r.checkFinish, r.checkDicePass} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Board returns the board.
func (r *Rules) Board() *Board {
	board := *orZero(orZero(r).board)
	return &board
}

// Variant returns the dice and house rules.
func (r *Rules) Variant() Variant { return orZero(r).variant }

// Table hands the table of moves to the other packages of this module. It is of
// no use outside them.
func (r *Rules) Table() markov.Sealed {
	if orZero(r).board == nil {
		return markov.Sealed{}
	}
	return markov.Seal(&r.table)
}
