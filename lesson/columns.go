package lesson

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/text"
)

// columns says which column holds what, or -1.
type columns struct{ question, answer, title, count int }

const (
	questionWords = "question questions q ask prompt problem problems task frage fragen aufgabe pregunta preguntas pergunta domanda vraag pytanie soru вопрос प्रश्न सवाल سؤال السؤال الأسئلة שאלה 问题 题目 問題 คำถาม"
	answerWords   = "answer answers a ans solution key antwort antworten lösung respuesta respuestas resposta réponse réponses risposta antwoord odpowiedź cevap ответ उत्तर जवाब جواب الجواب إجابة الإجابة תשובה 答案 答え คำตอบ"
	titleWords    = "title titel titre título titolo शीर्षक العنوان 标题"
	fillerWords   = "the correct right text"
)

// columnOf returns the first field that is one of some words, or -1.
func columnOf(row text.Row, words string) int {
	return slices.IndexFunc(row.Fields, func(heading string) bool {
		parts := slices.DeleteFunc(strings.Fields(strings.ToLower(strings.Trim(strings.ReplaceAll(heading, "_", " "), ":*"))),
			func(part string) bool { return slices.Contains(strings.Fields(fillerWords), part) })
		return len(parts) == 1 && slices.Contains(strings.Fields(words), parts[0])
	})
}

// isHeading is wary of "A" and "Q", and of "answer" and the like, which may well be answers.
func isHeading(row text.Row) bool {
	question, answer := columnOf(row, questionWords), columnOf(row, answerWords)
	if slices.ContainsFunc(row.Fields, func(field string) bool { return strings.ContainsAny(field, "?？؟") }) {
		return false
	}
	if question >= 0 && answer >= 0 {
		return true
	}
	if slices.ContainsFunc(row.Fields, func(field string) bool { return len(strings.Fields(field)) > 2 }) {
		return false
	}
	says := func(column int, word string) bool {
		return column >= 0 && strings.Contains(strings.ToLower(row.Fields[column]), word)
	}
	return says(question, "question") || answer > 0 && says(answer, "answer") || question >= 0 && len(row.Filled()) == 1 && len(row.Fields[question]) > 4
}

// findColumns returns the rows below the title and the heading.
func (s *Sheet) findColumns(rows []text.Row) ([]text.Row, columns) {
	c := columns{-1, -1, -1, 0}
	heading := slices.IndexFunc(rows, isHeading)
	if heading >= 0 && !slices.ContainsFunc(rows[:heading], func(row text.Row) bool { return len(row.Filled()) > 2 }) && heading <= 3 {
		for _, row := range rows[:heading] {
			s.takeTitle(row)
		}
		row := rows[heading]
		c, rows = columns{columnOf(row, questionWords), columnOf(row, answerWords), columnOf(row, titleWords), len(row.Fields)}, rows[heading+1:]
	} else {
		heading, rows = -1, s.skipUnknownHeadings(rows)
		c.count = commonestWidth(rows)
	}
	for column := range c.count {
		switch {
		case column == c.question, column == c.answer, column == c.title, !slices.ContainsFunc(rows, func(row text.Row) bool { return field(row, column) != "" }):
		case column < c.count-1 && c.answer < 0 && c.question < 0 && counts(rows, column), heading >= 0 && counts(rows, column):
		case c.question < 0:
			c.question = column
		case c.answer < 0 && (heading < 0 || c.count == 2 && column > c.question):
			c.answer = column
		default:
			s.note("Column %d is left out. To use it, head it Question or Answer.", column+1)
		}
	}
	return rows, c
}

func (s *Sheet) takeTitle(row text.Row) {
	if line := oneLine(strings.Join(row.Filled(), " ")); s.Title == "" {
		s.Title = line
		s.note("Line %d is taken for the title: %.60q.", row.Line, line)
	} else {
		s.note("Line %d is left out, as it stands above the heading: %.60q.", row.Line, line)
	}
}

// skipUnknownHeadings knows a title by its lone field, and a heading by its place above the numbers of the rows.
func (s *Sheet) skipUnknownHeadings(rows []text.Row) []text.Row {
	lone := func(row text.Row) bool { return len(row.Filled()) == 1 }
	if len(rows) > 2 && lone(rows[0]) && !slices.ContainsFunc(rows[1:], lone) && !strings.ContainsAny(rows[0].Filled()[0], "?？؟=") {
		s.takeTitle(rows[0])
		rows = rows[1:]
	}
	if len(rows) > 2 && len(rows[0].Fields) > 1 && !counts(rows, 0) && counts(rows[1:], 0) {
		s.note("Line %d is taken for a heading.", rows[0].Line)
		rows = rows[1:]
	}
	return rows
}

func commonestWidth(rows []text.Row) (width int) {
	seen := map[int]int{}
	for _, row := range rows {
		if seen[len(row.Fields)]++; seen[len(row.Fields)] > seen[width] {
			width = len(row.Fields)
		}
	}
	return width
}

// counts reports whether a column only numbers or bullets its rows.
func counts(rows []text.Row, column int) bool {
	last := -1
	for _, row := range rows {
		n, err := text.Number(strings.TrimRight(strings.TrimPrefix(field(row, column), "Q"), ".)"))
		if field(row, column) != "•" && (err != nil || n <= last) {
			return false
		}
		last = n
	}
	return true
}
