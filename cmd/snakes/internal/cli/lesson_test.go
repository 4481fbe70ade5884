package cli_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
)

const pondLesson = `kind: snakes lesson
format: 1
order: {title: Pond, tables: 1, players: 2}
questions: {1: {ask: "Why?", answer: So}}
tables: [{size: 20, snakes: {17: 4}, questions: {5: 1}}]
`

func lessonIn(t *testing.T, path string) *lesson.Document {
	t.Helper()
	document, err := lesson.Open(strings.NewReader(contentOf(t, path)), path)
	testkit.Must(t, err)
	return document
}

func TestEachFlagReachesALessonsOrder(t *testing.T) {
	inFolderWith(t, map[string]string{"pond.lesson": pondLesson})
	run(t, 0, "lesson pond.lesson --title Lake --lang es --cards --seconds-per-turn 30 --six-again -o corrected.lesson")
	want := lessonIn(t, "pond.lesson").Order()
	want.Title = "Lake"
	want.Language = "es"
	want.Cards = true
	want.SecondsPerTurn = 30
	want.Variant.SixAgain = true
	testkit.Equal(t, "the corrected order", lessonIn(t, "corrected.lesson").Order(), want)

	run(t, 0, "lesson corrected.lesson --tables 2 --minutes 9 --size 25 --on-jumps --fill --shuffle --seed 3 -o anew.lesson")
	want.Tables = 2
	want.Minutes = 9
	want.Size = 25
	want.OnJumps = true
	want.Fill = true
	want.Shuffle = true
	want.Seed = 3
	testkit.Equal(t, "the order of new boards", lessonIn(t, "anew.lesson").Order(), want)
}

func TestPlayersWhoAreOnlyCountedGetNoNamesInALesson(t *testing.T) {
	inFolderWith(t, map[string]string{"pond.lesson": pondLesson})
	run(t, 0, "lesson pond.lesson --players 3 -o three.lesson")
	three := lessonIn(t, "three.lesson")
	testkit.Equal(t, "the count and the names", []any{three.Order().Players, three.Boards()[0].Players}, []any{3, []string(nil)})
}

func TestALessonFileNeverReplacesAnotherFile(t *testing.T) {
	inFolderWith(t, map[string]string{"pond.lesson": pondLesson})
	run(t, 0, "lesson pond.lesson -o board.yaml")
	board := contentOf(t, "board.yaml")
	testkit.WriteFiles(t, ".", map[string]string{"old.lesson": board})
	run(t, 0, "lesson pond.lesson -o old.lesson")
	testkit.Equal(t, "what was there", contentOf(t, "old.lesson.bak"), board)
}

func TestWhatIsToldOfAKeptLesson(t *testing.T) {
	inFolderWith(t, map[string]string{"pond.lesson": pondLesson})
	for line, pattern := range map[string]string{
		"-o a.lesson":            `\n  Table 1: 20 cells, 1 snake and 1 question; .* minutes on average.*\nThe boards are as the file has them.*\nWrote a.lesson\.\n$`,
		"-o b.lesson --paper a3": "are not kept in b.lesson",
		"-o c.lesson --low-ink":  "are not kept in c.lesson",
		"-o -":                   `(?m)^size: 20$`,
	} {
		says(t, 0, "lesson pond.lesson "+line, pattern)
	}
	neverSays(t, "lesson pond.lesson -o d.lesson", "note:|that were ordered")
}

func TestALessonOfAListTellsItsNotesAndPicksASeed(t *testing.T) {
	inFolderWith(t, map[string]string{"list.txt": "Why?\nWho?\n"})
	says(t, 0, "lesson list.txt -o list.lesson", `(?s)note: There are no answers.*; seed [1-9]`)
}
