package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/words"
)

// A Note is questions.Note, which describes the fields.
type Note struct {
	Text  string
	Offer string
	Fix   Corrections
}

// String words the note for the command.
func (n Note) String() string {
	if n.Offer == "" {
		return n.Text
	}
	return n.Text + " " + capitalised(Advice(n.Offer, n.Fix)) + "."
}

// A note with lines is one remark on all of them.
type note struct {
	Note
	lines  []int
	sample string // of the first line
	isLoss bool
}

// Notef adds a note.
func (d *Draft) Notef(format string, args ...any) {
	d.Offer(fmt.Sprintf(format, args...), "", nil)
}

// Offer adds a note with a change to the corrections, and what that would do.
func (d *Draft) Offer(remark, offer string, change func(*Corrections)) {
	added := Note{Text: remark, Offer: offer}
	if change != nil {
		added.Fix = d.Told
		change(&added.Fix)
	}
	d.notes = append(d.notes, note{Note: added})
}

// Refuse returns a refusal with a change to the corrections, and what that would do.
func (d *Draft) Refuse(err error, offer string, change func(*Corrections)) error {
	refusal := AsRefusal(err)
	refusal.Offer = offer
	refusal.Fix = d.Told
	change(&refusal.Fix)
	return refusal
}

// LeaveOut notes a line that is not used, and why.
func (d *Draft) LeaveOut(line int, reason, content string) {
	d.remarkOn(line, "left out, as "+reason, content).isLoss = true
}

// Remark notes something of a line. Lines with the same remark share a note.
func (d *Draft) Remark(line int, remark, content string) { d.remarkOn(line, remark, content) }

func (d *Draft) remarkOn(line int, remark, content string) *note {
	i := slices.IndexFunc(d.notes, func(n note) bool { return n.Text == remark })
	if i < 0 {
		i = len(d.notes)
		d.notes = append(d.notes, note{Note: Note{Text: remark}, sample: content})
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
	lines := slices.Compact(slices.Sorted(slices.Values(n.lines)))
	sentence := d.Place(lines...) + ": " + n.Text
	switch {
	case n.sample == "":
	case len(lines) == 1:
		sentence += " (" + Quoted(n.sample) + ")"
	default:
		sentence += " (the first is " + Quoted(n.sample) + ")"
	}
	return Note{Text: sentence + "."}
}

// Quoted returns the start of some text, in quotes.
func Quoted(content string) string {
	const longest = 50
	content = strings.Join(strings.Fields(fmt.Sprintf("%.*s", 2*longest, content)), " ")
	start := fmt.Sprintf("%.*s", longest, content)
	if start != content {
		start += "…"
	}
	return strconv.Quote(start)
}

// Place names rising lines at the start of a sentence: "Line 3", or "Lines 3 and 7 to 9".
func (d *Draft) Place(lines ...int) string {
	const mostSpans = 20
	unit := "Line"
	if d.InRows {
		unit = "Row"
	}
	if len(lines) > 1 {
		unit += "s"
	}
	return unit + " " + words.List(words.Spans(lines, " to ", mostSpans), "and")
}

func capitalised(english string) string { return strings.ToUpper(english[:1]) + english[1:] }
