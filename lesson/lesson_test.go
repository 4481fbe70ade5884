package lesson_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

func sampleQuestions(t *testing.T, language string) []snakes.Question {
	t.Helper()
	data, err := os.ReadFile("testdata/" + language + ".csv")
	testkit.Must(t, err)
	sheet, err := lesson.Read(bytes.NewReader(data), language)
	testkit.Must(t, err)
	testkit.Equal(t, "questions", len(sheet.Questions), 30)
	return sheet.Questions
}

func TestEveryTableGetsEveryQuestionInTime(t *testing.T) {
	asked := sampleQuestions(t, "english")
	for _, variant := range []snakes.Variant{{}, {Capture: true}, {Dice: testkit.Dice(t, "2d6"), RightAnswers: 0.5}} {
		made, err := lesson.Make(t.Context(), lesson.Order{Questions: asked, Tables: 3, Variant: variant, Seed: 1})
		testkit.Must(t, err)
		different := map[string]bool{}
		for _, table := range made.Boards {
			layout := table.Rules.Board().Layout()
			different[fmt.Sprint(layout.Entities)] = true
			var found []snakes.Question
			for _, cell := range slices.Sorted(maps.Keys(layout.Questions)) {
				found = append(found, layout.Questions[cell])
			}
			testkit.Equal(t, "the questions, in order", found, asked)
			for _, jump := range layout.Entities {
				effects, _ := jump.Effects(layout.Size)
				testkit.Equal(t, "text on a jump's ends", layout.Questions[jump.Cell()].Ask+layout.Questions[effects[0].To].Ask, "")
			}
			played, err := simulation.Simulate(t.Context(), nil, simulation.Options{From: testkit.Game(t, table.Rules, 4), Games: 20_000})
			testkit.Must(t, err)
			if turns := played.MeanTurns; math.Abs(turns.Value*20/60-15) > 0.5+4*turns.StdErr*20/60 {
				t.Errorf("%+v: a game takes %v rolls of 20 seconds", variant, turns)
			}
		}
		testkit.Equal(t, "different boards", len(different), 3)
	}
}

func TestBadOrders(t *testing.T) {
	one := []snakes.Question{{Ask: "Why?"}}
	for _, order := range []lesson.Order{
		{}, {Questions: slices.Repeat(one, 2001)}, {Questions: one, Size: 11}, {Questions: one, Size: 401}, {Questions: []snakes.Question{{Answer: "4"}}},
		{Questions: one, Tables: 31}, {Questions: one, Players: -1}, {Questions: one, Minutes: math.NaN()},
	} {
		_, err := lesson.Make(t.Context(), order)
		testkit.Fails(t, err, lesson.ErrOrder)
	}
}

func TestEachTablesPagesAreItsOwn(t *testing.T) {
	made, err := lesson.Make(t.Context(), lesson.Order{Questions: sampleQuestions(t, "english"), Tables: 2, Seed: 1})
	testkit.Must(t, err)
	options := picture.Options{LiveText: true}
	pages, err := made.Draw(t.Context(), options)
	testkit.Must(t, err)
	for i, table := range made.Boards {
		alone, err := picture.ClassSet(t.Context(), []*snakes.Rules{table.Rules}, 4, options)
		testkit.Must(t, err)
		testkit.Equal(t, "its board", bytes.Equal(pages[i], alone[0]), true)
	}
}

// Poppler reads the text back.
func TestThePDFCanBeSearched(t *testing.T) {
	_, err := exec.LookPath("pdftotext")
	testkit.Needs(t, "pdftotext", err)
	for language, words := range map[string]string{"english": "⅓ Nairobi Counters", "hindi": "किताब त्रिभुज दिल्ली", "arabic": "الأسبوع القاهرة ثلاثة"} {
		made, err := lesson.Make(t.Context(), lesson.Order{Questions: sampleQuestions(t, language), Tables: 2})
		testkit.Must(t, err)
		files, err := made.Draw(t.Context(), picture.Options{Format: picture.PDF})
		testkit.Needs(t, "fonts", err)
		reader := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		reader.Stdin = bytes.NewReader(files[0])
		text, err := reader.CombinedOutput()
		testkit.Must(t, err)
		testkit.Equal(t, "pages", bytes.Count(text, []byte("\f")), 4)
		testkit.Equal(t, "complaints", bytes.Contains(text, []byte("Syntax")), false)
		for word := range strings.FieldsSeq(words) {
			testkit.Equal(t, word, bytes.Contains(text, []byte(word)), true)
		}
	}
}
