package picture

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/snakes/snakes"
)

// ClassSet draws what a class needs: each table's board, its cards if the options ask for them,
// one key if there are answers, and counters and spinners for so many players at a table, to cut
// out. Every page is upright, so a wide board is turned on its page. It returns one PDF, or else a
// file for each page.
func ClassSet(ctx context.Context, tables []*snakes.Rules, players int, options Options) (files [][]byte, _ error) {
	blank, err := newScene(options)
	switch {
	case err != nil:
		return nil, err
	case len(tables) == 0 || players < 1 || players > MaxCounters || blank.forScreen():
		return nil, fmt.Errorf("%w: a class's set is for paper, at least one table, and 1 to %d players at each", ErrOptions, MaxCounters)
	}
	blank.speakAs(tables[0].Board())
	class := classOf(tables, options.Questions)
	set := &booklet{blank: *blank}
	for _, rules := range tables {
		err := set.addBoard(rules, Options{Questions: class.questions, Cards: options.Cards})
		if err != nil {
			return nil, blank.fault(err)
		}
		if ctx != nil && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	if options.Cards {
		err = set.addCards(class)
	}
	set.addKey(class, options.Cards)
	for _, rules := range tables {
		set.addKit(rules, players)
	}
	err = blank.fault(err)
	if err != nil {
		return nil, err
	}
	return set.files(options.format())
}

// A class is the tables of a set, and which questions each has.
type class struct {
	boards    []*snakes.Board
	questions []snakes.Question // a question's number is its place here, from 1
	cells     []map[int][]int   // by table and then by a question's number
}

// classOf numbers the listed questions first, and then any others as they come.
func classOf(tables []*snakes.Rules, listed []snakes.Question) class {
	c := class{questions: slices.Clone(listed)}
	numbers := map[snakes.Question]int{}
	for i, question := range slices.Backward(listed) {
		numbers[question] = i + 1
	}
	for _, rules := range tables {
		onBoard := rules.Board().Layout().Questions
		cells := map[int][]int{}
		for _, cell := range slices.Sorted(maps.Keys(onBoard)) {
			question := onBoard[cell]
			if numbers[question] == 0 {
				c.questions = append(c.questions, question)
				numbers[question] = len(c.questions)
			}
			cells[numbers[question]] = append(cells[numbers[question]], cell)
		}
		c.boards = append(c.boards, rules.Board())
		c.cells = append(c.cells, cells)
	}
	return c
}

// numbersAt lists the questions of one table.
func (c class) numbersAt(table int) []int { return slices.Sorted(maps.Keys(c.cells[table])) }
