package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// This file has no rule. It hands the rulebook to the builder of the table of moves.

// withTable lists every move, and refuses a setup that cannot end.
func (r *rulebook) withTable(widening widening) (*Rules, error) {
	source := markov.Source{
		Field:    field.Rules{Start: r.variant.Start, Last: r.last, Capture: r.variant.Capture, PlayOn: r.variant.PlayOn},
		Chained:  r.chainedCell,
		Dice:     len(r.dice),
		List:     r.listMoves,
		MaxMoves: markov.MaxMoves,
	}
	if r.variant.HasChoices() {
		source.MaxMoves = markov.MaxMovesWithChoices
	}
	table, fits := markov.Build(source, widening.positions)
	if !fits {
		return nil, refusal.New(ErrLimit, "%d cells with the dice %.40s and these rules are past the limit of %s moves or %s states: "+
			"use fewer cells, dice with fewer totals, or fewer portals that lead anywhere",
			r.last, r.diceNames(), words.Number(source.MaxMoves), words.Number(markov.MaxStates))
	}
	rules := &Rules{rulebook: r, allMoves: &table, table: &table, widening: widening}
	err := rules.checkFinish()
	if err != nil {
		return nil, err
	}
	err = rules.checkDicePass()
	if err == nil && r.variant.HasChoices() {
		err = rules.planChoices()
	}
	if err != nil {
		return nil, err
	}
	return rules, nil
}

func (r *rulebook) listMoves(spot markov.Spot, yield func(markov.Branch) bool) {
	from := tokenAt(spot)
	if from.cell == r.last {
		return
	}
	for branch, chance := range r.branches(from, branch{}) {
		landing, move := r.move(from, branch)
		contact := markov.NoContact
		if r.board.at(landing.cell) != nil {
			contact = r.contact(landing.cell, branch)
		}
		wanted := yield(markov.Branch{
			To:      move.to.spot(),
			Chance:  chance,
			Roll:    branch.roll,
			Landed:  landing.cell,
			Rounds:  move.rounds,
			Dice:    branch.diceIndex(),
			Contact: contact,
		})
		if !wanted {
			return
		}
	}
}

func (r *rulebook) contact(cell int, branch branch) markov.Contact {
	switch {
	case branch.ladder == climb:
		return markov.Climbed
	case branch.ladder == stay:
		return markov.Declined
	case r.firstToAct(cell, branch) == nil:
		return markov.NoContact
	default:
		return markov.Acted
	}
}

func tokenAt(spot markov.Spot) token {
	return token{cell: spot.Cell, run: run{sixes: spot.Sixes, back: spot.Back}}
}

func (t token) spot() markov.Spot {
	return markov.Spot{Cell: t.cell, Sixes: t.run.sixes, Back: t.run.back}
}

func (r *rulebook) chainedCell(cell int) int {
	next := r.chained(r.board.at(cell))
	if next == nil {
		return markov.Missing
	}
	return next.At
}

// A table holds only what tokens can reach in play, so a game whose host puts one elsewhere
// needs a wider table. That is the game's own, and the rules that it shares are unchanged.
type widening struct {
	positions []int // that have been added
	work      int   // moves listed again so far
}

// including returns rules whose table has a fresh turn on each position.
func (r *Rules) including(positions ...int) (*Rules, error) {
	isMissing := func(position int) bool { return r.table.Fresh[position] == markov.Missing }
	if !slices.ContainsFunc(positions, isMissing) {
		return r, nil
	}
	if r.widening.work > maxRelisted {
		return nil, refusal.New(ErrLimit, "on a board this large, tokens have been put on too many cells that no roll reaches: use other cells")
	}
	work := r.widening.work + r.table.Work() + r.last
	if r.widening.positions == nil { // if the whole board will do, this is needed only once
		everywhere := make([]int, r.last)
		for position := range everywhere {
			everywhere[position] = position
		}
		whole, err := r.withTable(widening{positions: everywhere, work: work})
		if err == nil {
			return whole, nil
		}
	}
	return r.withTable(widening{positions: slices.Concat(r.widening.positions, positions), work: work})
}
