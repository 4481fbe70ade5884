package analysis

import (
	"math"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

// A flow moves the chances of a joint chain on, a slot at a time.
type flow struct {
	*joint
	extraTurns *markov.Solver // nil if there are none

	// The moves that pass the dice, packed small: the time goes in reading them.
	first   []int32
	passes  []pass
	chances []float64
	rolls   []float64 // by state: 1, or 0 for the slot of a missed turn
}

type pass struct {
	next   int32
	chance int32 // its place among the flow's chances
}

func newFlow(j *joint, meter *markov.Meter) (_ *flow, err error) {
	f := &flow{
		joint:  j,
		first:  make([]int32, 1, j.Len()+1),
		passes: make([]pass, 0, len(j.Moves)),
		rolls:  make([]float64, j.Len()),
	}
	placeOfChance := map[float64]int32{}
	for state := range j.Len() {
		for _, move := range j.From(state) {
			if move.Roll != 0 {
				f.rolls[state] = 1
			}
			if move.Rounds == 0 {
				continue
			}
			chance, seen := placeOfChance[move.Chance]
			if !seen {
				chance = int32(len(f.chances))
				placeOfChance[move.Chance] = chance
				f.chances = append(f.chances, move.Chance)
			}
			if j.States[move.Next].Stuck {
				move.Next = jointStalemate
			}
			f.passes = append(f.passes, pass{next: move.Next, chance: chance})
		}
		f.first = append(f.first, int32(len(f.passes)))
	}
	if len(f.passes) < len(j.Moves) {
		f.extraTurns, err = markov.NewRoundSolver(&j.Table, meter)
	}
	return f, err
}

// takeTurns turns the chance to begin a slot in each state into the mean turns from there.
func (f *flow) takeTurns(amounts []float64) {
	if f.extraTurns != nil {
		f.extraTurns.Visits(amounts)
	}
}

// passDice moves all of from into to, and returns the turns taken.
func (f *flow) passDice(from, to []float64) (turns float64) {
	const tiny = 1e-60 // less cannot change a digit, and would slow the processor when it underflows
	chances := f.chances
	for state := jointFirstOpen; state < len(from); state++ {
		amount := from[state]
		from[state] = 0
		if amount < tiny {
			continue
		}
		turns += float64(amount * f.rolls[state])
		for _, p := range f.passes[f.first[state]:f.first[state+1]] {
			to[p.next] += float64(amount * chances[p.chance])
		}
	}
	return turns
}

// cost returns the steps of one slot.
func (f *flow) cost() int {
	steps := len(f.passes) + len(f.States)
	if f.extraTurns != nil {
		steps += f.extraTurns.Cost()
	}
	return steps
}

// A crowd is how the games that are still going lie over the states of a flow.
type crowd struct {
	flow   *flow
	chance []float64
	spare  []float64 // all 0 between slots

	// Where every game is won, so is every turn's, and this is nil. Otherwise the turns so far flow along with the chances.
	turns []float64
}

func (f *flow) crowdOn(state int32) *crowd {
	c := &crowd{flow: f, chance: make([]float64, f.Len()), spare: make([]float64, f.Len())}
	c.chance[state] = 1
	mayStick := slices.ContainsFunc(f.passes, func(p pass) bool { return p.next == jointStalemate })
	if mayStick {
		c.turns = make([]float64, f.Len())
	}
	return c
}

// playSlot takes out the games that end in it. The turns are those that it adds to the games that are won.
func (c *crowd) playSlot() (won, stalemate, turns float64) {
	c.flow.takeTurns(c.chance)
	if c.turns == nil {
		turns = c.flow.passDice(c.chance, c.spare)
	} else {
		turns = c.moveTurns()
		c.flow.passDice(c.chance, c.spare)
	}
	c.chance, c.spare = c.spare, c.chance
	won, stalemate = takeEnded(c.chance)
	return won, stalemate, turns
}

// moveTurns returns all the turns of the games that are won in this slot.
func (c *crowd) moveTurns() float64 {
	for state, visits := range c.chance {
		c.turns[state] += float64(visits * c.flow.rolls[state])
	}
	c.flow.takeTurns(c.turns)
	c.flow.passDice(c.turns, c.spare)
	c.turns, c.spare = c.spare, c.turns
	won, _ := takeEnded(c.turns)
	return won
}

// takeEnded empties the states that end the game.
func takeEnded(amounts []float64) (won, stalemate float64) {
	won = amounts[jointWon]
	stalemate = amounts[jointStalemate]
	clear(amounts[:jointFirstOpen])
	return won, stalemate
}

// follow plays a game out from a state, whose roller has the given seat.
func (j *joint) follow(from int32, seat int, meter *markov.Meter) (raceResult, error) {
	result := newRaceResult(j.players)
	if j.States[from].Stuck {
		result.stalemate = 1
		return result, nil
	}
	f, err := newFlow(j, meter)
	if err != nil {
		return result, err
	}
	games := f.crowdOn(from)
	wonSoFar := 0.0
	stillGoing := 1.0
	for round := 1; stillGoing > negligible*wonSoFar; round++ {
		wonInRound := 0.0
		for ; seat < j.players; seat++ {
			won, stalemate, turns := games.playSlot()
			wonInRound += won
			result.bySeat[seat] += won
			result.stalemate += stalemate
			result.turns += turns
		}
		seat = 0
		result.addRound(wonInRound)
		wonSoFar += wonInRound
		stillGoing = Distribution(games.chance).Total()

		done := math.Log(stillGoing) / math.Log(negligible)
		if err := meter.Spend(f.cost()*j.players, done); err != nil {
			return result, err
		}
		if round > maxRounds {
			return result, markov.ErrBudget
		}
	}
	return result, nil
}
