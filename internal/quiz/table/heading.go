package table

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// mostAbove is how many rows may stand above a heading.
const mostAbove = 30

// A likelihood says how much a row looks like a heading.
type likelihood int

const (
	unlikely likelihood = iota
	likely              // Front and Back, which may also be a pair of opposites
	certain             // Question and Answer
)

func headingsOf(row text.Row) []quiz.Heading {
	headings := make([]quiz.Heading, len(row.Fields))
	for column, cell := range row.Fields {
		if cell != "" {
			headings[column] = quiz.HeadingOf(cell)
		}
	}
	return headings
}

func columnsOf(headings []quiz.Heading, roles ...quiz.Role) []int {
	var columns []int
	for _, role := range roles {
		for column, heading := range headings {
			if heading.Role == role {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

func likelihoodOf(row text.Row) likelihood {
	headings := headingsOf(row)
	has := func(roles ...quiz.Role) bool { return columnsOf(headings, roles...) != nil }
	says := func(word string, roles ...quiz.Role) bool {
		return slices.ContainsFunc(columnsOf(headings, roles...), func(column int) bool {
			return strings.Contains(strings.ToLower(row.Fields[column]), word)
		})
	}
	hasAnswer := slices.ContainsFunc(headings, quiz.Heading.IsAnswer)
	options := quiz.Count(headings, func(h quiz.Heading) bool { return h.Role == quiz.Offers })
	hasLoneA := slices.Contains(headings, quiz.Heading{Role: quiz.Offers, Label: "a"})
	hasOptions := options > 1
	asksSomething := false
	isBrief := true
	for column, cell := range row.Fields {
		if headings[column].Role == quiz.Unknown {
			isQuestion := column <= 1 && quiz.PlainlyAsks(cell)
			asksSomething = asksSomething || isQuestion
			isBrief = isBrief && len(strings.Fields(cell)) <= 2
		}
	}
	switch {
	case len(row.Filled()) < 2, asksSomething:
		return unlikely
	case has(quiz.Asks) && (hasAnswer || hasOptions || has(quiz.TellsKind)):
		return certain
	case has(quiz.AnswersRight, quiz.SaysRight) && hasOptions:
		return certain
	case has(quiz.ShowsFront, quiz.Asks) && (has(quiz.ShowsBack) || hasAnswer || hasLoneA):
		return likely
	case has(quiz.Asks) && has(quiz.Numbers, quiz.Titles), has(quiz.AnswersRight):
		return likely
	case isBrief && says("question", quiz.Asks):
		return likely
	case isBrief && says("answer", quiz.Answers) && !headings[0].IsAnswer():
		return likely
	}
	return unlikely
}

// HasHeading reports whether some rows start with a heading, perhaps below a title, whatever the corrections say of their first.
func HasHeading(d *quiz.Draft, rows []text.Row) bool {
	told := d.Told
	told.Heading = false
	told.NoHeading = false
	at, _ := findAnyHeading(told, rows, d.SeeksPictures())
	return at != none
}

// findAnyHeading is findHeading that may go by pictures too.
func findAnyHeading(told quiz.Corrections, rows []text.Row, seeksPictures bool) (int, likelihood) {
	at, found := findHeading(told, rows)
	if !seeksPictures || told.NoHeading || found == certain {
		return at, found
	}
	if at == none || hasPicture(rows[at]) {
		return headingAbovePictures(rows)
	}
	abovePictures, foundThere := headingAbovePictures(rows)
	if abovePictures == at {
		found = max(found, foundThere)
	}
	return at, found
}

// findHeading returns the place of the heading among the rows, or -1.
func findHeading(told quiz.Corrections, rows []text.Row) (int, likelihood) {
	if told.NoHeading {
		return none, unlikely
	}
	top := rows[:min(len(rows), mostAbove)]
	for at, row := range top {
		if isNamedBy(told, row) {
			return at, certain
		}
		found := likelihoodOf(row)
		if found != unlikely && couldBeAbove(top[:at], row, found) {
			return at, found
		}
	}
	if told.Heading {
		return max(0, firstWide(top)), certain
	}
	return none, unlikely
}

func isNamedBy(told quiz.Corrections, row text.Row) bool {
	return slices.ContainsFunc([]string{told.Ask, told.Answer, told.Picture}, func(name string) bool {
		isHeading := quiz.IsNamed(name) && !text.IsNumber(name)
		return isHeading && !isLone(row) && indexOfHeading(row.Fields, name) != none
	})
}

func isLone(row text.Row) bool { return len(row.Filled()) == 1 }

// firstWide returns the place of the first row that is not lone, or -1.
func firstWide(rows []text.Row) int {
	return slices.IndexFunc(rows, func(row text.Row) bool { return !isLone(row) })
}

// couldBeAbove tells titles and instructions from the first rows of a list that happens to hold the word "question".
func couldBeAbove(above []text.Row, heading text.Row, found likelihood) bool {
	const fewRows = 3
	return !slices.ContainsFunc(above, func(row text.Row) bool {
		filled := row.Filled()
		isNarrower := len(filled) < len(heading.Filled())
		isFormField := len(filled) == 2 && len(above) <= fewRows && !quiz.PlainlyAsks(filled[0])
		isInstruction := found == certain && (isNarrower || isFormField)
		return !isLone(row) && !isInstruction
	})
}
