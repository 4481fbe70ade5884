package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/say"
)

// A Note is questions.Note, which describes the fields.
type Note struct {
	Text  say.Text
	Offer say.Text // or nil
	Fix   Corrections
}

// String words the note for the command.
func (n Note) String() string {
	remark := Said(n.Text, say.English)
	offer := Said(n.Offer, say.English)
	if offer == "" {
		return remark
	}
	return remark + " " + capitalised(Advice(offer, n.Fix)) + "."
}

// Said puts a text, which may be nil, into a language.
func Said(phrase say.Text, language say.Language) string {
	if phrase == nil {
		return ""
	}
	return phrase.In(language)
}

// A note with lines is one remark on all of them.
type note struct {
	Note
	english string // of the remark, by which another line finds it
	lines   []int
	sample  string // of the first line
	isLoss  bool
}

// Note adds a note.
func (d *Draft) Note(remark say.Text) { d.notes = append(d.notes, note{Note: Note{Text: remark}}) }

// Offer adds a note with a change to the corrections, and what that would do.
func (d *Draft) Offer(remark, offer say.Text, change func(*Corrections)) {
	added := Note{Text: remark, Offer: offer, Fix: d.Told}
	change(&added.Fix)
	d.notes = append(d.notes, note{Note: added})
}

// Refuse returns a refusal with a change to the corrections, and what that would do.
func (d *Draft) Refuse(err error, offer say.Text, change func(*Corrections)) error {
	refusal := AsRefusal(err)
	refusal.Offer = offer
	refusal.Fix = d.Told
	change(&refusal.Fix)
	return refusal
}

// LeaveOut is [Draft.Remark] for a line that is not used.
func (d *Draft) LeaveOut(line int, remark say.Text, content string) {
	d.remarkOn(line, remark, content).isLoss = true
}

// Remark notes something of a line. Lines with the same remark share a note.
func (d *Draft) Remark(line int, remark say.Text, content string) { d.remarkOn(line, remark, content) }

func (d *Draft) remarkOn(line int, remark say.Text, content string) *note {
	english := remark.In(say.English)
	i := slices.IndexFunc(d.notes, func(n note) bool { return n.english == english })
	if i < 0 {
		i = len(d.notes)
		d.notes = append(d.notes, note{Note: Note{Text: remark}, english: english, sample: content})
	}
	d.notes[i].lines = append(d.notes[i].lines, line)
	return &d.notes[i]
}

// Notes returns the notes, in the order in which they arose.
func (d *Draft) Notes() []Note {
	var notes []Note
	for _, n := range d.notes {
		notes = append(notes, d.worded(n))
	}
	return notes
}

func (d *Draft) worded(n note) Note {
	if len(n.lines) == 0 {
		return n.Note
	}
	return Note{Text: say.New("reading.sentence", d.placed(n))}
}

// placed puts a remark after its lines, with no full stop.
func (d *Draft) placed(n note) say.Text {
	lines := slices.Compact(slices.Sorted(slices.Values(n.lines)))
	place := d.Place(lines...)
	switch {
	case n.sample == "":
		return say.New("reading.at", place, n.Text)
	case len(lines) == 1:
		return say.New("reading.at_with_text", place, n.Text, Quoted(n.sample))
	}
	return say.New("reading.at_with_first_text", place, n.Text, Quoted(n.sample))
}

// Quoted returns the start of some text, in quotes.
func Quoted(content string) string {
	const longest = 50
	content = SingleSpaced(fmt.Sprintf("%.*s", 2*longest, content))
	start := fmt.Sprintf("%.*s", longest, content)
	if start != content {
		start += "…"
	}
	return strconv.Quote(start)
}

// FirstCells lists the first few cells of a row, in quotes.
func FirstCells(cells []string) say.Text {
	const most = 3
	var shown []string
	for _, cell := range cells[:min(len(cells), most)] {
		shown = append(shown, Quoted(cell))
	}
	return say.Commas(shown)
}

func capitalised(english string) string { return strings.ToUpper(english[:1]) + english[1:] }
