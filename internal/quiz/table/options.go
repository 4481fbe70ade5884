package table

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// findOptions takes the columns that the heading calls options, or wrong answers.
func (t *table) findOptions() {
	t.wrong = without(columnsOf(t.meanings, quiz.AnswersWrong), t.ask, t.answer)
	options := without(columnsOf(t.meanings, quiz.Offers), t.ask)
	sameHeadings := slices.DeleteFunc(columnsOf(t.meanings, quiz.Answers), func(column int) bool {
		return quiz.Count(t.headings, func(heading string) bool { return heading == t.headings[column] }) < 2
	})
	if len(options) == 0 {
		options = without(sameHeadings, t.ask)
	}
	// Whoever names one of them as the answers says that they are no options.
	areOptions := len(options) > 1 || len(options) == 1 && t.isPacked(options[0])
	if areOptions && !slices.Contains(options, t.answer) {
		t.options = t.byLabel(options)
		t.wrong = nil
	}
	if t.wrong != nil && t.draft.Told.Answer != quiz.None {
		t.draft.Notef("The options are sorted, so that the right one is not always the first.")
	}
}

// dropFalseOptions lets go of columns such as "a" and "b" that a sum was built from: the answer tells none of
// them in most rows, and they stand before the question, or the answers' column was named.
func (t *table) dropFalseOptions() {
	if t.options == nil || t.answer == none || slices.Max(t.options) > t.ask && t.draft.Told.Answer == "" {
		return
	}
	tellsOne := func(row text.Row) bool {
		choice := t.choiceIn(row, t.options, t.answer)
		return quiz.ByLetter.Fits(choice) || quiz.ByNumber.Fits(choice) || quiz.ByText.Fits(choice)
	}
	hasOptions := func(row text.Row) bool { return t.choiceIn(row, t.options, none).Question(nil).Options != nil }
	if 2*quiz.Count(t.rows, tellsOne) < quiz.Count(t.rows, hasOptions) {
		t.options = nil
	}
}

// byLabel puts columns A, C, B in order, so that each option keeps its letter on the board.
func (t *table) byLabel(options []int) []int {
	if slices.ContainsFunc(options, t.isPacked) {
		return options
	}
	slices.SortStableFunc(options, func(a, b int) int { return inReadingOrder(t.meanings[a].Label, t.meanings[b].Label) })
	return options
}

// isPacked reports whether a column is headed just "Options", and so has them all in one cell.
func (t *table) isPacked(column int) bool {
	return t.meanings[column] == quiz.Heading{Role: quiz.Offers}
}

// findUnnamedOptions looks for options under no heading that says so, lest the first be taken for the answer.
func (t *table) findUnnamedOptions() {
	columns := slices.DeleteFunc(t.free(), func(column int) bool { return column < t.ask || t.isTime(column) })
	keys := []int{t.answer}
	if t.answer == none {
		keys = slices.Clone(columns)
		slices.Reverse(keys)
	}
	for _, key := range keys {
		options := t.optionsBeside(key, columns)
		if len(options) < 2 || t.draft.Headed && repeats(cells(t.rows, options[0])) {
			continue
		}
		byLetterOrText := t.fits(options, key, quiz.ByLetter, quiz.ByText)
		// A small number may as well be the answer to a sum, or a level.
		mayBeNumber := key > first(options) && t.meanings[key].Role != quiz.Answers && t.areAlike(options)
		byNumber := !byLetterOrText && mayBeNumber && t.fits(options, key, quiz.ByNumber)
		if !byLetterOrText && !byNumber {
			continue
		}
		t.options = options
		mayBeHintAndLevel := byNumber && len(options) == 2 && t.answer == none
		if !mayBeHintAndLevel {
			t.answer = key
			t.draft.Notef("Columns %d to %d are taken for options, and column %d for the right one.", options[0]+1, options[len(options)-1]+1, key+1)
		}
		return
	}
	const fewest = 3
	if t.answer == none && len(columns) >= fewest && t.areAlike(columns[:fewest]) {
		t.options = columns
	}
}

// optionsBeside returns the columns before a key, or those after it if it comes first.
func (t *table) optionsBeside(key int, columns []int) []int {
	before := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return column >= key })
	if len(before) > 0 {
		return before
	}
	return without(columns, key)
}

// isTime knows the seconds or the points that a quiz site gives every question.
func (t *table) isTime(column int) bool {
	own := cells(t.rows, column)
	return len(own) > 1 && quiz.All(own, func(cell string) bool {
		number, err := text.Number(cell)
		return err == nil && number >= 5 && cell == own[0]
	})
}

// areAlike reports whether some columns could be options: in most rows they are
// all numbers or all words.
func (t *table) areAlike(columns []int) bool {
	isAlike := func(row text.Row) bool {
		offered := t.choiceIn(row, columns, none).Question(nil).Options
		numbers := quiz.Count(offered, text.HasDigit)
		return len(offered) > 1 && (numbers == 0 || numbers == len(offered))
	}
	hasTopics := slices.ContainsFunc(columns, func(column int) bool { return repeats(cells(t.rows, column)) })
	return quiz.Most(t.rows, isAlike) && (!hasTopics || t.areReused(columns))
}

