package lesson_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
)

var cat, dog = testkit.PictureURL(testkit.Magenta), testkit.PictureURL(testkit.Cyan)

func petsLesson(t *testing.T) (*lesson.Document, string) {
	t.Helper()
	pets := []snakes.Question{{Answer: "gato", Picture: cat}, {Answer: "perro", Picture: dog}, {Ask: "¿De qué color?", Picture: cat}, {Ask: "¿Y tú?"}}
	made, err := lesson.Make(t.Context(), lesson.Order{Questions: pets, Language: "es", Tables: 2, Fill: true, Seed: 1})
	testkit.Must(t, err)
	var file strings.Builder
	testkit.Must(t, made.Document().Write(&file))
	return made.Document(), file.String()
}

func TestALessonFileHoldsEachPictureOnce(t *testing.T) {
	made, file := petsLesson(t)
	testkit.Equal(t, "copies", []int{strings.Count(file, cat), strings.Count(file, dog), strings.Count(file, "language:")}, []int{1, 1, 1})
	opened, err := lesson.Open(strings.NewReader(file), "pets.lesson")
	testkit.Must(t, err)
	testkit.Equal(t, "the order", []any{opened.Order().Language, opened.Order().Questions}, []any{made.Order().Language, made.Order().Questions})
	for table, board := range opened.Boards() {
		testkit.Equal(t, "a table", board.Board.Layout(), made.Boards()[table].Board.Layout())
		testkit.Equal(t, "its language", board.Board.Language(), "es")
	}
}

func TestALessonWhosePictureOrLanguageIsBadIsRefused(t *testing.T) {
	_, file := petsLesson(t)
	withoutPictures, _, _ := strings.Cut(file, "pictures:")
	for content, want := range map[string]string{
		withoutPictures:                                  "there is no picture 1",
		strings.Replace(file, dog, "dog.png", 1):         `picture 2: the picture "dog.png" cannot be used`,
		strings.Replace(file, dog, dog[:len(dog)-40], 1): "damaged or cut short",
		strings.Replace(file, `"es"`, "spanish", 1):      "is not known",
		strings.Replace(file, ", picture: 2}", "}", 1):   "question 2",
	} {
		_, err := lesson.Open(strings.NewReader(content), "pets.lesson")
		testkit.Fails(t, err, nil, want)
	}
}

func TestACorrectedLanguageAndPictureReachEveryTable(t *testing.T) {
	document, _ := petsLesson(t)
	order := document.Order()
	order.Language = "de"
	order.Questions[1].Picture = cat
	corrected, err := document.Correct(order)
	testkit.Must(t, err)
	pages, err := corrected.Draw(t.Context(), picture.Options{LiveText: true})
	testkit.Must(t, err)
	for _, page := range pages[:2] {
		svg := string(page)
		testkit.Equal(t, "a board", []bool{strings.Contains(svg, ">ZIEL<"), strings.Contains(svg, cat), strings.Contains(svg, dog)}, []bool{true, true, false})
	}
}

func TestADrillHasItsTitleInTheLanguage(t *testing.T) {
	sheet, err := lesson.Times("es", 7)
	testkit.Must(t, err)
	testkit.Equal(t, "the title", sheet.Title, "La tabla del 7")
}

func TestALessonThatCouldNotBeOpenedAgainIsNotWritten(t *testing.T) {
	for want, layout := range map[string]snakes.Layout{
		"32 MB":                    {Questions: map[int]snakes.Question{3: {Picture: cat + strings.Repeat("A", 32<<20)}}},
		`"cat.png" cannot be used`: {Questions: map[int]snakes.Question{3: {Picture: "cat.png"}}},
		`"dog.png" cannot be used`: {Pictures: map[int]string{3: "dog.png"}},
	} {
		document, err := lesson.Gather([]boardfile.File{{Board: testkit.Rules(t, layout, snakes.Variant{}).Board()}}, 2)
		testkit.Must(t, err)
		var file strings.Builder
		testkit.Fails(t, document.Write(&file), nil, want)
		testkit.Equal(t, "written", file.Len(), 0)
	}
}
