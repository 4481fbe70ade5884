package quiz

import (
	"strconv"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// A full stop needs a space or a letter after it, as 1.5 is a number.
var numbering = lazy.Compile(`^(?:Q ?)?(\p{Nd}{1,4})(?:(\.-?|．)(?:\s+|$|([\pL¿¡]))|([)）、])\s*)`)

// CutNumber parts "12. Why?" into the number, its mark and the rest. The mark is empty if there is no number.
func CutNumber(line string) (number int, mark, rest string) {
	found := numbering.FindStringSubmatch(Opening(line))
	if found == nil {
		return 0, "", line
	}
	number, _ = strconv.Atoi(text.PlainDigits(found[1])) // it has four digits at most
	stop := found[2]
	firstLetter := found[3]
	otherMark := found[4]
	return number, stop + otherMark, line[len(found[0])-len(firstLetter):]
}

// IsNumbered reports whether text has a number before it, as "12. Why?" has.
func IsNumbered(content string) bool {
	_, mark, rest := CutNumber(content)
	return mark != "" && rest != ""
}

// DropNumbering takes the numbers off questions, if most have one.
func (d *Draft) DropNumbering(questions []Question) {
	if !Most(questions, func(q Question) bool { return IsNumbered(q.Ask) }) {
		return
	}
	for i, q := range questions {
		if IsNumbered(q.Ask) {
			_, _, questions[i].Ask = CutNumber(q.Ask)
		}
	}
	d.NoteNumbering()
}

// NoteNumbering says that what numbers the questions is not part of them.
func (d *Draft) NoteNumbering() {
	d.Note(say.New("reading.note_numbering"))
}
