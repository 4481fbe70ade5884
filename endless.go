package snakes

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// This file refuses the setups that would hang a program.

// A chain sums up the entities that act from one cell on.
type chain struct {
	length int // 0 until it is known
	miss   int // the most turns that it costs
	picks  int // the effects of its last entity
	walked bool
}

// checkChains refuses a cycle of jumps, and chains that pass a limit.
func (r *rulebook) checkChains() error {
	if !r.variant.Chain {
		return nil
	}
	chains := make([]chain, r.last+1) // by cell
	steps := 0
	rolls := 0
	for _, dice := range r.dice {
		rolls += dice.Rolls()
	}
	for _, first := range r.board.entities {
		path, rest, err := r.walkChain(first.At, chains)
		if err != nil {
			return err
		}
		for _, cell := range slices.Backward(path) {
			rest = rest.after(r.board.at(cell))
			chains[cell] = rest
			steps += rest.length * rest.picks
			if rest.miss > MaxMiss {
				return refusal.New(ErrLimit, "the chain from cell %d costs %d turns, past the limit of %s at once: shorten it",
					cell, rest.miss, words.Number(MaxMiss))
			}
			if steps > maxChainSteps/rolls {
				return refusal.New(ErrLimit, "the chains of jumps, such as the one from cell %d, are past the limit of %s steps "+
					"over all rolls: shorten them, or switch chain off", cell, words.Number(maxChainSteps))
			}
		}
	}
	return nil
}

// walkChain follows the jumps from a cell until they end, or join a chain that is known.
// It returns the cells on the way, and that chain.
func (r *rulebook) walkChain(cell int, chains []chain) (path []int, rest chain, err error) {
	for entity := r.board.at(cell); entity != nil; entity = r.chained(entity) {
		here := &chains[entity.At]
		if here.length > 0 {
			return path, *here, nil
		}
		if here.walked {
			cycle := path[slices.Index(path, entity.At):]
			return nil, chain{}, endless(cycle,
				"under chain, the jumps on %s lead round in a cycle for ever: move one of them, or switch chain off", listCells(cycle))
		}
		here.walked = true
		path = append(path, entity.At)
	}
	return path, chain{}, nil
}

// after returns the chain in which an entity acts first, and then this chain.
func (c chain) after(entity *Custom) chain {
	worst := slices.MaxFunc(entity.OneOf, func(a, b Effect) int { return a.Miss - b.Miss })
	return chain{length: c.length + 1, miss: c.miss + worst.Miss, picks: max(c.picks, len(entity.OneOf))}
}

// checkFinish refuses a last cell that cannot be reached from the start.
func (r *Rules) checkFinish() error {
	if !r.stuck(token{cell: r.variant.Start}) {
		return nil
	}
	furthest, wall := r.allMoves.Frontier()
	if len(wall) > 0 {
		return endless(wall, "the last cell, %d, cannot be reached: with %.40s, no token gets past %s; "+
			"move or remove an entity there", r.last, r.diceNames(), listCells(wall))
	}
	return endless([]int{furthest}, "the last cell, %d, cannot be reached: with %.40s and these rules, no token gets beyond cell %d; "+
		"change the dice, the size or overshoot", r.last, r.diceNames(), furthest)
}

// checkDicePass refuses a state from which a player would take extra turns for ever.
func (r *Rules) checkDicePass() error {
	canPass := r.allMoves.CanPassDice()
	var cells []int // each once, as a run of sixes always ends by passing the dice
	for i, state := range r.allMoves.States {
		if !canPass[i] {
			cells = append(cells, int(state.Cell))
		}
	}
	if len(cells) == 0 {
		return nil
	}
	if r.variant.HasChoices() {
		return endless(cells, "from %s a player could choose so that every roll earns an extra turn, and the dice would never pass: "+
			"change the dice, six_again or the entities there", listCells(cells))
	}
	return endless(cells, "from %s every roll earns an extra turn, so the dice would never pass: "+
		"change the dice, six_again or the entities there", listCells(cells))
}

func (r *rulebook) diceNames() string {
	if r.choosesDice() {
		return words.List(r.diceWays, "or")
	}
	return r.variant.Dice.String()
}

func endless(cells []int, format string, args ...any) error {
	return &EndlessError{Cells: cells, message: fmt.Sprintf(format, args...)}
}

func listCells(cells []int) string {
	const most = 20
	var names []string
	for _, cell := range cells[:min(len(cells), most)] {
		names = append(names, strconv.Itoa(cell))
	}
	if len(cells) > most {
		names = append(names, fmt.Sprintf("%d more", len(cells)-most))
	}
	if len(names) == 1 {
		return "cell " + names[0]
	}
	return "cells " + words.List(names, "and")
}
