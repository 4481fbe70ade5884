package snakes

// A rulebook knows how one token moves. Every method is a pure function. A game asks
// it once a turn; NewRules asks it about everything, for the table of moves.
type rulebook struct {
	board   *Board
	variant Variant
	dice    Dice // the variant's, with the zero value filled in
	six     int  // the highest roll
}

// A token is all that decides a player's next move.
type token struct {
	cell int
	run
}

// A run is a player's sixes in a row in this round. It is counted only under three_sixes.
type run struct {
	sixes int
	back  int // where a third six would send the token
}

// A move is what a roll does to a token.
type move struct {
	to       token
	movement Movement
	landed   int // 0 if the token did not land
	rounds   int // until the player's next turn: 0 for an extra turn, else 1 plus the turns to miss
}

// A picker chooses one of an entity's n effects.
type picker func(n int) int

// move plays one roll.
func (r *rulebook) move(t token, roll int, pick picker) move {
	v, six := &r.variant, roll == r.six

	// A third six takes the token back and passes the dice.
	if t.sixes == 2 && six {
		return move{to: token{cell: t.back}, movement: ThirdSix, rounds: 1}
	}

	// The token lands, if it may, and the entity there acts.
	var m move
	effect := Effect{To: t.cell}
	if m.movement, m.landed = r.land(t.cell, roll); m.landed != 0 {
		effect = r.act(m.landed, pick, nil)
	}
	m.to.cell = effect.To

	// The dice pass, unless an extra turn is earned. Turns to miss outweigh that.
	switch {
	case r.finished(m.to):
		m.rounds = 1
	case effect.Miss > 0:
		m.rounds = 1 + effect.Miss
	case v.ThreeSixes != ThreeSixesOff && six:
		m.to.run = run{t.sixes + 1, r.fallback(t)}
	case v.SixAgain && six, effect.ExtraTurn:
	default:
		m.rounds = 1
	}
	return m
}

func (r *rulebook) finished(t token) bool { return t.cell == r.board.layout.Size }

// fallback returns where a third six would send a token that has just rolled a six.
func (r *rulebook) fallback(t token) int {
	switch {
	case r.variant.ThreeSixes == ThreeSixesRestart:
		return r.variant.Start
	case t.sixes == 0:
		return t.cell
	}
	return t.back
}

// land returns the cell that a roll leads to, or 0 if the token stays (R5).
func (r *rulebook) land(from, roll int) (Movement, int) {
	v, last := &r.variant, r.board.layout.Size
	switch excess := from + roll - last; {
	case v.EnterOn != 0 && from == v.Start && roll != v.EnterOn:
		return Barred, 0
	case excess <= 0:
		return Moved, from + roll
	case v.Overshoot == OvershootBounce:
		return Bounced, max(last-excess, 1)
	case v.Overshoot == OvershootWin:
		return Moved, last
	}
	return Overshot, 0
}

// act lets the entity on a cell act (R6 to R8), and further ones under chain. It
// returns their sum, and tells each step to watch, if that is not nil.
func (r *rulebook) act(cell int, pick picker, watch func(Step)) (sum Effect) {
	sum.To = cell
	for entity := r.board.at(cell); entity != nil; entity = r.chained(entity) {
		effect := entity.OneOf[0]
		if len(entity.OneOf) > 1 {
			effect = entity.OneOf[pick(len(entity.OneOf))]
		}
		sum = Effect{effect.To, sum.ExtraTurn || effect.ExtraTurn, sum.Miss + effect.Miss}
		if watch != nil {
			watch(Step{entity.Name, entity.At, effect})
		}
	}
	return sum
}

// chained returns the entity that acts after this one, or nil. An entity that
// has several effects, or leaves the token where it is, is the last to act.
func (r *rulebook) chained(entity *Custom) *Custom {
	if !r.variant.Chain || len(entity.OneOf) > 1 || entity.OneOf[0].To == entity.At {
		return nil
	}
	return r.board.at(entity.OneOf[0].To)
}
