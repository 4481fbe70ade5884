package simulation

import (
	"math/bits"

	"github.com/snakes/snakes/internal/field"
)

// A lineup is the positions of all of a game's tokens in one word, in the order in which they will
// roll, from the lowest bits up. So one subtraction compares them all with a cell.
type lineup uint64

// A packing says how a lineup's bits are shared out. Each place has those of a position, and a spare one above.
type packing struct {
	players int
	width   int    // of a place
	lowest  lineup // all bits of the first place
	ones    lineup // the lowest bit of each place but the last
	spares  lineup // the spare bit of each of those
}

const (
	bitsInLineup = 64
	shiftMask    = bitsInLineup - 1 // spares the compiler a test for shifts that are too long
)

// newPacking reports false if the tokens do not fit into a word.
func newPacking(players, lastCell int) (_ packing, fits bool) {
	width := bits.Len(uint(lastCell)) + 1
	if players*width > bitsInLineup {
		return packing{}, false
	}
	p := packing{players: players, width: width, lowest: 1<<width - 1}
	for place := range players - 1 {
		p.ones |= p.at(place, 1)
	}
	p.spares = p.ones << (width - 1)
	return p, true
}

// at returns a position in one place of a lineup.
func (p *packing) at(place, position int) lineup {
	return lineup(position) << (place * p.width & shiftMask)
}

func (p *packing) position(l lineup, place int) int {
	return int(l >> (place * p.width & shiftMask) & p.lowest)
}

// first returns the position of the player to roll.
func (p *packing) first(l lineup) uint64 { return uint64(l & p.lowest) }

func (p *packing) allOn(position int) lineup {
	return lineup(position)*p.ones | p.at(p.players-1, position)
}

// lineUp takes a field that is in step.
func (p *packing) lineUp(f *field.Field) (l lineup) {
	for seat, token := range f.Tokens {
		_, place := waitOf(f, seat)
		l |= p.at(place, token.Cell)
	}
	return l
}

// A quietMove takes the first token to a cell, and to the end of the lineup.
type quietMove struct {
	meets   lineup // that cell, in the place of each other token
	sends   lineup // what changes the position of one who is met there, by an exclusive or
	arrives lineup // that cell, in the last place
}

// newQuietMove takes the cell that the first token moves to, and where one who is met there ends up.
func (p *packing) newQuietMove(to, metEndsUp int) quietMove {
	return quietMove{meets: lineup(to) * p.ones, sends: lineup(to ^ metEndsUp), arrives: p.at(p.players-1, to)}
}

// after plays a move with no branch, as the processor could not foresee a meeting.
func (p *packing) after(before lineup, move *quietMove) lineup {
	others := before >> (p.width & shiftMask)
	differences := others ^ move.meets
	unborrowed := (p.spares - differences) & p.spares // any difference borrows its place's spare bit
	met := unborrowed >> ((p.width - 1) & shiftMask)  // 1 in the place of each token on that cell
	return others ^ met*move.sends | move.arrives
}
