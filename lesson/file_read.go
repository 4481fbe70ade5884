package lesson

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// Open reads what [Document.Write] wrote, by its grammar alone. The name is for messages.
// An error in its content is a [*boardfile.Error]; for any other file that matches [ErrNotALesson].
func Open(r io.Reader, name string) (*Document, error) {
	data, err := text.ReadAll(r)
	if err != nil {
		return nil, inFile(name, err)
	}
	source, isGuess, err := text.DecodeBytes(data)
	switch {
	case err != nil && text.IsLesson(string(data)):
		return nil, inFile(name, err)
	case !text.IsLesson(source):
		return nil, inFile(name, ErrNotALesson)
	}
	document, err := readDocument(text.WithoutFence(source), name)
	if err != nil {
		return nil, inFile(name, err)
	}
	if isGuess {
		document.note = "The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8."
	}
	return document, nil
}

// Note says what [Open] had to assume of the file, or nothing.
func (d *Document) Note() string { return d.orZero().note }

func inFile(name string, err error) error {
	_, isPlaced := errors.AsType[*boardfile.Error](err)
	if isPlaced {
		return err
	}
	fault, _ := errors.AsType[text.Fault](err)
	return &boardfile.Error{File: name, Faults: []boardfile.Fault{{Line: fault.Line, Err: err}}}
}

func readDocument(source, name string) (*Document, error) {
	root, err := syntax.YAML(source)
	if err != nil {
		return nil, err
	}
	r := &fileReader{name: name, lines: strings.Split(source, "\n")}
	top := r.fields(root, "the lesson")
	written := r.whole(top.take("format"))
	if r.err == nil && written != fileFormat {
		return nil, fmt.Errorf("the lesson has format %d, and this release reads format %d: open it with a later one", written, fileFormat)
	}
	top.take("kind")
	order := r.order(top.take("order"))
	questions := r.questions(top.takeOptional("questions"), r.pictures(top.takeOptional("pictures")))
	tables := top.take("tables")
	top.end()
	if tables.Kind != syntax.List || len(tables.Items) != order.Tables {
		r.fail(tables, "the order has %d tables, but %d are listed: "+
			"if none is lost, mend that number in the order; for more tables, make new boards", order.Tables, len(tables.Items))
	}
	if order.Tables > MaxTables {
		r.failPastLimit(tables, MaxTables, "tables")
	}
	var boards []boardfile.File
	for table := 0; r.err == nil && table < order.Tables; table++ {
		boards = append(boards, r.table(tables.Items[table], table, order, questions))
	}
	if r.err != nil {
		return nil, r.err
	}
	for _, number := range slices.Sorted(maps.Keys(questions)) {
		order.Questions = append(order.Questions, questions[number])
	}
	return newDocument(order, boards)
}

func (r *fileReader) order(n node) Order {
	keys := r.fields(n, "the order")
	defer keys.end()
	return Order{
		Title:          r.title(keys.takeOptional("title")),
		Language:       r.language(keys.takeOptional("language")),
		Tables:         r.whole(keys.take("tables")),
		Players:        r.whole(keys.take("players")),
		Minutes:        r.amount(keys.takeOptional("minutes")),
		SecondsPerTurn: r.amount(keys.takeOptional("seconds_per_turn")),
		Size:           r.whole(keys.takeOptional("size")),
		OnJumps:        r.toggle(keys.takeOptional("on_jumps")),
		Fill:           r.toggle(keys.takeOptional("fill")),
		Shuffle:        r.toggle(keys.takeOptional("shuffle")),
		Cards:          r.toggle(keys.takeOptional("cards")),
		Seed:           r.seed(keys.takeOptional("seed")),
		Variant:        r.rules(keys.takeOptional("rules")),
	}
}

// pictures are data: URLs by their numbers, as a lesson file opens anywhere.
func (r *fileReader) pictures(n node) map[int]string {
	var given []string
	for _, item := range r.numbered(n, "the pictures") {
		given = append(given, item.Written())
	}
	loaded := photo.LoadAll("", given)
	pictures := map[int]string{}
	for number, item := range r.numbered(n, "the pictures") {
		picture := loaded[item.Written()]
		if picture.Err != nil {
			r.fail(item, "picture %d: %w", number, picture.Err)
		}
		pictures[number] = picture.URL
	}
	return pictures
}

