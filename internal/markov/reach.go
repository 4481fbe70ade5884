package markov

import "slices"

// LeadsTo reports, for each state, whether some series of moves leads from it to
// a state that meets the goal.
func (t *Table) LeadsTo(goal func(state int32) bool) []bool {
	leads := make([]bool, t.Len())
	var found []int32
	// Most moves go forward, so one sweep from the end settles nearly every state.
	unsettled := false
	for state := t.Len() - 1; state >= 0; state-- {
		leads[state] = goal(state) || t.entersAny(state, leads)
		unsettled = unsettled || !leads[state]
	}
	if !unsettled {
		return leads
	}
	first, sources := t.reversed(leads)
	for state := range t.Len() {
		if leads[state] {
			found = append(found, state)
		}
	}
	for len(found) > 0 {
		state := found[len(found)-1]
		found = found[:len(found)-1]
		for _, source := range sources[first[state]:first[state+1]] {
			if !leads[source] {
				leads[source] = true
				found = append(found, source)
			}
		}
	}
	return leads
}

func (t *Table) entersAny(state int32, set []bool) bool {
	for _, move := range t.From(state) {
		if set[move.Next] {
			return true
		}
	}
	return false
}

// reversed lists the states with a move into s as sources[first[s]:first[s+1]],
// leaving out those to skip.
func (t *Table) reversed(skip []bool) (first, sources []int32) {
	eachMove := func(visit func(from, to int32)) {
		for state := range t.Len() {
			if !skip[state] {
				for _, move := range t.From(state) {
					visit(state, move.Next)
				}
			}
		}
	}
	first = make([]int32, t.Len()+1)
	eachMove(func(_, to int32) { first[to]++ })
	for state := range t.Len() {
		first[state+1] += first[state]
	}
	sources = make([]int32, first[t.Len()])
	eachMove(func(from, to int32) {
		first[to]--
		sources[first[to]] = from
	})
	return first, sources
}

// Frontier returns the furthest cell on which a token comes to rest, and the cells past
// that one on which it lands but never stays.
func (t *Table) Frontier() (furthest int, wall []int) {
	for _, state := range t.States {
		if state.Reached {
			furthest = int(state.Cell)
		}
	}
	for state := range t.Len() {
		for _, move := range t.From(state) {
			if t.States[state].Reached && int(move.Landed) > furthest {
				wall = append(wall, int(move.Landed))
			}
		}
	}
	slices.Sort(wall)
	return furthest, slices.Compact(wall)
}
