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
	jointFirstOpen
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
	const keyBits = 64
	const roomToSpare = 1.2
	waits := max(longestWait(lone), 1+mostOwed(slices.Concat(moments...))) // a ruling can cost more turns than any move
	j := &joint{
		lone:    lone,
		players: len(moments[0]),
		waits:   uint64(waits),
		numbers: map[jointKey]int32{},
		keys:    make([]jointKey, jointFirstOpen),
	}
	expected := j.expectedMoves()
	if j.bitsOfToken()*j.players > keyBits || expected > maxJointMoves {
		return nil, markov.ErrBudget
	}
	j.Moves = make([]markov.Move, 0, int(roomToSpare*expected))
	j.First = make([]int32, jointFirstOpen+1)
	for _, tokens := range moments {
		j.number(jointKey{tokens: j.pack(tokens)})
	}
	if err := j.listMoves(meter, expected); err != nil {
		return nil, err
	}
	j.States = make([]markov.State, len(j.keys))
	j.keys = nil
	isWon := func(state int32) bool { return state == jointWon }
	for state, canWin := range j.LeadsTo(isWon) {
		j.States[state] = markov.State{Finished: state == jointWon, Stuck: !canWin} // tokens may also capture each other for ever
	}
	return j, nil
}

// listMoves goes through the states, to which each move may add one.
func (j *joint) listMoves(meter *markov.Meter, expected float64) error {
	const stepsToListAMove = 100
	f := field.Field{Rules: j.lone.Field}
	tokens := make([]entry, j.players)
	for state := jointFirstOpen; state < len(j.keys); state++ {
		before := len(j.Moves)
		key := j.keys[state]
		if key.idle > 0 {
			next := j.number(jointKey{tokens: key.tokens, idle: key.idle - 1})
			j.Moves = append(j.Moves, markov.Move{Chance: 1, Rounds: 1, Next: next})
		} else {
			j.addMoves(&f, key.tokens, tokens)
		}
		j.First = append(j.First, int32(len(j.Moves)))
		if len(j.Moves) > maxJointMoves {
			return markov.ErrBudget
		}
		done := float64(len(j.Moves)) / expected
		if err := meter.Spend(stepsToListAMove*(len(j.Moves)-before), done); err != nil {
			return err
		}
	}
	return nil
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

// addMoves lists the roller's moves. The field and the tokens are only space to work in.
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
				tokens[i] = entry{state: j.lone.Fresh[f.Tokens[seat].Cell], wait: f.ToMiss(seat)}
			}
			if slots == 0 {
				tokens[0].state = move.Next // a run of sixes goes on
				next.Rounds = 0
			}
			next.Next = j.number(jointKey{tokens: j.pack(tokens), idle: int32(max(slots-1, 0))})
		}
		j.Moves = append(j.Moves, next)
	}
}

func (j *joint) number(key jointKey) int32 {
	number, seen := j.numbers[key]
	if !seen {
		number = int32(len(j.keys))
		j.numbers[key] = number
		j.keys = append(j.keys, key)
	}
	return number
}

func (j *joint) bitsOfToken() int { return bits.Len64(j.waits * uint64(j.lone.Len())) }

func (j *joint) pack(tokens []entry) (packed uint64) {
	width := j.bitsOfToken()
	states := uint64(j.lone.Len())
	for i, token := range tokens {
		digit := uint64(token.wait)*states + uint64(token.state)
		packed |= digit << (i * width)
	}
	return packed
}

func (j *joint) unpack(packed uint64, into []entry) []entry {
	width := j.bitsOfToken()
	mask := uint64(1)<<width - 1
	states := uint32(j.lone.Len())
	for i := range into {
		digit := uint32((packed >> (i * width)) & mask)
		into[i] = entry{state: int32(digit % states), wait: int(digit / states)}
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
