package snakes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/snakes/snakes/internal/words"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
)

// stateIndex gives each token its number in the table. Only tokens inside a run
// of sixes need the map, which is slow and large.
type stateIndex struct {
	fresh []int32 // by cell
	inRun map[token]int32
}

// Until the states are numbered, the index holds these marks.
const (
	unseen int32 = iota
	reached
	supposed // not reached in play
)

func (x *stateIndex) of(t token) int32 {
	if t.sixes == 0 {
		return x.fresh[t.cell]
	}
	return x.inRun[t]
}

func (x *stateIndex) set(t token, number int32) {
	if t.sixes == 0 {
		x.fresh[t.cell] = number
	} else {
		x.inRun[t] = number
	}
}

// tableBuilder lists every move twice: once to find the states and count the
// moves, so that the table is sized once, and again to fill it in.
type tableBuilder struct {
	*Rules
	states        stateIndex
	tokens, moves int
}

func (r *Rules) buildTable() error {
	b := tableBuilder{Rules: r, states: stateIndex{make([]int32, r.board.Size()+1), map[token]int32{}}}
	start := token{cell: r.variant.Start}
	b.explore(start, reached)
	// A cell that only a six leads to still needs a state for a fresh turn there.
	for _, t := range slices.Collect(maps.Keys(b.states.inRun)) {
		b.explore(token{cell: t.cell}, supposed)
	}
	for _, cell := range r.placed {
		b.explore(token{cell: cell}, supposed)
	}
	if b.overBudget() {
		return refuse(ErrLimit, "%d cells with the dice %.40v and these rules are past the limit of "+words.Number(maxMoves)+" moves "+
			"or "+words.Number(maxStates)+" states: use fewer cells, dice with fewer totals, or fewer portals that lead anywhere", r.board.Size(), r.dice)
	}
	b.number()
	b.fill()
	r.table.Start, r.mayStick = b.states.of(start), r.table.MayStick()
	r.table.Chained = r.chainedCell
	r.table.Field = field.Rules{Start: int32(start.cell), Last: int32(r.board.Size()), Capture: r.variant.Capture, PlayOn: r.variant.PlayOn}
	return nil
}

// including returns rules whose table also has a fresh turn on each position. A table
// holds only what tokens can reach in play, so a host's action may need a wider one.
// That is the game's own, and the rules that it shares are unchanged.
func (r *Rules) including(positions ...int) (*Rules, error) {
	if !slices.ContainsFunc(positions, func(p int) bool { return r.table.Fresh[p] == markov.Missing }) {
		return r, nil
	}
	if r.listed > maxRelisted {
		return nil, refuse(ErrLimit, "on a board this large, tokens have been put on too many cells that no roll reaches: use other cells")
	}
	widen := func(placed []int) (*Rules, error) {
		wider := &Rules{rulebook: r.rulebook, placed: placed, listed: r.listed + len(r.table.Moves) + r.board.Size()}
		if err := wider.buildTable(); err != nil {
			return nil, err
		}
		return wider, wider.checkDicePass()
	}
	if r.placed == nil { // if the whole board will do, this is needed only once
		everywhere := make([]int, r.board.Size())
		for position := range everywhere {
			everywhere[position] = position
		}
		if whole, err := widen(everywhere); err == nil {
			return whole, nil
		}
	}
	return widen(slices.Concat(r.placed, positions))
}

func (r *rulebook) chainedCell(cell int) int {
	if next := r.chained(r.board.at(cell)); next != nil {
		return next.At
	}
	return markov.Missing
}

func (b *tableBuilder) overBudget() bool { return b.moves > maxMoves || b.tokens > maxStates }

// A chance is one way in which luck can fall on a turn.
type chance struct {
	roll, pick  int
	probability float64
}

// eachMove visits every roll, answer and pick that can follow a token.
func (r *rulebook) eachMove(t token, visit func(chance, move)) {
	if r.finished(t) {
		return
	}
	lowest := r.six + 1 - len(r.dice.chances)
	for i, rolled := range r.dice.chances {
		for answer, last := Right, Right; rolled > 0 && answer <= last; answer++ {
			for pick, picks := 0, 1; pick < picks; pick++ {
				m := r.move(t, lowest+i, func() Answer { last = Wrong; return answer }, func(n int) int { picks = n; return pick })
				answered := [...]float64{NoAnswer: 1, Right: r.rightAnswers, Wrong: 1 - r.rightAnswers}[m.answer]
				visit(chance{lowest + i, pick, float64(rolled*answered) / float64(picks)}, m)
			}
		}
	}
}

// explore marks every token not yet seen that can follow from one. It goes a turn at
// a time, which keeps its lists short and its reading local.
func (b *tableBuilder) explore(from token, mark int32) {
	var now, later []token
	see := func(t token) {
		b.states.set(t, mark)
		b.tokens++
		later = append(later, t)
	}
	if b.states.of(from) == unseen {
		see(from)
	}
	for len(later) > 0 {
		now, later = later, now[:0]
		for i := 0; i < len(now) && !b.overBudget(); i++ {
			b.eachMove(now[i], func(_ chance, m move) {
				if b.moves++; b.states.of(m.to) == unseen {
					see(m.to)
				}
			})
		}
	}
}

// number turns the marks into numbers, in order of cell.
func (b *tableBuilder) number() {
	inRun := slices.SortedFunc(maps.Keys(b.states.inRun), func(x, y token) int {
		return cmp.Or(x.cell-y.cell, int(x.sixes-y.sixes), int(x.back-y.back))
	})
	b.table.States = make([]markov.State, 0, b.tokens)
	add := func(t token) {
		if mark := b.states.of(t); mark != unseen {
			b.states.set(t, b.table.Len())
			b.table.States = append(b.table.States, markov.State{
				Cell: int32(t.cell), Sixes: uint8(t.sixes), Back: t.back, Finished: b.finished(t), Reached: mark == reached,
			})
		} else {
			b.states.set(t, markov.Missing)
		}
	}
	for cell := range b.states.fresh {
		add(token{cell: cell})
		for ; len(inRun) > 0 && inRun[0].cell == cell; inRun = inRun[1:] {
			add(inRun[0])
		}
	}
	b.table.Fresh = b.states.fresh
}

func (b *tableBuilder) fill() {
	table := &b.table
	table.Moves = make([]markov.Move, b.moves)
	filled := int32(0)
	table.First = make([]int32, 1, b.tokens+1)
	for _, state := range table.States {
		b.eachMove(token{int(state.Cell), run{int32(state.Sixes), state.Back}}, func(c chance, m move) {
			entry := &table.Moves[filled]
			entry.Chance, entry.Roll, entry.Next = c.probability, int32(c.roll), b.states.of(m.to)
			entry.Landed, entry.Rounds = int32(m.landed()), int16(m.rounds)
			entry.Acts = b.first(m.landed(), m.answer) != nil
			filled++
		})
		table.First = append(table.First, filled)
	}
	for state, canFinish := range table.LeadsTo(func(s int32) bool { return table.States[s].Finished }) {
		table.States[state].Stuck = !canFinish
	}
}
