package typed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// Split parts each question at the separator that the draft is told, into a row of one or two cells.
func Split(d *quiz.Draft, questions []quiz.Question) ([]text.Row, error) {
	separator := d.Told.SeparatorText()
	holds := func(q quiz.Question) bool { return strings.Contains(q.Ask, separatorIn(q.Ask, separator)) }
	if separator == "\n" && !slices.ContainsFunc(questions, holds) {
		return inPairs(questions)
	}
	if !slices.ContainsFunc(questions, holds) {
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
	if !slices.Contains(dashes, strings.TrimSpace(separator)) || strings.Contains(content, " "+strings.TrimSpace(separator)+" ") {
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

var answerBullet = regexp.MustCompile(`^(?:[-–•◦→✅o]|A\.)\s+`)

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

// Where an answer may start, with the likeliest first.
var possibleSeparators = []struct {
	separator string
	sign      *regexp.Regexp
}{
	{quiz.Tab, regexp.MustCompile(`\S\s*\t\s*\S`)},
	{"---", regexp.MustCompile(`[^-]---[^-]`)},
	{"--", regexp.MustCompile(`[^-]--[^->]`)},
	{"::", regexp.MustCompile(`\S\s*::\s*\S`)},
	{"=>", regexp.MustCompile(`\S\s*=>\s*\S`)},
	{"->", regexp.MustCompile(`\S\s*->\s*\S`)},
	{"→", regexp.MustCompile(`\S\s*→\s*\S`)},
	{"|", regexp.MustCompile(`^[^|]+\|[^|]+$`)},
	{"=", regexp.MustCompile(`[^<>]=\s*[^\s?_□.…=][^?=]*$`)},
	{"-", regexp.MustCompile(`[\pL?].* [-–—] [^?？؟=]+$|^\d+ [-–—] [^?？؟=]*\pL\pL[^?？؟=]*$`)},
	{"—", regexp.MustCompile(`[\pL?].*—[^?？؟]+$`)},
	{"(", regexp.MustCompile(`[\pL?.] \([^()]+\)$`)},
	{"?", regexp.MustCompile(`\?[^?]*[\pL\pN][^?]*$`)},
	{"？", regexp.MustCompile(`？[^？]*[\pL\pN][^？]*$`)},
	{"؟", regexp.MustCompile(`؟[^؟]*[\pL\pN][^؟]*$`)},
	{".", regexp.MustCompile(`\.\s+(?:[TFVRW]|(?i:true|false|yes|no|vrai|faux|verdadero|verdadeiro|falso|richtig|wahr|falsch))$`)},
	{";", regexp.MustCompile(`;[^?]+$`)},
	{":", regexp.MustCompile(`\pL.*: [^?=]+$`)},
	{",", regexp.MustCompile(`,[^,\s)\]}]+$|^[^,]+, [^,?=]*[^,?=.)\]}]$`)},
	{"/", regexp.MustCompile(`\pL.* / [^?=]+$`)},
	{"،", regexp.MustCompile(emojiFirst + `،`)},
	{"，", regexp.MustCompile(emojiFirst + `，`)},
	{" ", regexp.MustCompile(emojiFirst + ` \pL[^?？؟]*$`)},
}

const emojiFirst = `^\p{So}[\p{So}\p{Sk}\p{Mn}\p{Cf}]*`

// OfferSplit names the separator at which questions that have no answers might be split.
func OfferSplit(d *quiz.Draft, questions []quiz.Question) {
	const enough = 100
	sample := slices.DeleteFunc(slices.Clone(questions), func(q quiz.Question) bool { return q.Answer != "" || q.Options != nil })
	if d.Told.Separator != "" || d.Told.Answer == quiz.None || len(sample) < len(questions) {
		return
	}
	sample = sample[:min(len(sample), enough)]
	if alternates(sample) {
		d.Offer(say.New("reading.note_answers_below"), say.New("reading.offer_answers_below"), func(c *quiz.Corrections) { c.Separator = quiz.NextLine })
		return
	}
	for _, possible := range possibleSeparators {
		holding := quiz.Count(sample, func(q quiz.Question) bool { return possible.sign.MatchString(q.Ask) })
		isCommon := 2*holding >= len(sample) || possible.separator == quiz.Tab
		if holding > 0 && isCommon && (possible.separator != "," || haveEvenCommas(sample)) {
			d.Offer(keptWhole(possible.separator), say.New("reading.offer_split"), func(c *quiz.Corrections) { c.Separator = possible.separator })
			return
		}
	}
}

// haveEvenCommas reports whether most lines have as many as any does, as the rows of a table would.
func haveEvenCommas(questions []quiz.Question) bool {
	most := 0
	for _, q := range questions {
		most = max(most, strings.Count(q.Ask, ","))
	}
	return quiz.Most(questions, func(q quiz.Question) bool { return strings.Count(q.Ask, ",") == most })
}

func keptWhole(separator string) say.Text {
	if separator == quiz.Tab {
		return say.New("reading.note_kept_whole_tab")
	}
	return say.New("reading.note_kept_whole", quiz.Quoted(separator))
}

// alternates reports whether a line that asks is mostly followed by one that does not.
func alternates(questions []quiz.Question) bool {
	var asking []bool
	for _, q := range questions {
		for content := range strings.Lines(q.Ask) {
			asking = append(asking, quiz.PlainlyAsks(strings.TrimSpace(content)))
		}
	}
	answered := 0
	for at := 1; at < len(asking); at++ {
		if asking[at-1] && !asking[at] {
			answered++
		}
	}
	const mostLinesToAPair = 2.5
	hasTwoLines := func(q quiz.Question) bool { return strings.Count(q.Ask, "\n") == 1 }
	return answered > 1 && mostLinesToAPair*float64(answered) >= float64(len(asking)) || quiz.Most(questions, hasTwoLines)
}
