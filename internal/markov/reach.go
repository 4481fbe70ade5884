package markov

import "slices"

// LeadsTo reports, for each state, whether some series of moves leads from it to
// a state that meets the goal.
func (t *Table) LeadsTo(goal func(state int32) bool) []bool {
	return t.grow(func(state int32, leads []bool) bool {
		return goal(state) || t.entersAny(state, leads)
	})
}

// CanPassDice reports, for each state, whether some rolls pass the dice or finish, however the player chooses.
func (t *Table) CanPassDice() []bool {
	return t.grow(func(state int32, canPass []bool) bool {
		return t.States[state].Finished || t.mayPass(state, canPass)
	})
}

// mayPass reports whether each of the dice has a roll that passes them on, or leads to a state
// that can. At an optional ladder that must be so both ways.
func (t *Table) mayPass(state int32, canPass []bool) bool {
	diceThatPass := 0
	passesIfClimbed := false
	for _, move := range t.From(state) {
		passes := move.Rounds > 0 || canPass[move.Next]
		switch move.Contact {
		case Climbed:
			passesIfClimbed = passesIfClimbed || passes
			continue
		case Declined:
			passes = passes && passesIfClimbed
			passesIfClimbed = false
		case NoContact, Acted:
		}
		if passes && int(move.Dice) == diceThatPass {
			diceThatPass++
		}
		if diceThatPass == t.Dice {
			return true
		}
	}
	return false
}

// grow returns the smallest set that no further state joins. Whether one joins may depend
// only on the states that it has moves to.
func (t *Table) grow(joins func(state int32, set []bool) bool) []bool {
	set := make([]bool, t.Len())
	var doubtful []int32
	// Most moves go forward, so one sweep from the end settles nearly every state.
	for state := t.Len() - 1; state >= 0; state-- {
		set[state] = joins(state, set)
		if !set[state] {
			doubtful = append(doubtful, state)
		}
	}
	if doubtful == nil {
		return set
	}
	first, sources := t.reversed(set)
	isJudged := make([]bool, t.Len()) // and nothing that it leads to has joined since
	for ; len(doubtful) > 0; doubtful = doubtful[1:] {
		state := doubtful[0]
		set[state] = joins(state, set)
		isJudged[state] = true
		if !set[state] {
			continue
		}
		for _, source := range sources[first[state]:first[state+1]] {
			if isJudged[source] && !set[source] {
				isJudged[source] = false
				doubtful = append(doubtful, source)
			}
		}
	}
	return set
}

func (t *Table) markStuck() {
	canFinish := t.LeadsTo(func(state int32) bool { return t.States[state].Finished })
	for state := range t.States {
		t.States[state].Stuck = !canFinish[state]
	}
}

// markReached marks the states that can follow from the start, and no others.
func (t *Table) markReached() {
	for state := range t.States {
		t.States[state].Reached = false
	}
	t.States[t.Start].Reached = true
	for found := []int32{t.Start}; len(found) > 0; found = found[1:] {
		for _, move := range t.From(found[0]) {
			if !t.States[move.Next].Reached {
				t.States[move.Next].Reached = true
				found = append(found, move.Next)
			}
		}
	}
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
