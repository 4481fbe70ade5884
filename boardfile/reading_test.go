package boardfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

// A reading is a text and what should come of it. That is the board's summary, with words of
// each warning after a " ! "; or else "refused", with words of each fault after a " ! ".
type reading struct{ about, text, want string }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.about, func(t *testing.T) {
			file, err := read(r.text)
			checkOutcome(t, file, err, r.want)
		})
	}
}

func checkOutcome(t *testing.T, file *boardfile.File, err error, want string) {
	t.Helper()
	parts := strings.Split(want, " ! ")
	outcome, messages := outcomeOf(file, err)
	if outcome != parts[0] || !eachHolds(messages, parts[1:]) {
		t.Errorf("got %s with %q, want %s", outcome, messages, want)
	}
}

func outcomeOf(file *boardfile.File, err error) (outcome string, messages []string) {
	bad, isRefused := errors.AsType[*boardfile.Error](err)
	if isRefused {
		return "refused", strings.Split(bad.Error(), "\n")
	}
	return summary(file), file.Warnings
}

func eachHolds(messages, words []string) bool {
	if len(messages) != len(words) {
		return false
	}
	for i, message := range messages {
		if !strings.Contains(message, words[i]) {
			return false
		}
	}
	return true
}

func TestTheShapeIsNamed(t *testing.T) {
	for text, shape := range map[string]string{
		"[[-1, -1, -1], [-1, -1, 7], [-1, -1, -1]]": "a square grid",
		"From,32,6\nTo,9,17":                        "a table",
		"snakes = 32 -> 9":                          "a typed list",
	} {
		file, err := read(text)
		testkit.Must(t, err)
		testkit.Equal(t, text, file.Shape, shape)
	}
}

func TestWhatIsAssumedIsSaid(t *testing.T) {
	for text, words := range map[string]string{
		"[[-1, -1, -1], [-1, -1, 7], [-1, -1, -1]]": "from cell 1 at the bottom left",
		"dice: 8\nchutes: {32: 9}":                  "taken for the sides of a die",
	} {
		file, err := read(text)
		testkit.Must(t, err)
		if !strings.Contains(strings.Join(file.Assumptions, "\n"), words) {
			t.Errorf("%s: got %q, want %q", text, file.Assumptions, words)
		}
	}
}

func TestWhatMaySurpriseHasANote(t *testing.T) {
	for text, notes := range map[string][]string{
		"[[-1, -1, -1], [-1, -1, 7], [-1, -1, -1]]":     {"--start 1"},
		"size: 9\npositions: [0, 4]":                    nil,
		"players: [{name: Ada}, {name: Ben}]\nstart: 1": nil,
	} {
		file, err := read(text)
		testkit.Must(t, err)
		if !eachHolds(file.Notes, notes) {
			t.Errorf("%s: got %q, want %q", text, file.Notes, notes)
		}
	}
}
