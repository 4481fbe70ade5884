// Package quiztest runs the tables of cases that test the readers of questions.
package quiztest

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/reader"
	"github.com/snakes/snakes/internal/testkit"
)

// A Case is a text, and what should come of it.
type Case struct {
	Text    string
	Told    quiz.Corrections
	Want    string // as [Show] writes it; empty for a refusal
	Says    string // a part of the notes, or of the refusal
	Omits   string // what is no part of them
	IsQuiet bool   // there are no notes
}

// Read reads a text under the limits of a bank.
func Read(source string, told quiz.Corrections) (*quiz.Draft, error) {
	d := &quiz.Draft{Told: told, MaxQuestions: 2000, MaxLetters: 1000, ReadsPictures: true}
	source, err := reader.Decode(d, []byte(source))
	if err == nil {
		err = reader.Text(d, source)
	}
	if err != nil {
		return nil, quiz.AsRefusal(err).In("file")
	}
	return d, nil
}

// Show writes a reading on one line: "Title ‖ Why? → Because ¦ <cat.png> Which? [This, *That]".
func Show(d *quiz.Draft) string {
	var shown []string
	for _, q := range d.Questions {
		options := slices.Clone(q.Options)
		for _, place := range q.Right {
			options[place] = "*" + options[place]
		}
		if q.Picture != "" {
			q.Ask = strings.TrimSpace("<" + q.Picture + "> " + q.Ask)
		}
		switch {
		case options != nil:
			shown = append(shown, q.Ask+" ["+strings.Join(options, ", ")+"]")
		case q.Answer != "":
			shown = append(shown, q.Ask+" → "+q.Answer)
		default:
			shown = append(shown, q.Ask)
		}
	}
	return strings.TrimPrefix(d.Title+" ‖ ", " ‖ ") + strings.Join(shown, " ¦ ")
}

// Check reads each text as it is, and as Windows saves it. Whatever a note or a refusal offers must be read too.
func Check(t *testing.T, cases []Case) {
	t.Helper()
	for _, c := range cases {
		for _, saved := range []string{c.Text, "\ufeff" + strings.ReplaceAll(c.Text, "\n", "\r\n") + "\r\n\r\n"} {
			got, said, offers := outcome(saved, c.Told)
			if got != c.Want || !strings.Contains(said, c.Says) || c.IsQuiet && said != "" {
				t.Errorf("%q with %+v:\n got %q\nwant %q\nsaid %s\nwant %s", saved, c.Told, got, c.Want, said, c.Says)
				break
			}
			if c.Omits != "" && strings.Contains(said, c.Omits) {
				t.Errorf("%q with %+v: %q is part of %s", saved, c.Told, c.Omits, said)
				break
			}
			for _, fix := range offers {
				_, err := Read(saved, fix)
				if err != nil {
					t.Errorf("%q: the offer of %+v ends in %v", saved, fix, err)
				}
			}
		}
	}
}

func outcome(source string, told quiz.Corrections) (shown, said string, offers []quiz.Corrections) {
	d, err := Read(source, told)
	if err != nil {
		refusal := quiz.AsRefusal(err)
		if refusal.Offer != nil {
			offers = append(offers, refusal.Fix)
		}
		return "", err.Error(), offers
	}
	for _, note := range d.Notes() {
		said += note.String() + "\n"
		if note.Offer != nil && !note.Fix.NoHeading { // a heading may make no sense as a question
			offers = append(offers, note.Fix)
		}
	}
	return Show(d), said, offers
}

// Fuzz changes the texts of some cases, and reads each as it is and with the corrections of
// one of them. Whatever is read must be fit for a board.
func Fuzz(f *testing.F, cases []Case) {
	for _, c := range cases {
		f.Add(c.Text)
	}
	corrected := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return c.Told == quiz.Corrections{} })
	testkit.FuzzText(f, func(t *testing.T, source string) {
		checkFit(t, source, quiz.Corrections{})
		checkFit(t, source, corrected[len(source)%len(corrected)].Told)
	})
}

func checkFit(t *testing.T, source string, told quiz.Corrections) {
	d, err := Read(source, told)
	if err != nil {
		return
	}
	testkit.Equal(t, "an empty note", slices.ContainsFunc(d.Notes(), func(n quiz.Note) bool { return n.String() == "" }), false)
	for _, q := range d.Questions {
		_, err := snakes.NewBoard(snakes.Layout{Size: 2, Name: d.Title, Questions: map[int]snakes.Question{1: q.OnBoard()}})
		testkit.Must(t, err)
		testkit.Equal(t, "an empty option", slices.Contains(q.Options, ""), false)
		if q.Options != nil {
			testkit.Equal(t, "an answer goes with a right option", q.Answer != "", q.Right != nil)
		}
	}
}
