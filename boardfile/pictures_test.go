package boardfile_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

var cat, dog = testkit.PictureURL(testkit.Magenta), testkit.PictureURL(testkit.Cyan)

// besideItsPictures loads a board from a folder that has cat.png and pets/large.png, and lies beside secret.png.
func besideItsPictures(t *testing.T, board string) *boardfile.File {
	t.Helper()
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"secret.png":           testkit.PNG(testkit.Cyan, 8),
		"class/board.yaml":     board,
		"class/cat.png":        testkit.PNG(testkit.Magenta, 8),
		"class/pets/large.png": testkit.PNG(testkit.Cyan, 900),
		"class/words.png":      "no picture",
	})
	file, err := boardfile.Load(filepath.Join(folder, "class", "board.yaml"))
	testkit.Must(t, err)
	return file
}

func TestPicturesAreLoadedFromTheBoardsFolder(t *testing.T) {
	file := besideItsPictures(t, `
size: 20
language: pt-BR
labels: {2: Miau}
questions: {5: {answer: gato}, 6: "Quem?"}
pictures: {2: cat.png, 3: pets/large.png, 5: cat.png, 6: 2, 7: "`+dog+`"}`)
	layout := file.Board.Layout()
	testkit.Equal(t, "warnings", file.Warnings, nil)
	testkit.Equal(t, "the language", layout.Language, "pt")
	testkit.Equal(t, "the questions", layout.Questions, map[int]snakes.Question{5: {Answer: "gato", Picture: cat}, 6: {Ask: "Quem?", Picture: cat}})
	testkit.Equal(t, "the others", []any{len(layout.Pictures), layout.Pictures[2], layout.Pictures[7]}, []any{3, cat, dog})
	_, large, err := photo.Decode(layout.Pictures[3])
	testkit.Must(t, err)
	header, _ := png.DecodeConfig(bytes.NewReader(large))
	testkit.Equal(t, "the side of the large one", header.Width, 600)
}

// Earlier releases opened all of these.
func TestAPictureOrALanguageThatCannotBeUsedIsAWarning(t *testing.T) {
	for keys, want := range map[string]string{
		"pictures: {4: dog.png}":                      `on cell 4, the picture "dog.png" cannot be used: there is no such file`,
		"pictures: {4: ../secret.png}":                `"../secret.png" cannot be used: it is outside`,
		"pictures: {4: words.png}":                    `"words.png" cannot be used: it is not a PNG or a JPEG`,
		"pictures: {4: 'https://cats.invalid/a.png'}": "never fetched",
		"pictures: {4: 'data:image/png;base64,AAAA'}": "not a PNG or a JPEG",
		"pictures: {4: 9}":                            `"9" cannot be used`,
		"pictures: {21: cat.png}":                     "the picture on cell 21 is off the board",
		"questions: {4: {picture: cat.png}}":          "belongs under pictures: {4: ...}",
		"pictures: [cat.png]":                         "pictures",
		"language: Klingon":                           "the language is ignored: write ar, de, en",
	} {
		file := besideItsPictures(t, "size: 20\n"+keys)
		said := strings.Join(file.Warnings, "\n")
		testkit.Equal(t, keys+" gives "+said, strings.Contains(said, want), true)
		testkit.Equal(t, keys+" leaves", []any{len(file.Board.Layout().Pictures), file.Board.Language()}, []any{0, ""})
	}
}

func TestASecondPictureOnACellIsIgnored(t *testing.T) {
	first := testkit.PictureURL(color.White)
	file, err := read("pictures:\n  5: " + first + "\n  5: " + testkit.PictureURL(color.Black))
	testkit.Must(t, err)
	alone, err := read("pictures:\n  5: " + first)
	testkit.Must(t, err)
	testkit.Equal(t, "pictures", file.Board.Layout().Pictures, alone.Board.Layout().Pictures)
	testkit.Equal(t, "the warning", strings.Contains(file.Warnings[0], "line 3: a second picture on cell 5"), true)
}

