package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

// The maker holds a lesson file, even for one plain board.

// inLesson is the part of a request that says which lesson it is about, and which table is in view.
type inLesson struct {
	Lesson string
	Table  int
}

// An order is a [lesson.Order] as the page's form has it.
type order struct {
	Title                         string
	Language                      narration.Language
	Questions                     []snakes.Question
	Rules                         houseRules
	Players, Tables, Size         int
	Minutes, Seconds              float64
	OnJumps, Fill, Shuffle, Cards bool
}

// A lessonView is a lesson, and one of its tables.
type lessonView struct {
	Lesson  string
	Order   order
	Table   int
	Board   json.RawMessage
	Drawing drawing
	Shared  []int // the cells whose question is on other cells too
	Notes   []string
}

func orderOf(o lesson.Order) order {
	return order{
		Title: o.Title, Language: o.Language, Questions: o.Questions, Rules: houseRulesOf(o.Variant),
		Players: o.Players, Tables: o.Tables, Size: o.Size, Minutes: o.Minutes, Seconds: o.SecondsPerTurn,
		OnJumps: o.OnJumps, Fill: o.Fill, Shuffle: o.Shuffle, Cards: o.Cards,
	}
}

func (o order) withSeed(seed uint64) (lesson.Order, error) {
	variant, err := o.Rules.variant()
	return lesson.Order{
		Title: o.Title, Language: o.Language, Questions: o.Questions, Variant: variant,
		Players: o.Players, Tables: o.Tables, Size: o.Size, Minutes: o.Minutes, SecondsPerTurn: o.Seconds,
		OnJumps: o.OnJumps, Fill: o.Fill, Shuffle: o.Shuffle, Cards: o.Cards, AllowNoQuestions: true, Seed: seed,
	}, err
}

func textOf(document *lesson.Document) (string, error) {
	var text strings.Builder
	err := document.Write(&text)
	return text.String(), err
}

func (r inLesson) open() (*lesson.Document, error) {
	return lesson.Open(strings.NewReader(r.Lesson), "the lesson")
}

func (b *Bridge) viewLesson(r inLesson) (*lessonView, error) {
	document, err := r.open()
	if err != nil {
		return nil, err
	}
	return b.viewOfLesson(document, r.Table)
}

func (b *Bridge) viewOfLesson(document *lesson.Document, table int) (*lessonView, error) {
	text, err := textOf(document)
	if err != nil {
		return nil, err
	}
	boards := document.Boards()
	table = nearestTable(boards, table)
	options := picture.Options{LiveText: true, Language: b.languageOf(boards[table].Board)}
	options, whyCards := document.Printing(context.Background(), options, b.language)
	drawn, err := b.drawFile(&boards[table], options)
	notes := slices.DeleteFunc([]string{document.Dealing(b.language), whyCards}, func(note string) bool { return note == "" })
	return &lessonView{
		Lesson: text, Order: orderOf(document.Order()), Table: table, Board: asJSON(&boards[table]),
		Drawing: drawn, Shared: sharedCells(boards, table), Notes: notes,
	}, err
}

func nearestTable(boards []boardfile.File, table int) int {
	return max(0, min(table, len(boards)-1))
}

func sharedCells(boards []boardfile.File, table int) (cells []int) {
	uses := map[snakes.Question]int{}
	for _, file := range boards {
		for _, question := range file.Board.Layout().Questions {
			uses[question]++
		}
	}
	for cell, question := range boards[table].Board.Layout().Questions {
		if uses[question] > 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// gather makes a lesson of a board that was opened, or of those that the first page stored.
func gather(r struct {
	Boards  []json.RawMessage
	Players int
}) (string, error) {
	var boards []boardfile.File
	for _, board := range r.Boards {
		file, err := boardfile.Read(bytes.NewReader(board), "the board") // with the allowances that the first page made
		if err != nil {
			return "", err
		}
		boards = append(boards, *file)
	}
	document, err := lesson.Gather(boards, r.Players)
	if err != nil {
		return "", err
	}
	return textOf(document)
}

func (b *Bridge) makeLesson(r struct {
	Order order
	Seed  uint64 // below 2^53
}) (string, error) {
	wanted, err := r.Order.withSeed(r.Seed)
	if err != nil {
		return "", err
	}
	made, err := lesson.Make(context.Background(), wanted)
	unmet, isUnmet := errors.AsType[*lesson.TimeError](err)
	if isUnmet {
		return "", &fault{Text: b.language.Refusal(unmet), Field: "minutes", Value: unmet.Minutes}
	}
	if err != nil {
		return "", err
	}
	return textOf(made.Document())
}

// revise replaces the board of the table in view, and then corrects the order, for every table.
func (b *Bridge) revise(r struct {
	inLesson
	Order *order          `json:",omitempty"`
	Board json.RawMessage `json:",omitempty"`
}) (*lessonView, error) {
	document, err := r.open()
	if err == nil && r.Board != nil {
		document, err = withBoard(document, r.Table, r.Board)
	}
	if err == nil && r.Order != nil {
		document, err = correct(document, *r.Order)
	}
	if err != nil {
		return nil, err
	}
	return b.viewOfLesson(document, r.Table)
}

func correct(document *lesson.Document, o order) (*lesson.Document, error) {
	corrected, err := o.withSeed(document.Order().Seed)
	if err != nil {
		return nil, err
	}
	return document.Correct(corrected)
}

func withBoard(document *lesson.Document, table int, board json.RawMessage) (*lesson.Document, error) {
	file, err := fileOf(board)
	if err != nil {
		return nil, err
	}
	return document.WithBoard(table, *file)
}
