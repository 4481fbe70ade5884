package questions

import (
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
)

// A Note says what was left out, split or assumed. It is in English until [Note.In] says otherwise.
type Note struct {
	Text string

	// Offer, if it is not empty, says what reading again with Fix would do: "split them there".
	Offer string
	Fix   Corrections

	text, offer say.Text // the same, for any language
}

func noteOf(note quiz.Note) Note {
	unsaid := Note{Fix: Corrections(note.Fix), text: note.Text, offer: note.Offer}
	return unsaid.In(narration.Language(say.English))
}

// In returns the note with its Text and its Offer in a language. Words that are not this package's stay as they are.
func (n Note) In(language narration.Language) Note {
	if n.text != nil {
		n.Text = n.text.In(say.Language(language))
	}
	if n.offer != nil {
		n.Offer = n.offer.In(say.Language(language))
	}
	return n
}

// String gives the text, and any offer with the flags of the snakes command that take it up.
func (n Note) String() string {
	return quiz.Note{Text: verbatim(n.Text), Offer: verbatim(n.Offer), Fix: quiz.Corrections(n.Fix)}.String()
}

// A verbatim is words that are the same in every language.
type verbatim string

func (v verbatim) In(say.Language) string { return string(v) }
