package markov

// A Solver answers "what adds up along the way?" and "how often is each state
// visited?" for a token that moves until it leaves a set of states.
//
// It eliminates the states one by one, from the last cell down, by the method of
// Grassmann, Taksar and Heyman: the chance to leave a state is summed from the ways
// out, and never taken as 1 minus the chance to stay. With no subtraction, even a
// mean of 1e21 keeps its digits. In this order a row holds only its few forward
// moves and the snakes that pass over it, so short jumps cost linear time.
//
// Products are wrapped in float64 so that no platform fuses them with the sum,
// and all give the same bits.
type Solver struct {
	// Each state has a row: first the shares that it takes of the rows of higher
	// states, then its chances to go next to each lower state.
	rows    []row
	targets []int32
	values  []float64
}

type row struct {
	start, middle, end int32
	leave              float64 // the chance to go to a lower state or out; 0 if the state is not in the set
}

// maxEntries keeps a Solver within 240 MB.
const maxEntries = 20_000_000

// NewSolver solves for a token that stops when it has finished or is stuck.
func NewSolver(t *Table, meter *Meter) (*Solver, error) { return eliminate(t, false, meter) }

// NewRoundSolver solves for a token that stops when its round is over.
func NewRoundSolver(t *Table, meter *Meter) (*Solver, error) { return eliminate(t, true, meter) }

// elimination is the scratch space for the row in hand.
type elimination struct {
	*Solver
	state         int32
	chance        []float64 // by state; not 0 for just those in higher and lower
	higher, lower []int32   // higher is kept in order
	out           []float64 // by state, the chance to leave the set before reaching a lower state
	steps         int
}

func eliminate(t *Table, oneRound bool, meter *Meter) (*Solver, error) {
	s := &Solver{rows: make([]row, t.Len())}
	s.reserve(2 * len(t.Moves))
	e := elimination{Solver: s, chance: make([]float64, t.Len()), out: make([]float64, t.Len())}
	inSet := func(state int32) bool { return oneRound || t.States[state].Open() }

	for e.state = t.Len() - 1; e.state >= 0; e.state-- {
		if !inSet(e.state) {
			continue
		}
		for _, move := range t.From(e.state) {
			endsTheRound := oneRound && move.Rounds > 0
			if inSet(move.Next) && !endsTheRound {
				e.add(move.Next, move.Chance)
			} else {
				e.out[e.state] += move.Chance
			}
		}
		if !e.finishRow() {
			return nil, ErrBudget
		}
		done := 1 - float64(e.state)/float64(t.Len())
		if err := meter.Spend(e.steps, done); err != nil {
			return nil, err
		}
		e.steps = 0
	}
	return s, nil
}

// add gives the row in hand a further chance to go to a state.
func (e *elimination) add(to int32, chance float64) {
	if e.chance[to] != 0 || e.admit(to, chance) {
		e.chance[to] += chance
	}
}

// addRow adds a share of another row. On boards with long jumps, the time goes here.
func (e *elimination) addRow(share float64, targets []int32, values []float64) {
	e.steps += 1 + len(targets)
	chance := e.chance
	values = values[:len(targets)] // which spares the loop a check of bounds
	for i, to := range targets {
		part := float64(share * values[i])
		if chance[to] != 0 || e.admit(to, part) {
			chance[to] += part
		}
	}
}

// admit lists a state that is new to the row. A return to the row's own state is
// dropped: that is the subtraction that this method does without.
func (e *elimination) admit(to int32, chance float64) bool {
	switch {
	case to == e.state || chance == 0:
		return false
	case to < e.state:
		e.lower = append(e.lower, to)
	default:
		i := len(e.higher)
		e.higher = append(e.higher, to)
		for ; i > 0 && e.higher[i-1] > to; i-- {
			e.higher[i] = e.higher[i-1]
		}
		e.higher[i] = to
		e.steps += len(e.higher) - i
	}
	return true
}

// finishRow replaces each higher state by where it leads, and stores the row. It
// reports whether there was room.
func (e *elimination) finishRow() bool {
	r := &e.rows[e.state]
	r.start = int32(len(e.targets))
	for len(e.higher) > 0 {
		via := e.higher[len(e.higher)-1]
		e.higher = e.higher[:len(e.higher)-1]
		viaRow := e.rows[via]
		share := e.chance[via] / viaRow.leave
		if !e.store(via, share) {
			return false
		}
		e.out[e.state] += float64(share * e.out[via])
		e.addRow(share, e.targets[viaRow.middle:viaRow.end], e.values[viaRow.middle:viaRow.end])
	}
	r.middle = int32(len(e.targets))
	r.leave = e.out[e.state]
	for _, to := range e.lower {
		r.leave += e.chance[to]
		if !e.store(to, e.chance[to]) {
			return false
		}
	}
	r.end = int32(len(e.targets))
	e.lower = e.lower[:0]
	return true
}

// store moves a state out of the row in hand and into the entries. It reports whether there was room.
func (e *elimination) store(to int32, value float64) bool {
	entries := len(e.targets)
	if entries == cap(e.targets) {
		if entries >= maxEntries {
			return false
		}
		e.reserve(growth * entries)
	}
	e.targets = append(e.targets, to)
	e.values = append(e.values, value)
	e.chance[to] = 0
	return true
}

// growth is the factor by which the room for entries grows.
const growth = 4

// reserve grows the entries in few steps, as append would leave much garbage. Room
// that is never written costs next to nothing.
func (s *Solver) reserve(entries int) {
	if entries > maxEntries/growth {
		entries = maxEntries
	}
	s.targets = append(make([]int32, 0, entries), s.targets...)
	s.values = append(make([]float64, 0, entries), s.values...)
}

// Cost returns the steps that one call of Total or Visits takes.
func (s *Solver) Cost() int { return len(s.rows) + len(s.targets) }

// Total takes what a token gains on a turn from each state, and turns it into the
// mean total that a token gains from that state on.
func (s *Solver) Total(gain []float64) {
	for state := len(s.rows) - 1; state >= 0; state-- {
		r := &s.rows[state]
		gain[state] += s.gather(r.start, r.middle, gain)
	}
	for state := range s.rows {
		r := &s.rows[state]
		if r.leave != 0 {
			gain[state] = (gain[state] + s.gather(r.middle, r.end, gain)) / r.leave
		} else {
			gain[state] = 0
		}
	}
}

// Visits takes the chance that a token begins in each state, and turns it into the
// mean number of turns that it takes from there.
func (s *Solver) Visits(begin []float64) {
	for state := len(s.rows) - 1; state >= 0; state-- {
		r := &s.rows[state]
		if r.leave != 0 && begin[state] != 0 {
			begin[state] /= r.leave
			s.scatter(r.middle, r.end, begin[state], begin)
		}
	}
	for state := range s.rows {
		if begin[state] != 0 {
			r := &s.rows[state]
			s.scatter(r.start, r.middle, begin[state], begin)
		}
	}
}

func (s *Solver) gather(from, to int32, byState []float64) (sum float64) {
	values := s.values[from:to]
	for i, state := range s.targets[from:to] {
		sum += float64(values[i] * byState[state])
	}
	return sum
}

func (s *Solver) scatter(from, to int32, amount float64, byState []float64) {
	values := s.values[from:to]
	for i, state := range s.targets[from:to] {
		byState[state] += float64(values[i] * amount)
	}
}