func (r *fileReader) pictureOf(n node, pictures map[int]string) string {
	if isEmpty(n) {
		return ""
	}
	picture, isListed := pictures[r.whole(n)]
	if !isListed {
		r.fail(n, "there is no picture %.20s in the list at the end: put it back, unless the file is cut short", n.Text)
	}
	return picture
}

func (r *fileReader) questions(n node, pictures map[int]string) map[int]snakes.Question {
	const most = MaxTables * MaxCells
	questions := map[int]snakes.Question{}
	if len(n.Items) > 2*most { // each has a key and a value
		r.failPastLimit(n, most, "questions")
	}
	for number, item := range r.numbered(n, "the questions") {
		keys := r.fields(item, fmt.Sprint("question ", number))
		question := snakes.Question{Ask: r.text(keys.take("ask")), Answer: r.text(keys.takeOptional("answer"))}
		question.Picture = r.pictureOf(keys.takeOptional("picture"), pictures)
		keys.end()
		err := quiz.CheckNumbered(text.MaxBytes, number, question)
		if err != nil && strings.Contains(r.typedLine(item), `\`) {
			r.fail(item, `%w; for a backslash, write two`, err)
		} else if err != nil {
			r.fail(item, "%w", err)
		}
		questions[number] = question
	}
	return questions
}

// table leaves to boardfile whatever keys are not the lesson's own.
func (r *fileReader) table(n node, table int, order Order, questions map[int]snakes.Question) boardfile.File {
	keys := r.fields(n, fmt.Sprint("table ", table+1))
	name := order.nameOf(table)
	if keys.has("name") {
		name = r.title(keys.takeOptional("name"))
	}
	language := order.Language
	if keys.has("language") {
		language = r.language(keys.takeOptional("language"))
	}
	seconds := order.SecondsPerTurn
	if keys.has("seconds_per_turn") {
		seconds = r.amount(keys.takeOptional("seconds_per_turn"))
	}
	variant := order.Variant
	if keys.has("rules") {
		variant = r.rules(keys.takeOptional("rules"))
	}
	onBoard := r.questionsOnCells(keys.take("questions"), table, questions)
	keys.mustHave("size")
	board := r.boardText(keys.rest())
	if r.err != nil {
		return boardfile.File{}
	}
	file, err := boardfile.ReadOwn(strings.NewReader(board), r.name, func(layout *snakes.Layout) {
		layout.Name = name
		layout.Language = string(language)
		layout.Questions = onBoard
	})
	if err != nil {
		r.err = onTablesLine(err, n.Line())
		return boardfile.File{}
	}
	return boardfile.File{Board: file.Board, Variant: variant, SecondsPerTurn: seconds, Players: file.Players, Positions: file.Positions}
}

// questionsOnCells looks up the number that each cell of a table gives.
func (r *fileReader) questionsOnCells(n node, table int, questions map[int]snakes.Question) map[int]snakes.Question {
	onBoard := map[int]snakes.Question{}
	for cell, item := range r.numbered(n, "a table's questions") {
		number := r.whole(item)
		question, isListed := questions[number]
		if !isListed {
			r.fail(item, "cell %d of table %d has question %d, which is not in the list: "+
				"put it back, or take that number off every table", cell, table+1, number)
		}
		onBoard[cell] = question
	}
	return onBoard
}

// onTablesLine gives a place to the faults that have none, such as a question's.
func onTablesLine(err error, line int) error {
	bad, isPlaced := errors.AsType[*boardfile.Error](err)
	if !isPlaced {
		return err
	}
	for i := range bad.Faults {
		bad.Faults[i].Line = max(bad.Faults[i].Line, line)
	}
	return err
}

// boardText writes a table's keys as a board file, each on the line that it has in the lesson.
func (r *fileReader) boardText(table node) string {
	var board strings.Builder
	line := 1
	for key, value := range table.Pairs() {
		breaks := max(1, key.Line()-line)
		line += breaks
		board.WriteString(strings.Repeat("\n", breaks) + r.inQuotes(key).Inline(false) + ": " + r.inQuotes(value).Inline(false))
	}
	return board.String()
}

// inQuotes keeps text whole when it is written on one line with other text.
func (r *fileReader) inQuotes(n node) node {
	if n.Kind == syntax.Null && n.Text == "" {
		return n
	}
	if !n.IsContainer() {
		return node{Kind: syntax.Quoted, Text: r.text(n)}
	}
	quoted := node{Kind: n.Kind}
	for _, item := range n.Items {
		quoted.Items = append(quoted.Items, r.inQuotes(item))
	}
	return quoted
}
