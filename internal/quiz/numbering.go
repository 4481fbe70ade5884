package quiz

import (
	"regexp"
	"strconv"

	"github.com/snakes/snakes/internal/text"
)

// A full stop needs a space or a letter after it, as 1.5 is a number.
var numbering = regexp.MustCompile(`^(?:Q ?)?(\p{Nd}{1,4})(?:(\.-?|．)(?:\s+|$|([\pL¿¡]))|([)）、])\s*)`)

// CutNumber parts "12. Why?" into the number, its mark and the rest. The mark is empty if there is no number.
func CutNumber(line string) (number int, mark, rest string) {
	found := numbering.FindStringSubmatch(Opening(line))
	if found == nil {
		return 0, "", line
	}
	number, _ = strconv.Atoi(text.PlainDigits(found[1])) // it has four digits at most
	firstLetter := found[3]
	return number, found[2] + found[4], line[len(found[0])-len(firstLetter):]
}

// DropNumbering takes the numbers off questions, if most have one.
func (d *Draft) DropNumbering(questions []Question) {
	isNumbered := func(q Question) bool {
		_, mark, rest := CutNumber(q.Ask)
		return mark != "" && rest != ""
	}
	if !Most(questions, isNumbered) {
		return
	}
	for i, q := range questions {
		if isNumbered(q) {
			_, _, questions[i].Ask = CutNumber(q.Ask)
		}
	}
	d.NoteNumbering()
}

// NoteNumbering says that what numbers the questions is not part of them.
func (d *Draft) NoteNumbering() {
	d.Notef("The numbers, letters or bullets before the questions are left out.")
}