// areReused reports whether questions share their options, such as noun, verb and adverb.
// Those repeat as topics and levels do, but in all their columns, or across them.
func (t *table) areReused(columns []int) bool {
	isFixed := func(column int) bool { return len(slices.Compact(cells(t.rows, column))) == 1 }
	hasFirstOption := func(column int) bool { return slices.Contains(cells(t.rows, column), firstCell(t.rows, columns[0])) }
	return quiz.All(columns, isFixed) || slices.ContainsFunc(columns[1:], hasFirstOption)
}

// fits reports whether a column tells an option in every row that has any, in one of some ways.
func (t *table) fits(options []int, key int, ways ...quiz.Way) bool {
	var choices []quiz.Choice
	for _, row := range t.rows {
		choice := t.choiceIn(row, options, key)
		if len(choice.Question(nil).Options) > 1 {
			choices = append(choices, choice)
		}
	}
	isMostRows := 2*len(choices) > len(t.rows)
	return isMostRows && slices.ContainsFunc(ways, func(way quiz.Way) bool { return way.FitsAll(choices) })
}

func (t *table) choiceIn(row text.Row, options []int, key int) quiz.Choice {
	choice := quiz.Choice{Line: row.Line, Ask: Cell(row, t.ask), Key: quiz.Tidy(Cell(row, key))}
	for _, column := range options {
		option := quiz.Option{Label: t.meanings[column].Label, Text: quiz.Tidy(Cell(row, column))}
		choice.Options = append(choice.Options, option)
	}
	if len(options) == 1 {
		choice.Options = unpacked(choice.Options[0].Text)
	}
	dropOwnLetters(choice.Options)
	return choice
}

func unpacked(cell string) []quiz.Option {
	separator := ","
	for _, likelier := range []string{";", "|", "\n"} {
		if strings.Contains(cell, likelier) {
			separator = likelier
		}
	}
	var options []quiz.Option
	for _, part := range strings.SplitN(cell, separator, quiz.MaxOptions+1) {
		options = append(options, quiz.Option{Text: strings.TrimSpace(part)})
	}
	return options
}

var ownLetter = regexp.MustCompile(`^\(?([a-zA-Z])(?:\)\s*|\.\s+)(\S)`)

// dropOwnLetters keeps "A) Trout" from getting a second letter on the board.
func dropOwnLetters(options []quiz.Option) {
	for place, option := range options {
		found := ownLetter.FindStringSubmatch(option.Text)
		isLettered := found != nil && strings.EqualFold(found[1], string(rune('a'+place)))
		if !isLettered && option.Text != "" {
			return
		}
	}
	for place, option := range options {
		options[place].Text = ownLetter.ReplaceAllString(option.Text, "$2")
	}
}

var (
	// "Choose at least one" is from Kahoot's template, which takes only numbers.
	saysNumber = regexp.MustCompile(`(?i)choose at least one|number|#|\bno\b|\bnr\b|nummer|n[uú]m[eé]ro`)
	saysLetter = regexp.MustCompile(`(?i)letter|buchstabe|letra|lettre`)
	saysText   = regexp.MustCompile(`(?i)text`)
	saysIndex  = regexp.MustCompile(`(?i)index|idx`)
)

func (t *table) settle(choices []quiz.Choice) ([]quiz.Question, error) {
	if len(choices) == 0 {
		return nil, nil
	}
	heading := t.headings[t.answer]
	var said []quiz.Way
	for way, words := range map[quiz.Way]*regexp.Regexp{quiz.ByNumber: saysNumber, quiz.ByLetter: saysLetter, quiz.ByText: saysText} {
		if words.MatchString(heading) {
			said = append(said, way)
		}
	}
	ways := []quiz.Way{quiz.ByLetter, quiz.ByNumber, quiz.ByText}
	if len(said) == 1 && said[0].FitsAll(choices) {
		ways = said
	}
	if saysIndex.MatchString(heading) && t.draft.Told.RightBy == "" && mayCountFromZero(choices) {
		err := errors.New("an index may count from 0 or from 1: write the right options' letters")
		return nil, t.draft.Refuse(err, "count from 1", func(c *quiz.Corrections) { c.RightBy = string(quiz.ByNumber) })
	}
	return t.draft.Settle(choices, ways...)
}

func mayCountFromZero(choices []quiz.Choice) bool {
	hasOwnNumbers := choices[0].Options[0].Label == "0"
	return !hasOwnNumbers && quiz.All(choices, func(c quiz.Choice) bool {
		number, err := text.Number(c.Key)
		return err == nil && number < len(c.Question(nil).Options)
	})
}

// withWrongAnswers makes options of a row's answer and its wrong ones, if it has both.
func withWrongAnswers(q quiz.Question, row text.Row, wrong []int) quiz.Question {
	options := []string{q.Answer}
	for _, column := range wrong {
		if Cell(row, column) != "" {
			options = append(options, Cell(row, column))
		}
	}
	if q.Answer == "" || len(options) == 1 {
		return q
	}
	slices.SortFunc(options, inReadingOrder)
	q.Options = options
	q.Right = []int{slices.Index(options, q.Answer)}
	return q
}

// inReadingOrder puts numbers by their size, and before words.
func inReadingOrder(a, b string) int {
	sizeOf := func(option string) float64 {
		size, err := strconv.ParseFloat(option, 64)
		if err != nil {
			return math.MaxFloat64
		}
		return size
	}
	return cmp.Or(cmp.Compare(sizeOf(a), sizeOf(b)), strings.Compare(strings.ToLower(a), strings.ToLower(b)))
}
