package questions_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

func TestPicturesInAWorkbook(t *testing.T) {
	book := workbook(t, nil, sheet{"Read me", [][]any{{"Fill in the next sheet."}}}, sheet{"Pets", [][]any{
		{"Bild", "A", "B", "Richtig"},
		{"Katze.PNG", "cat", "dog", "A"},
	}})
	want := []snakes.Question{{Ask: "A) cat\nB) dog", Answer: "A) cat", Picture: "Katze.PNG"}}
	testkit.Equal(t, "on a board", read(t, book, questions.Corrections{}).OnBoard(), want)
}

func TestADataURLHasNoLimitOfLetters(t *testing.T) {
	picture := "data:image/png;base64," + strings.Repeat("A0+/", 50_000)
	list := read(t, `"`+picture+`",gato`, questions.Corrections{})
	testkit.Equal(t, "on a board", list.OnBoard(), []snakes.Question{{Answer: "gato", Picture: picture}})
}