func TestAStreamTakesOnlyURLs(t *testing.T) {
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), map[string]string{"cat.png": testkit.PNG(testkit.Magenta, 8)}))
	file, err := boardfile.Read(strings.NewReader("pictures: {4: cat.png, 5: '"+dog+"'}"), "board.yaml")
	testkit.Must(t, err)
	testkit.Equal(t, "the pictures", file.Board.Layout().Pictures, map[int]string{5: dog})
	testkit.Equal(t, file.Warnings[0], strings.Contains(file.Warnings[0], "as a data: URL"), true)
}

func TestAWrittenBoardHoldsItsPictures(t *testing.T) {
	file := besideItsPictures(t, "{size: 20, language: hi, questions: {5: {answer: gato}}, pictures: {2: cat.png, 5: cat.png}}")
	var asJSON, asYAML strings.Builder
	testkit.Must(t, file.WriteJSON(&asJSON))
	testkit.Must(t, file.WriteYAML(&asYAML))
	testkit.Equal(t, "copies of the picture", []int{strings.Count(asJSON.String(), cat), strings.Count(asYAML.String(), cat)}, []int{2, 1})
	for _, written := range []string{asJSON.String(), asYAML.String()} {
		again, err := boardfile.Read(strings.NewReader(written), "again")
		testkit.Must(t, err)
		testkit.Equal(t, "read again", again.Board.Layout(), file.Board.Layout())
	}
}

func TestJSONStopsRepeatingPicturesBeforeItIsTooLargeToRead(t *testing.T) {
	heavy := strings.Repeat("x", 1<<20)
	layout := snakes.Layout{Pictures: map[int]string{}}
	for cell := 1; cell <= 40; cell++ {
		layout.Pictures[cell] = heavy
	}
	var written strings.Builder
	testkit.Must(t, (&boardfile.File{Board: testkit.Rules(t, layout, snakes.Variant{}).Board()}).WriteJSON(&written))
	testkit.Equal(t, "copies, and the last cell", []any{strings.Count(written.String(), heavy), strings.Contains(written.String(), `"40": 1`)}, []any{7, true})
}

func saveOn(t testkit.T, layout snakes.Layout) string {
	var save strings.Builder
	testkit.Must(t, boardfile.WriteGame(&save, testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{}), 2)))
	return save.String()
}

func TestASaveKeepsWhateverTextTheEngineCarried(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.SampledFrom([]string{cat, dog, "cat.png", "2", "null", "https://cats.invalid/a.gif"}), rapid.StringN(1, 9, -1))
		layout := snakes.Layout{
			Size:      20,
			Language:  rapid.SampledFrom([]string{"", "es", "pt-BR", "tlh"}).Draw(t, "language"),
			Pictures:  rapid.MapOfN(rapid.IntRange(1, 6), text, 1, 6).Draw(t, "pictures"),
			Questions: map[int]snakes.Question{9: {Picture: text.Draw(t, "asked")}},
		}
		game, err := boardfile.ReadGame(strings.NewReader(saveOn(t, layout)), "save")
		testkit.Must(t, err)
		got := game.Rules().Board().Layout()
		testkit.Equal(t, "the board", []any{got.Language, got.Pictures, got.Questions}, []any{layout.Language, layout.Pictures, layout.Questions})
	})
}

func TestPicturesAndALanguageNeedTheThirdFormat(t *testing.T) {
	for _, layout := range []snakes.Layout{{Language: "es"}, {Pictures: map[int]string{3: cat}}, {Questions: map[int]snakes.Question{3: {Picture: cat}}}} {
		save := saveOn(t, layout)
		testkit.Equal(t, fmt.Sprint("the format for ", layout), strings.Contains(save, `"format": 3`), true)
		_, err := boardfile.ReadGame(strings.NewReader(strings.Replace(save, `"format": 3`, `"format": 2`, 1)), "save")
		testkit.Fails(t, err, nil, "which format 2 lacks")
	}
}
