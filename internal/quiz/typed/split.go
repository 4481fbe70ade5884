package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// Split parts each question at the separator that the draft is told, into a row of one or two cells.
func Split(d *quiz.Draft, questions []quiz.Question) ([]text.Row, error) {
	separator := d.Told.SeparatorText()
	holds := func(q quiz.Question) bool { return strings.Contains(q.Ask, separatorIn(q.Ask, separator)) }
	if !slices.ContainsFunc(questions, holds) {
		if separator == "\n" {
			return inPairs(questions)
		}
		return nil, NoSuchSeparator(d)
	}
	var rows []text.Row
	for _, q := range questions {
		cells, places := splitAt(q.Ask, separatorIn(q.Ask, separator))
		if places > 1 {
			d.Remark(q.Line, say.New("reading.remark_several_separators"), q.Ask)
		}
		rows = append(rows, text.Row{Line: q.Line, Fields: cells})
	}
	return rows, nil
}

// separatorIn lets one dash stand for another, as a word processor lengthens some and not others.
func separatorIn(content, separator string) string {
	dashes := []string{"-", "–", "—"}
	mark := strings.TrimSpace(separator)
	if !slices.Contains(dashes, mark) || strings.Contains(content, " "+mark+" ") {
		return separator
	}
	for _, dash := range dashes {
		if strings.Contains(content, " "+dash+" ") {
			return dash
		}
	}
	return separator
}

// NoSuchSeparator refuses a separator that is on no line.
func NoSuchSeparator(d *quiz.Draft) error {
	return say.New("reading.no_such_separator", quiz.Quoted(d.Told.Separator))
}

func inPairs(questions []quiz.Question) ([]text.Row, error) {
	var rows []text.Row
	for pair := range slices.Chunk(questions, 2) {
		if len(pair) == 1 {
			return nil, text.Fault{Line: pair[0].Line, Err: say.New("reading.last_line_alone")}
		}
		rows = append(rows, text.Row{Line: pair[0].Line, Fields: []string{pair[0].Ask, pair[1].Ask}})
	}
	return rows, nil
}

// splitAt also returns at how many places the line might have been split.
func splitAt(whole, separator string) (cells []string, places int) {
	at, places := placeToSplit(whole, separator)
	if at < 0 {
		return []string{whole}, 0
	}
	ask := whole[:at]
	said := whole[at+len(separator):]
	switch {
	case endsQuestion(separator):
		ask += separator
	case separator == "(":
		said = strings.TrimSuffix(said, ")")
	case separator == "\n":
		said = answerBullet.ReplaceAllString(said, "")
	}
	if quiz.IsGap(said) || strings.TrimSpace(ask) == "" { // 5 + 3 = ?
		return []string{whole}, 0
	}
	return []string{strings.TrimSpace(ask), strings.TrimSpace(said)}, places
}

var answerBullet = lazy.Compile(`^(?:[-–•◦→✅o]|A\.)\s+`)

func endsQuestion(separator string) bool {
	mark := strings.TrimSpace(separator)
	return utf8.RuneCountInString(mark) == 1 && strings.ContainsAny(mark, quiz.QuestionMarks+".")
}

// placeToSplit prefers a separator after a question mark, and then one with spaces round
// it, which a hyphen has not. Of several, a sum's answer follows the last and a word's meaning the first.
func placeToSplit(whole, separator string) (at, places int) {
	for _, before := range []string{"? ", "?", " ", ""} {
		sought := before + separator
		if before == " " {
			sought += " "
		}
		at = strings.Index(whole, sought)
		if at < 0 {
			continue
		}
		isSum := text.HasDigit(whole[:at]) && !strings.ContainsFunc(whole[at:], unicode.IsLetter)
		if isSum || endsQuestion(separator) || slices.Contains([]string{"=", "\n", "("}, separator) {
			at = strings.LastIndex(whole, sought)
		}
		return at + len(before), strings.Count(whole, sought)
	}
	return -1, 0
}
