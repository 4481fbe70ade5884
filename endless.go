package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/words"

	"github.com/snakes/snakes/internal/markov"
)

// This file refuses the setups that would hang a program.

// checkChains refuses a cycle of jumps, and chains that pass a limit.
func (r *Rules) checkChains() error {
	if !r.variant.Chain {
		return nil
	}
	const walking = -1
	type chain struct{ length, miss, picks int }
	from := make([]chain, r.board.Size()+1)
	steps := 0
	for _, first := range r.board.entities {
		var path []int
		entity := r.board.at(first.At)
		for ; entity != nil && from[entity.At].length == 0; entity = r.chained(entity) {
			from[entity.At].length = walking
			path = append(path, entity.At)
		}
		var rest chain
		if entity != nil {
			if rest = from[entity.At]; rest.length == walking {
				return endless(path[slices.Index(path, entity.At):],
					"under chain, the jumps on %s lead round in a cycle for ever: move one of them, or switch chain off")
			}
		}
		for _, cell := range slices.Backward(path) {
			effects := r.board.at(cell).OneOf
			worst := slices.MaxFunc(effects, func(a, b Effect) int { return a.Miss - b.Miss })
			rest = chain{rest.length + 1, rest.miss + worst.Miss, max(rest.picks, len(effects))}
			from[cell] = rest
			if rest.miss > MaxMiss {
				return refuse(ErrLimit, "the chain from cell %d costs %d turns, past the limit of "+words.Number(MaxMiss)+" at once: shorten it", cell, rest.miss)
			}
			if steps += rest.length * rest.picks; steps > maxChainSteps/len(r.dice.chances) {
				return refuse(ErrLimit, "the chains of jumps, such as the one from cell %d, are past the limit of "+words.Number(maxChainSteps)+" steps "+
					"over all rolls: shorten them, or switch chain off", cell)
			}
		}
	}
	return nil
}

// checkFinish refuses a last cell that cannot be reached from the start.
func (r *Rules) checkFinish() error {
	table := &r.table
	if !table.States[table.Start].Stuck {
		return nil
	}
	furthest := 0
	for _, state := range table.States {
		if state.Reached {
			furthest = int(state.Cell)
		}
	}
	var wall []int // cells past the furthest, on which a token lands but never stays
	for state := range table.Len() {
		for _, move := range table.From(state) {
			if table.States[state].Reached && int(move.Landed) > furthest {
				wall = append(wall, int(move.Landed))
			}
		}
	}
	if slices.Sort(wall); len(wall) > 0 {
		return endless(slices.Compact(wall), "the last cell, %[2]d, cannot be reached: with %.40[3]v, no token gets past %[1]s; "+
			"move or remove an entity there", r.board.Size(), r.dice)
	}
	return endless([]int{furthest}, "the last cell, %[2]d, cannot be reached: with %.40[3]v and these rules, no token gets beyond %[1]s; "+
		"change the dice, the size or overshoot", r.board.Size(), r.dice)
}

// checkDicePass refuses a state from which a player would take extra turns for ever.
func (r *Rules) checkDicePass() error {
	table := &r.table
	passes := table.LeadsTo(func(state int32) bool {
		return table.States[state].Finished ||
			slices.ContainsFunc(table.From(state), func(m markov.Move) bool { return m.Rounds > 0 })
	})
	var cells []int
	for i, state := range table.States {
		if !passes[i] {
			cells = append(cells, int(state.Cell))
		}
	}
	if len(cells) > 0 {
		return endless(slices.Compact(cells), "from %s every roll earns an extra turn, so the dice would never pass: "+
			"change the dice, six_again or the entities there")
	}
	return nil
}
