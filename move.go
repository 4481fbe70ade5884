package snakes

// A rulebook knows how one token moves. Every method is a pure function. A game asks
// it once a turn; NewRules asks it about everything, for the table of moves.
type rulebook struct {
	board   *Board
	variant Variant
	dice    dice // the variant's, with the zero value filled in
	last    int  // cell
	six     int  // the highest roll

	rightAnswers float64 // the variant's, likewise
}

// A token is all that decides a player's next move.
type token struct {
	cell int
	run
}

// A run is a player's sixes in a row in this round. It is counted only under three_sixes.
type run struct {
	sixes int32
	back  int32 // where a third six would send the token
}

// A move is what a roll does to a token. Its small fields let it travel in registers.
type move struct {
	landing
	to     token
	rounds int // until the player's next turn: 0 for an extra turn, else 1 plus the turns to miss
}

// A landing is what comes of a roll before any entity acts.
type landing struct {
	movement Movement
	answer   Answer // to the question on the cell
	cell     int32  // where the roll led, or 0
}

// A picker chooses one of an entity's n effects.
type picker func(n int) int

// move plays one roll. It calls answer if there is a question, and pick if an entity has several effects.
func (r *rulebook) move(t token, roll int, answer func() Answer, pick picker) move {
	v, six := &r.variant, roll == r.six

	// A third six takes the token back and passes the dice.
	if t.sixes == 2 && six {
		return move{landing{movement: ThirdSix}, token{cell: int(t.back)}, 1}
	}

	// The token lands, if it may, and the entity there acts.
	m := move{landing: r.land(t.cell, roll)}
	if _, asked := r.board.Question(int(m.cell)); asked {
		m.landing = r.answered(m.landing, answer())
	}
	effect := Effect{To: t.cell}
	if cell := m.landed(); r.board.at(cell) != nil {
		effect = r.act(cell, m.answer, pick, nil)
	} else if cell != 0 {
		effect.To = cell
	}
	m.to.cell = effect.To

	// The dice pass, unless an extra turn is earned. Turns to miss outweigh that.
	switch {
	case r.finished(m.to):
		m.rounds = 1
	case effect.Miss > 0:
		m.rounds = 1 + effect.Miss
	case v.ThreeSixes != ThreeSixesOff && six:
		m.to.run = run{t.sixes + 1, int32(r.fallback(t))}
	case v.SixAgain && six, effect.ExtraTurn:
	default:
		m.rounds = 1
	}
	return m
}

func (r *rulebook) finished(t token) bool { return t.cell == r.last }

// fallback returns where a third six would send a token that has just rolled a six.
func (r *rulebook) fallback(t token) int {
	switch {
	case r.variant.ThreeSixes == ThreeSixesRestart:
		return r.variant.Start
	case t.sixes == 0:
		return t.cell
	}
	return int(t.back)
}

// land finds the cell that a roll leads to, unless the token stays (R5).
func (r *rulebook) land(from, roll int) landing {
	v, last := &r.variant, r.last
	switch excess := from + roll - last; {
	case v.EnterOn != 0 && from == v.Start && roll != v.EnterOn:
		return landing{movement: Barred}
	case excess <= 0:
		return landing{movement: Moved, cell: int32(from + roll)}
	case v.Overshoot == OvershootBounce:
		return landing{movement: Bounced, cell: int32(max(last-excess, 1))}
	case v.Overshoot == OvershootWin:
		return landing{movement: Moved, cell: int32(last)}
	}
	return landing{movement: Overshot}
}

// answered takes the answer to a cell's question. Where no snake or ladder is at stake,
// a wrong one keeps the token from landing.
func (r *rulebook) answered(l landing, answer Answer) landing {
	if l.answer = answer; answer == Wrong && r.board.at(int(l.cell)) == nil {
		l.movement = Mistaken
	}
	return l
}

// landed returns the cell on which the token landed, or 0.
func (l landing) landed() int {
	if l.movement == Mistaken {
		return 0
	}
	return int(l.cell)
}

// act lets the entity on a cell act (R6 to R8), and further ones under chain. It
// returns their sum, and tells each step to watch, if that is not nil.
func (r *rulebook) act(cell int, answer Answer, pick picker, watch func(Step)) (sum Effect) {
	sum.To = cell
	for entity := r.first(cell, answer); entity != nil; entity = r.chained(entity) {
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

// first returns the entity that acts on a token that lands, or nil. A right answer
// stops a snake, and a wrong one a ladder.
func (r *rulebook) first(cell int, answer Answer) *Custom {
	entity := r.board.at(cell)
	if entity != nil && answer != NoAnswer && (answer == Right) != (entity.OneOf[0].To > cell) {
		return nil
	}
	return entity
}

// chained returns the entity that acts after this one, or nil. An entity that
// has several effects, or leaves the token where it is, is the last to act.
func (r *rulebook) chained(entity *Custom) *Custom {
	if !r.variant.Chain || len(entity.OneOf) > 1 || entity.OneOf[0].To == entity.At {
		return nil
	}
	return r.board.at(entity.OneOf[0].To)
}
