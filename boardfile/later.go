package boardfile

import (
	"errors"
	"maps"
	"slices"

	"github.com/snakes/snakes"
)

// The first release ignored the keys in this file with a warning. So that no stored
// file stops opening, whatever cannot be used of them is still only a warning.

func (d *draft) readQuestions(value node) {
	if value.kind != mapping {
		d.warnf(value.at(), "questions is ignored: write a map such as {6: \"Spell giraffe\"}")
	}
	for key, item := range value.pairs() {
		cell, err := parseNumber(key.text)
		question, usable := questionOf(item)
		switch _, again := d.questionLines[cell]; {
		case err != nil, !usable:
			d.warnf(key.at(), "the question %v is ignored: write a cell and its text, or a cell and {ask: ..., answer: ...}", key)
		case again:
			d.warnf(key.at(), "a second question on cell %d is ignored", cell)
		default:
			if d.layout.Questions == nil {
				d.layout.Questions, d.questionLines = map[int]snakes.Question{}, map[int]int{}
			}
			d.layout.Questions[cell], d.questionLines[cell], d.understood = question, key.at(), true
		}
	}
}

func questionOf(item node) (question snakes.Question, usable bool) {
	question.Ask = item.text
	for key, value := range item.pairs() {
		switch word := fold(key.text); {
		case value.isContainer():
			return question, false
		case word == "ask", word == "question":
			question.Ask = value.text
		case word == "answer":
			question.Answer = value.text
		default:
			return question, false
		}
	}
	return question, item.kind != null && item.kind != list
}

// addQuestions puts the questions that the engine takes on a board that is good without them.
func (d *draft) addQuestions(questions map[int]snakes.Question) {
	d.layout.Questions = questions
	board, err := snakes.NewBoard(d.layout)
	if bad, ok := errors.AsType[*snakes.BoardError](err); ok {
		for _, fault := range bad.Faults {
			d.warnf(d.questionLines[fault.Cell], "%v; it is ignored", fault.Err)
			delete(questions, fault.Cell)
		}
		board, _ = snakes.NewBoard(d.layout)
	}
	d.Board = board
}

func (d *draft) settlePositions() {
	if d.positions.kind == null {
		return
	}
	var positions []int
	for _, item := range d.positions.items {
		if n, err := parseNumber(item.text); err == nil && 0 <= n && n < d.Board.Size() {
			positions = append(positions, n)
		}
	}
	fits := len(positions) == len(d.Players) || len(d.Players) == 0 && 2 <= len(positions) && len(positions) <= snakes.MaxPlayers
	if d.positions.kind != list || len(positions) != len(d.positions.items) || !fits {
		d.warnf(d.positions.at(), "positions is ignored: write a list with a position from 0 to %d for each player", d.Board.Size()-1)
		return
	}
	d.Positions = positions
}

func questionsTree(questions map[int]snakes.Question) (tree node) {
	for _, cell := range slices.Sorted(maps.Keys(questions)) {
		question := inQuotes(questions[cell].Ask)
		if answer := questions[cell].Answer; answer != "" {
			question = node{kind: mapping, items: []node{word("ask"), question, word("answer"), inQuotes(answer)}}
		}
		tree.put(number(cell), question)
	}
	return tree
}
