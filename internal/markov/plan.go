package markov

import "slices"

// A Plan holds the way to take at every choice of a table. Ways count from 0: the dice as
// they are listed, and at a ladder Climb and Decline.
type Plan struct {
	all    *Table
	dice   []uint8 // by state
	ladder []uint8 // by move, for those that decline
}

// The ways at an optional ladder.
const (
	Climb = iota
	Decline
)

// A Decision is a choice in a turn from a state.
type Decision struct {
	State int32

	// At a ladder, what led there. Roll is 0 where the dice are still to be chosen.
	Dice         uint8
	Roll, Landed int32
}

func (m *Move) decision(from int32) Decision {
	return Decision{State: from, Dice: m.Dice, Roll: m.Roll, Landed: m.Landed}
}

func newPlan(all *Table) *Plan {
	return &Plan{all: all, dice: make([]uint8, all.Len()), ladder: make([]uint8, len(all.Moves))}
}

func (p *Plan) clone() *Plan {
	return &Plan{all: p.all, dice: slices.Clone(p.dice), ladder: slices.Clone(p.ladder)}
}

// Way returns the way that the plan takes.
func (p *Plan) Way(at Decision) int {
	if at.Roll == 0 {
		return int(p.dice[at.State])
	}
	isThere := func(move Move) bool { return move.Contact == Declined && move.Dice == at.Dice && move.Roll == at.Roll }
	move := int(p.all.First[at.State]) + slices.IndexFunc(p.all.From(at.State), isThere)
	return int(p.ladder[move])
}

// fold makes a table of the plan's moves, in the memory of an earlier one. It has every state, as a
// person may choose otherwise. A state is stuck there if the plan never finishes from it.
func (p *Plan) fold(folded *Table) {
	states := slices.Clone(p.all.States)
	moves := slices.Grow(folded.Moves[:0], len(p.all.Moves))
	first := append(slices.Grow(folded.First[:0], len(p.all.First)), 0)
	for state := range p.all.Len() {
		moves = p.appendMoves(moves, state)
		first = append(first, int32(len(moves)))
	}
	*folded = *p.all
	folded.Dice = 1
	folded.States = states
	folded.Moves = moves
	folded.First = first
	folded.markStuck()
}

func (p *Plan) appendMoves(moves []Move, state int32) []Move {
	climbs := 0 // the moves just added that climb the ladder in hand
	for i := p.all.First[state]; i < p.all.First[state+1]; i++ {
		move := &p.all.Moves[i]
		switch {
		case move.Dice != p.dice[state]:
		case move.Contact == Climbed:
			moves = append(moves, *move)
			climbs++
		case move.Contact != Declined:
			moves = append(moves, *move)
		case p.ladder[i] == Decline:
			moves = append(moves[:len(moves)-climbs], *move)
			climbs = 0
		default:
			climbs = 0
		}
	}
	return moves
}

// A chooser returns the way to take, given where each leads and the one that is planned.
type chooser func(at Decision, ways []Outlook, planned int) int

// A reviser puts each choice of a plan to a chooser.
type reviser struct {
	plan    *Plan
	figures figures
	choose  chooser
	changed bool

	byDice   []Outlook
	atLadder [2]Outlook
}

func (p *Plan) reviser(figures figures, choose chooser) *reviser {
	return &reviser{plan: p, figures: figures, choose: choose, byDice: make([]Outlook, p.all.Dice)}
}

// revise goes through every choice, and reports whether the plan has changed.
func (p *Plan) revise(figures figures, choose chooser) bool {
	r := p.reviser(figures, choose)
	for state := range p.all.FinishedState() {
		r.reviseTurn(state)
	}
	return r.changed
}

// reviseTurn settles the ladders first, as the worth of the dice depends on them.
func (r *reviser) reviseTurn(state int32) {
	all := r.plan.all
	clear(r.byDice)
	var climbing Outlook
	for i := all.First[state]; i < all.First[state+1]; i++ {
		move := &all.Moves[i]
		share := r.figures.share(move)
		switch move.Contact {
		case Climbed:
			climbing = climbing.plus(share)
			continue
		case Declined:
			r.atLadder = [2]Outlook{Climb: climbing, Decline: share}
			share = r.decide(move.decision(state), r.atLadder[:], &r.plan.ladder[i])
			climbing = Outlook{}
		case NoContact, Acted:
		}
		r.byDice[move.Dice] = r.byDice[move.Dice].plus(share)
	}
	if all.Dice > 1 {
		r.decide(Decision{State: state}, r.byDice, &r.plan.dice[state])
	}
}

func (r *reviser) decide(at Decision, ways []Outlook, planned *uint8) Outlook {
	way := r.choose(at, ways, int(*planned))
	if way != int(*planned) {
		*planned = uint8(way)
		r.changed = true
	}
	return ways[way]
}
