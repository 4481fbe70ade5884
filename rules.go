package snakes

import "github.com/snakes/snakes/internal/markov"

// Rules know how one token moves on one board. They never change, and any number
// of games can share them.
type Rules struct {
	*rulebook
	table    markov.Table // every move that a token can make, which tells who is stuck
	mayStick bool

	placed []int // further positions in the table, if a game has widened it
	listed int   // the work of that so far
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
	dice := variant.Dice.get()
	r := &Rules{rulebook: &rulebook{&own, variant, dice, own.Size(), variant.Dice.Max(), variant.ChanceOfRight()}}
	for _, step := range []func() error{r.checkChains, r.buildTable, r.checkFinish, r.checkDicePass} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Board returns the board.
func (r *Rules) Board() *Board {
	board := *orZero(r.book().board)
	return &board
}

// Variant returns the dice and house rules.
func (r *Rules) Variant() Variant { return r.book().variant }

// Table hands the table of moves to the other packages of this module. It is of
// no use outside them.
func (r *Rules) Table() markov.Sealed {
	if r.book().board == nil {
		return markov.Sealed{}
	}
	return markov.Seal(&r.table)
}

func (r *Rules) book() *rulebook { return orZero(orZero(r).rulebook) }

func (r *Rules) state(t token) int32 { return r.table.Find(t.cell, int(t.sixes), int(t.back)) }

func (r *Rules) stuck(t token) bool { return r.mayStick && r.table.States[r.state(t)].Stuck }
