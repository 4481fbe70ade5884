package analysis

import (
	"math"
	"math/bits"
	"slices"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
)

// A joint chain has the moves of all tokens together, for games in which they meet. The
// engine's field makes every move, so no rule is written here.
//
// A state lists the tokens from the roller on, whichever seat that is, which divides
// their number by the players. Time goes in slots: a move's Rounds is 1 if the dice pass
// to the next seat, and 0 if they stay. The slot of a seat that misses its turn is a state
// of its own, with one move and no Roll.
type joint struct {
	markov.Table
	lone    *markov.Table
	players int
	waits   uint64 // how many different numbers of turns a token can have to miss

	numbers map[jointKey]int32
	keys    []jointKey
}

// A jointKey packs each token's state and its turns to miss, and the slots to go until the roller's.
type jointKey struct {
	tokens uint64
	idle   int32
}

// The first two states end the game.
const (
	jointWon = iota
	jointStalemate
)

const maxJointMoves = 12_000_000

// An entry is one token of a joint state.
type entry struct {
	state int32
	wait  int
}

// mostOwed returns the most turns that any of the tokens has to miss.
func mostOwed(tokens []entry) int {
	most := 0
	for _, token := range tokens {
		most = max(most, token.wait)
	}
	return most
}

// newJoint lists all that can follow from some moments, which have the same number of tokens.
func newJoint(lone *markov.Table, meter *markov.Meter, moments ...[]entry) (*joint, error) {
	waits := max(longestWait(lone), 1+mostOwed(slices.Concat(moments...))) // a ruling can cost more turns than any move
	j := &joint{lone: lone, players: len(moments[0]), waits: uint64(waits), numbers: map[jointKey]int32{}, keys: make([]jointKey, 2)}
	expected := j.expectedMoves()
	if bits.Len64(j.waits*uint64(lone.Len()))*j.players > 64 || expected > maxJointMoves {
		return nil, markov.ErrBudget
	}
	j.Moves, j.First = make([]markov.Move, 0, int(1.2*expected)), make([]int32, 3)
	for _, tokens := range moments {
		j.number(jointKey{tokens: j.pack(tokens)})
	}
	f, tokens := field.Field{Rules: lone.Field}, make([]entry, j.players)
	for state := 2; state < len(j.keys); state++ {
		before := len(j.Moves)
		if key := j.keys[state]; key.idle > 0 {
			j.Moves = append(j.Moves, markov.Move{Chance: 1, Rounds: 1, Next: j.number(jointKey{key.tokens, key.idle - 1})})
		} else {
			j.addMoves(&f, key.tokens, tokens)
		}
		if j.First = append(j.First, int32(len(j.Moves))); len(j.Moves) > maxJointMoves {
			return nil, markov.ErrBudget
		}
		const stepsToListAMove = 100
		if err := meter.Spend(stepsToListAMove*(len(j.Moves)-before), float64(len(j.Moves))/expected); err != nil {
			return nil, err
		}
	}
	j.States, j.keys = make([]markov.State, len(j.keys)), nil
	for state, canWin := range j.LeadsTo(func(state int32) bool { return state == jointWon }) {
		j.States[state] = markov.State{Finished: state == jointWon, Stuck: !canWin} // tokens may also capture each other for ever
	}
	return j, nil
}

// expectedMoves counts as if the others could stand on any different cells.
func (j *joint) expectedMoves() float64 {
	cells := 0.0
	for _, state := range j.lone.States {
		if state.Reached && state.Sixes == 0 && !state.Finished {
			cells++
		}
	}
	moves := float64(len(j.lone.Moves))
	for others := range j.players - 1 {
		moves *= math.Max(cells-1-float64(others), 1)
	}
	return moves
}

func (j *joint) addMoves(f *field.Field, packed uint64, tokens []entry) {
	roller := j.unpack(packed, tokens)[0].state
	for _, move := range j.lone.From(roller) {
		f.Reset(0)
		for _, t := range j.unpack(packed, tokens) {
			f.Tokens = append(f.Tokens, j.lone.OnField(t.state, f.Round+t.wait))
		}
		f.Apply(j.lone.FieldMove(move))
		next := markov.Move{Chance: move.Chance, Roll: move.Roll, Rounds: 1, Next: jointWon}
		if f.End == field.Stalemate {
			next.Next = jointStalemate
		} else if len(f.Ranking) == 0 {
			slots := (f.Round-1)*j.players + f.Seat
			for i := range tokens {
				seat := (f.Seat + i) % j.players
				tokens[i] = entry{j.lone.Fresh[f.Tokens[seat].Cell], f.ToMiss(seat)}
			}
			if slots == 0 {
				tokens[0].state, next.Rounds = move.Next, 0 // a run of sixes goes on
			}
			next.Next = j.number(jointKey{j.pack(tokens), int32(max(slots-1, 0))})
		}
		j.Moves = append(j.Moves, next)
	}
}

func (j *joint) number(key jointKey) int32 {
	number, seen := j.numbers[key]
	if !seen {
		number = int32(len(j.keys))
		j.numbers[key], j.keys = number, append(j.keys, key)
	}
	return number
}

func (j *joint) width() int { return bits.Len64(j.waits * uint64(j.lone.Len())) }

func (j *joint) pack(tokens []entry) (packed uint64) {
	for i, t := range tokens {
		packed |= (uint64(t.wait)*uint64(j.lone.Len()) + uint64(t.state)) << (i * j.width())
	}
	return packed
}

func (j *joint) unpack(packed uint64, into []entry) []entry {
	for i := range into {
		digit := uint32(packed >> (i * j.width()) & (1<<j.width() - 1))
		into[i] = entry{int32(digit % uint32(j.lone.Len())), int(digit / uint32(j.lone.Len()))}
	}
	return into
}

// find returns the state of a moment, if the chain has it.
func (j *joint) find(tokens []entry) (state int32, found bool) {
	fitsInKey := len(tokens) == j.players && uint64(mostOwed(tokens)) < j.waits
	if !fitsInKey {
		return 0, false
	}
	state, found = j.numbers[jointKey{tokens: j.pack(tokens)}]
	return state, found
}
