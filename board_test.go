package snakes_test

import (
	"errors"
	"testing"

	"github.com/snakes/snakes"
)

func TestABoardCarriesPicturesAsText(t *testing.T) {
	pictures := map[int]string{4: "no such file.png", 10: "data:anything"}
	questions := map[int]snakes.Question{6: {Picture: "cat.png"}}
	board, err := snakes.NewBoard(snakes.Layout{Size: 10, Language: "es", Pictures: pictures, Questions: questions})
	if err != nil {
		t.Fatal(err)
	}
	pictures[4] = "changed"
	board.Layout().Pictures[10] = "changed"
	for cell, want := range map[int]string{4: "no such file.png", 5: "", 6: "cat.png", 10: "data:anything"} {
		if board.Picture(cell) != want {
			t.Errorf("cell %d has the picture %q, want %q", cell, board.Picture(cell), want)
		}
	}
	if board.Language() != "es" {
		t.Errorf("the language is %q", board.Language())
	}

	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithQuestions())
	_ = game.Start()
	_, err = game.PlayWith(snakes.Given{Roll: 6})
	asked, isAsked := errors.AsType[*snakes.QuestionError](err)
	if !isAsked || asked.Question.Picture != "cat.png" {
		t.Errorf("a picture alone is not asked: %v", err)
	}
}

func TestPicturesThatABoardRefuses(t *testing.T) {
	for reason, layout := range map[error]snakes.Layout{
		snakes.ErrOffBoard:   {Pictures: map[int]string{101: "cat.png"}},
		snakes.ErrSharedCell: {Pictures: map[int]string{4: "cat.png"}, Questions: map[int]snakes.Question{4: {Ask: "Who?"}}},
		snakes.ErrLayout:     {Language: "e\x1bs"},
	} {
		_, err := snakes.NewBoard(layout)
		if !errors.Is(err, reason) {
			t.Errorf("%+v gives %v, want %v", layout, err, reason)
		}
	}
}
