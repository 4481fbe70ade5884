package reader

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/table"
	"github.com/snakes/snakes/internal/quiz/typed"
	"github.com/snakes/snakes/internal/text"
)

var dataURL = lazy.Compile(`data:image/[\w.+-]+;base64,[\w+/=]*`)

// withShortPictures returns the first lines with a name for each data: URL, whose marks and length would hide a table's shape.
func withShortPictures(lines []quiz.Line) []quiz.Line {
	short := slices.Clone(lines[:min(len(lines), linesInSample)])
	for i, line := range short {
		short[i].Text = dataURL.ReplaceAllLiteralString(line.Text, "data.png")
	}
	return short
}

// partsPictures reports whether a separator sets a picture's name apart on most lines.
func partsPictures(lines []quiz.Line, separator string) bool {
	isPicture := func(cell string) bool { return quiz.IsPicture(strings.Trim(cell, ` "`)) }
	withoutSeparator := func(quoted string) string { return strings.ReplaceAll(quoted, separator, "") }
	return quiz.Most(lines, func(line quiz.Line) bool {
		withoutQuotedMarks := quotedPart.ReplaceAllStringFunc(line.Text, withoutSeparator)
		cells := strings.Split(withoutQuotedMarks, separator)
		return len(cells) > 1 && slices.ContainsFunc(cells, isPicture)
	})
}

// readPictureList offers to split lines such as "gato - cat.png", which may also be whole names.
func readPictureList(d *quiz.Draft, rows []text.Row) error {
	err := table.Read(d, rows, false)
	var names []quiz.Question
	for _, q := range d.Questions {
		if !quiz.IsDataURL(q.Picture) {
			names = append(names, quiz.Question{Ask: q.Picture})
		}
	}
	typed.OfferSplit(d, names)
	return err
}
