package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

func (t *table) choiceIn(row text.Row, options []int, key int) quiz.Choice {
	choice := quiz.Choice{Line: row.Line, Ask: Cell(row, t.ask), Picture: Cell(row, t.picture), Key: quiz.Tidy(Cell(row, key))}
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

var ownLetter = lazy.Compile(`^\(?([a-zA-Z])(?:\)\s*|\.\s+)(\S)`)

func isLettered(cell string, place int) bool {
	found := ownLetter.FindStringSubmatch(cell)
	return found != nil && strings.EqualFold(found[1], string(rune('a'+place)))
}

// dropOwnLetters keeps "A) Trout" from getting a second letter on the board.
func dropOwnLetters(options []quiz.Option) {
	for place, option := range options {
		if !isLettered(option.Text, place) && option.Text != "" {
			return
		}
	}
	for place, option := range options {
		options[place].Text = ownLetter.ReplaceAllString(option.Text, "$2")
	}
}

// What a heading says of its keys. "Choose at least one" is from Kahoot's template, which takes only numbers.
var wordsOfWay = map[quiz.Way]*lazy.Regexp{
	quiz.ByNumber: lazy.Compile(`(?i)choose at least one|number|#|\bno\b|\bnr\b|nummer|n[uú]m[eé]ro`),
	quiz.ByLetter: lazy.Compile(`(?i)letter|buchstabe|letra|lettre`),
	quiz.ByText:   lazy.Compile(`(?i)text`),
}

var saysIndex = lazy.Compile(`(?i)index|idx`)

func (t *table) settle(choices []quiz.Choice) ([]quiz.Question, error) {
	if len(choices) == 0 {
		return nil, nil
	}
	heading := t.headings[t.answer]
	ways := quiz.AllWays()
	said := slices.DeleteFunc(quiz.AllWays(), func(way quiz.Way) bool { return !wordsOfWay[way].MatchString(heading) })
	if len(said) == 1 && said[0].FitsAll(choices) {
		ways = said
	}
	if saysIndex.MatchString(heading) && t.draft.Told.RightBy == "" && mayCountFromZero(choices) {
		byNumber := func(c *quiz.Corrections) { c.RightBy = string(quiz.ByNumber) }
		return nil, t.draft.Refuse(say.New("reading.index"), say.New("reading.offer_count_from_one"), byNumber)
	}
	return t.draft.Settle(choices, ways...)
}

func mayCountFromZero(choices []quiz.Choice) bool {
	hasOwnNumbers := choices[0].Options[0].Label == "0"
	return !hasOwnNumbers && quiz.All(choices, func(c quiz.Choice) bool {
		number, err := text.Number(c.Key)
		return err == nil && number < len(c.Offered())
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
