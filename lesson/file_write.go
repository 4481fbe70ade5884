package lesson

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

const fileFormat = 1

// Write writes the lesson as YAML, laid out for correcting by hand. [Open] reads it. Its pictures must be data: URLs.
func (d *Document) Write(w io.Writer) error {
	if d.orZero().boards == nil || w == nil {
		return snakes.ErrNotMade
	}
	err := d.checkPictures()
	if err != nil {
		return err
	}
	lines := []string{
		"# Open this lesson on the Snakes page, or print it with: snakes lesson FILE -o lesson.pdf",
		"kind: " + text.LessonKind,
		fmt.Sprintf("format: %d", fileFormat),
		"order:",
	}
	for _, line := range orderLines(d.order) {
		lines = append(lines, "  "+line)
	}
	listed, pictures := questionLines(d.order.Questions)
	lines = append(lines, listed...)
	numbers := map[snakes.Question]int{}
	for i, question := range d.order.Questions {
		numbers[question] = i + 1
	}
	lines = append(lines, "tables: # a table's questions are cell: number")
	for table := range d.boards {
		keys, err := d.tableLines(table, numbers)
		if err != nil {
			return err
		}
		lines = append(lines, "  - "+strings.Join(keys, "\n    "))
	}
	whole := strings.Join(append(lines, pictureLines(pictures)...), "\n") + "\n"
	if len(whole) > text.MaxBytes {
		return say.Refuse(snakes.ErrLimit, "lesson.file_too_large", text.MaxMegabytes)
	}
	_, err = io.WriteString(w, whole)
	return err
}

// checkPictures refuses a picture's name, with which the file could not be opened.
func (d *Document) checkPictures() error {
	var pictures []string
	for _, question := range d.order.Questions {
		pictures = append(pictures, question.Picture)
	}
	for _, file := range d.boards {
		pictures = slices.AppendSeq(pictures, maps.Values(file.Board.Layout().Pictures))
	}
	for _, picture := range pictures {
		if picture == "" {
			continue
		}
		if err := photo.MustBeURL(picture); err != nil {
			return err
		}
	}
	return nil
}

// questionLines also returns the different pictures, which the lines give by their numbers.
func questionLines(questions []snakes.Question) (lines, pictures []string) {
	lines = []string{"questions:"}
	for i, question := range questions {
		keys := fmt.Sprintf("ask: %s, answer: %s", strconv.Quote(question.Ask), strconv.Quote(question.Answer))
		if question.Picture != "" {
			if !slices.Contains(pictures, question.Picture) {
				pictures = append(pictures, question.Picture)
			}
			keys += fmt.Sprint(", picture: ", slices.Index(pictures, question.Picture)+1)
		}
		lines = append(lines, fmt.Sprintf("  %d: {%s}", i+1, keys))
	}
	return lines, pictures
}

// pictureLines come last, out of the way of someone who corrects the rest.
func pictureLines(pictures []string) []string {
	if pictures == nil {
		return nil
	}
	lines := []string{"pictures:"}
	for i, picture := range pictures {
		lines = append(lines, fmt.Sprintf("  %d: %s", i+1, strconv.Quote(picture)))
	}
	return lines
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func orderLines(order Order) []string {
	lines := []string{
		"title: " + strconv.Quote(order.Title),
		fmt.Sprintf("tables: %d", order.Tables),
		fmt.Sprintf("players: %d", order.Players),
	}
	for _, key := range []struct {
		isSet bool
		line  string
	}{
		{order.Language != "", "language: " + strconv.Quote(string(order.Language))},
		{order.Minutes != 0, "minutes: " + decimal(order.Minutes)},
		{order.SecondsPerTurn != 0, "seconds_per_turn: " + decimal(order.SecondsPerTurn)},
		{order.Size != 0, fmt.Sprintf("size: %d", order.Size)},
		{order.OnJumps, "on_jumps: true"},
		{order.Fill, "fill: true"},
		{order.Shuffle, "shuffle: true"},
		{order.Cards, "cards: true"},
		{order.Seed != 0, fmt.Sprintf("seed: %d", order.Seed)},
	} {
		if key.isSet {
			lines = append(lines, key.line)
		}
	}
	return append(lines, rulesLine(order.Variant))
}

func rulesLine(variant snakes.Variant) string {
	var rules []string
	for _, rule := range houserule.All() {
		if rule.IsSet(variant) && rule.Switch {
			rules = append(rules, rule.Key+": true")
		} else if rule.IsSet(variant) {
			rules = append(rules, rule.Key+": "+strconv.Quote(rule.Get(variant)))
		}
	}
	return "rules: {" + strings.Join(rules, ", ") + "}"
}

// tableLines ends with the questions, even if there are none, so that a file that is cut short shows it.
func (d *Document) tableLines(table int, numbers map[snakes.Question]int) ([]string, error) {
	file := d.boards[table]
	lines, err := bareBoardLines(file)
	if file.Board.Name() != d.order.nameOf(table) {
		lines = append(lines, "name: "+strconv.Quote(file.Board.Name()))
	}
	if file.Board.Language() != string(d.order.Language) {
		lines = append(lines, "language: "+strconv.Quote(file.Board.Language()))
	}
	if file.SecondsPerTurn != d.order.SecondsPerTurn {
		lines = append(lines, "seconds_per_turn: "+decimal(file.SecondsPerTurn))
	}
	if !sameRules(file.Variant, d.order.Variant) {
		lines = append(lines, rulesLine(file.Variant))
	}
	questions := file.Board.Layout().Questions
	var pairs []string
	for _, cell := range slices.Sorted(maps.Keys(questions)) {
		pairs = append(pairs, fmt.Sprintf("%d: %d", cell, numbers[questions[cell]]))
	}
	return append(lines, "questions: {"+strings.Join(pairs, ", ")+"}"), err
}

// bareBoardLines gives a line to each key of a board file, but for what the lesson holds.
func bareBoardLines(file boardfile.File) (lines []string, _ error) {
	layout := file.Board.Layout()
	layout.Name = ""
	layout.Language = ""
	layout.Questions = nil
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return nil, err
	}
	bare := boardfile.File{Board: board, Players: file.Players, Positions: file.Positions}
	var written strings.Builder
	err = bare.WriteYAML(&written)
	if err != nil {
		return nil, err
	}
	tree, err := syntax.YAML(written.String())
	return slices.Collect(tree.ItemTexts(false)), err
}
