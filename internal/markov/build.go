package markov

import (
	"maps"
	"slices"

	"github.com/snakes/snakes/internal/field"
)

// The budgets of a table, which keep it within seconds and a gigabyte.
const (
	MaxMoves  = 15_000_000
	MaxStates = 2_500_000

	MaxMovesWithChoices = 10_000_000 // as those of best play are then held too
)

// A Branch is a [Move] that leads to a spot.
type Branch struct {
	To                   Spot
	Chance               float64
	Roll, Landed, Rounds int
	Dice                 uint8
	Contact              Contact
}

// A Source is what a table is built from: the engine's rules.
type Source struct {
	Field    field.Rules
	Chained  func(cell int) int
	Dice     int
	MaxMoves int

	// List yields every way in which a turn from a spot can go.
	List func(from Spot, yield func(Branch) bool)
}

// Build lists every move that can follow from the start, or from a fresh turn on one of
// the further positions. It reports false if they pass a budget.
//
// It lists them twice: once to find the states and count the moves, so that the table is
// sized once, and again to fill it in.
func Build(source Source, further []int) (Table, bool) {
	b := builder{
		source:  source,
		numbers: numbers{fresh: make([]int32, source.Field.Last+1), inRun: map[Spot]int32{}},
	}
	start := Spot{Cell: source.Field.Start}
	b.explore(start, reached)
	// A cell that only a six leads to still needs a state for a fresh turn there.
	for _, spot := range slices.Collect(maps.Keys(b.numbers.inRun)) {
		b.explore(Spot{Cell: spot.Cell}, supposed)
	}
	for _, position := range further {
		b.explore(Spot{Cell: position}, supposed)
	}
	if b.overBudget() {
		return Table{}, false
	}

	table := Table{Field: source.Field, Chained: source.Chained, Dice: source.Dice, Fresh: b.numbers.fresh}
	table.States = b.numberStates()
	table.Start = b.numbers.of(start)
	table.Moves, table.First = b.listMoves(table.States)
	table.markStuck()
	return table, true
}

type builder struct {
	source        Source
	numbers       numbers
	states, moves int // found so far
}

// numbers gives each spot its state's number. Only spots inside a run of sixes need
// the map, which is slow and large.
type numbers struct {
	fresh []int32 // by cell
	inRun map[Spot]int32
}

// Until the states are numbered, each spot has one of these marks.
const (
	unseen int32 = iota
	reached
	supposed // not reached in play
)

func (n *numbers) of(spot Spot) int32 {
	if spot.Sixes == 0 {
		return n.fresh[spot.Cell]
	}
	return n.inRun[spot]
}

func (n *numbers) set(spot Spot, number int32) {
	if spot.Sixes == 0 {
		n.fresh[spot.Cell] = number
	} else {
		n.inRun[spot] = number
	}
}

func (b *builder) overBudget() bool { return b.moves > b.source.MaxMoves || b.states > MaxStates }

// explore marks every unseen spot that can follow from one. It goes a turn at a time,
// which keeps its lists short and its reading local.
func (b *builder) explore(from Spot, mark int32) {
	if b.numbers.of(from) != unseen {
		return
	}
	var thisTurn, nextTurn []Spot
	find := func(spot Spot) {
		b.numbers.set(spot, mark)
		b.states++
		nextTurn = append(nextTurn, spot)
	}
	follow := func(branch Branch) bool {
		b.moves++
		if b.numbers.of(branch.To) == unseen {
			find(branch.To)
		}
		return !b.overBudget()
	}
	find(from)
	for len(nextTurn) > 0 && !b.overBudget() {
		thisTurn, nextTurn = nextTurn, thisTurn[:0]
		for _, spot := range thisTurn {
			b.source.List(spot, follow)
		}
	}
}

// numberStates turns the marks into numbers, in order of cell.
func (b *builder) numberStates() []State {
	states := make([]State, 0, b.states)
	number := func(spot Spot) {
		mark := b.numbers.of(spot)
		if mark == unseen {
			b.numbers.set(spot, Missing)
			return
		}
		b.numbers.set(spot, int32(len(states)))
		states = append(states, State{
			Cell:     int32(spot.Cell),
			Sixes:    uint8(spot.Sixes),
			Back:     int32(spot.Back),
			Finished: spot.Cell == b.source.Field.Last,
			Reached:  mark == reached,
		})
	}
	inRun := slices.SortedFunc(maps.Keys(b.numbers.inRun), Spot.compare)
	for cell := range b.numbers.fresh {
		number(Spot{Cell: cell})
		for len(inRun) > 0 && inRun[0].Cell == cell {
			number(inRun[0])
			inRun = inRun[1:]
		}
	}
	return states
}

// listMoves returns the table's Moves and First.
func (b *builder) listMoves(states []State) (moves []Move, first []int32) {
	moves = make([]Move, b.moves)
	first = make([]int32, 1, len(states)+1)
	var filled int32
	keep := func(branch Branch) bool {
		move := &moves[filled]
		move.Chance = branch.Chance
		move.Next = b.numbers.of(branch.To)
		move.Roll = int32(branch.Roll)
		move.Landed = int32(branch.Landed)
		move.Rounds = int16(branch.Rounds)
		move.Dice = branch.Dice
		move.Contact = branch.Contact
		filled++
		return true
	}
	for _, state := range states {
		b.source.List(state.Spot(), keep)
		first = append(first, filled)
	}
	return moves, first
}
