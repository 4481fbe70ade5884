package snakes

import "github.com/snakes/snakes/internal/markov"

// Rules know how one token moves on one board. They never change, and any number
// of games can share them.
type Rules struct {
	*rulebook
	allMoves *markov.Table // that a token can make, which tell who is stuck
	plan     *markov.Plan  // the strategy's way at each choice; nil if there are none
	table    *markov.Table // the moves that are left once it has chosen
	widening widening
}

// NewRules checks a variant against a board and lists every move that a token can
// make. It refuses a setup that cannot end with an [*EndlessError]. Where there are
// choices it works out best play, or refuses with [ErrLimit] past the budget for that.
func NewRules(board *Board, variant Variant) (*Rules, error) {
	if board.Size() == 0 {
		return nil, ErrNotMade
	}
	err := variant.check(board.Size())
	if err != nil {
		return nil, err
	}
	book := newRulebook(*board, variant.clone()) // copies, which the caller cannot change later
	err = book.checkChains()
	if err != nil {
		return nil, err
	}
	return book.withTable(widening{})
}

func newRulebook(board Board, variant Variant) *rulebook {
	book := &rulebook{board: &board, variant: variant, last: board.Size()}
	for _, dice := range variant.AllDice() {
		book.dice = append(book.dice, dice.set())
	}
	for _, dice := range variant.ChooseDice {
		book.diceWays = append(book.diceWays, Way(dice.String()))
	}
	return book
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
	return r.variant.clone()
}

// Table hands the table of moves to the other packages of this module. It is of
// no use outside them.
func (r *Rules) Table() markov.Sealed {
	if orZero(r).rulebook == nil {
		return markov.Sealed{}
	}
	return markov.Seal(r.table)
}

func (r *Rules) stuck(t token) bool { return r.allMoves.States[r.state(t)].Stuck }

func (r *Rules) state(t token) int32 { return r.allMoves.Find(t.spot()) }
