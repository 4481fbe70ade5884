package reader

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/table"
	"github.com/snakes/snakes/internal/quiz/typed"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// The separators of tables, with those that text is least likely to hold first.
var separators = []string{"\t", ";", "|", ","}

// findSeparator returns what parts a table's cells, or nothing for a list, and whether that is only a guess.
// The text that it returns has lost any line that names the separator.
func findSeparator(d *quiz.Draft, source string, lines []quiz.Line) (rest, separator string, isGuess bool) {
	rest, named := text.CutSeparatorLine(source)
	told := d.Told.SeparatorText()
	switch {
	case slices.Contains(separators, told):
		return rest, told, false
	case told != "":
		return rest, "", false
	case named != "":
		return rest, named, false
	}
	if d.SeeksPictures() {
		lines = withShortPictures(lines)
	}
	sample := sampleOf(lines)
	for _, separator := range separators {
		if hasHeading(d, sample, separator) {
			return rest, separator, false
		}
	}
	for _, separator := range separators {
		if d.SeeksPictures() && partsPictures(sample, separator) {
			return rest, separator, !d.Told.Heading
		}
	}
	if typed.HasParts(sample) {
		return rest, "", false
	}
	texts := typed.Unmarked(slices.DeleteFunc(sample, isRemark))
	for _, separator := range separators {
		if isTable(texts, separator) {
			return rest, separator, !d.Told.Heading
		}
	}
	return rest, "", false
}

func isRemark(line quiz.Line) bool {
	return strings.HasPrefix(line.Text, "# ") && !strings.ContainsAny(line.Text, quiz.QuestionMarks)
}

const linesInSample = 200

// sampleOf returns enough of a text to tell its shape by.
func sampleOf(lines []quiz.Line) []quiz.Line {
	const mostBytes = 4000
	sample := slices.Clone(lines[:min(len(lines), linesInSample)])
	for i, line := range sample {
		sample[i].Text = line.Text[:min(len(line.Text), mostBytes)]
	}
	return sample
}

func hasHeading(d *quiz.Draft, sample []quiz.Line, separator string) bool {
	var top strings.Builder
	for _, line := range sample {
		top.WriteString(line.Text + "\n")
	}
	rows, _ := table.Splitter{Separator: separator}.Rows(top.String()) // a fault shows when the whole is read
	return table.HasHeading(d, rows)
}

var (
	quotedPart      = lazy.Compile(`"[^"]*"`)
	digitComma      = lazy.Compile(`\d(?:,(?:\d+|[` + table.Gaps + `]+))+`)
	inBrackets      = lazy.Compile(`\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]|&#?\w+;`)
	asAbsoluteValue = lazy.Compile(`(?:^| )\|\S(?:[^|]*\S)?\|(?:$|[ ?=])`)
	afterAQuestion  = lazy.Compile(`[?？؟=]\s*[,;]\s*(?:[^"\s]|""\s*$|$)|""\s*[,;](?:\S|$)|^\d+[,;]\s*\pL.*[,;]|^\d+; \pL`)
	isASentence     = lazy.Compile(`: .*;|[.?？؟]$`)
)

// isTable reports whether most lines are parted by a separator, and not as a sentence would be.
func isTable(lines []string, separator string) bool {
	var holding, parted, sentences int
	for _, line := range lines {
		line = quotedPart.ReplaceAllString(line, `""`)
		if separator == "," {
			line = digitComma.ReplaceAllString(line, "0")
		}
		if separator == "," || separator == ";" {
			line = inBrackets.ReplaceAllString(line, "()")
		}
		if !strings.Contains(line, separator) {
			continue
		}
		holding++
		if parts(line, separator) {
			parted++
		} else if isASentence.MatchString(line) {
			sentences++
		}
	}
	mostAreParted := 2*parted > len(lines)
	switch separator {
	case "\t":
		return holding > 0 && 2*holding >= len(lines)
	case ";": // few lists of questions have one on every line
		isOnEveryLine := holding == len(lines) && holding > 2
		fewAreSentences := 2*sentences < holding
		return mostAreParted || isOnEveryLine && fewAreSentences
	}
	return mostAreParted
}

// parts knows that in a sentence a comma or a semicolon has a space after it.
func parts(line, separator string) bool {
	if separator == "|" {
		return !asAbsoluteValue.MatchString(line)
	}
	return !strings.Contains(line, separator+" ") || afterAQuestion.MatchString(line)
}

// noteGuess says where the lines of a table with no heading were split.
func noteGuess(d *quiz.Draft, separator string) {
	if separator != "\t" {
		d.Offer(say.New("reading.note_split", quiz.Quoted(separator)), say.New("reading.offer_keep_whole"), quiz.KeepWhole)
	}
}

// noteDigitCommas offers to split at those too, if the rows would then be even.
func noteDigitCommas(d *quiz.Draft, source string, lines []int) {
	if len(lines) == 0 {
		return
	}
	remark := say.New("reading.note_digit_comma", d.Place(lines...))
	rows, err := table.Splitter{Separator: ","}.Rows(source)
	width := table.Width(rows)
	if err == nil && quiz.Most(rows, func(row text.Row) bool { return len(row.Fields) == width }) {
		d.Offer(remark, say.New("reading.offer_split_too"), func(c *quiz.Corrections) { c.Separator = "," })
	} else {
		d.Note(remark)
	}
}
