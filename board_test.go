package snakes_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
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

func boardOf(t *testing.T, layout snakes.Layout) *snakes.Board {
	t.Helper()
	board, err := snakes.NewBoard(layout)
	testkit.Must(t, err)
	return board
}

func TestWhereEachCellLies(t *testing.T) {
	// The rows are listed from the bottom.
	for straight, rows := range map[bool][][]int{
		false: {{1, 2, 3}, {6, 5, 4}, {7, 8, 9}, {0, 0, 10}},
		true:  {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 0, 0}},
	} {
		board := boardOf(t, snakes.Layout{Size: 10, Columns: 3, StraightRows: straight})
		for row, cells := range rows {
			for column, cell := range cells {
				testkit.Equal(t, fmt.Sprint("the cell at ", row, column), board.CellAt(row, column), cell)
				if cell != 0 {
					gotRow, gotColumn := board.Locate(cell)
					testkit.Equal(t, fmt.Sprint("the place of ", cell), []int{gotRow, gotColumn}, []int{row, column})
				}
			}
		}
		for _, outside := range [][2]int{{-1, 0}, {-1, 3}, {1, -1}, {1, 3}, {4, 0}} {
			testkit.Equal(t, fmt.Sprint("the cell at ", outside), board.CellAt(outside[0], outside[1]), 0)
		}
	}
}

func TestOnlyTheRulesAmongABoardsWordsMayHaveSeveralLines(t *testing.T) {
	printed := snakes.Words{Start: "Go", Finish: "Home", Rules: "Roll.\nMove."}
	testkit.Equal(t, "the words", boardOf(t, snakes.Layout{Words: printed}).Layout().Words, printed)
	for _, bad := range []snakes.Words{{Start: "Go\non"}, {Finish: "Home\x1b"}, {Rules: "Roll.\x1b"}} {
		_, err := snakes.NewBoard(snakes.Layout{Words: bad})
		testkit.Fails(t, err, snakes.ErrLayout, "control character")
	}
}

func TestABoardKeepsItsOwnQuestions(t *testing.T) {
	questions := map[int]snakes.Question{6: {Ask: "Why?"}}
	board := boardOf(t, snakes.Layout{Questions: questions})
	clear(questions)
	clear(board.Layout().Questions)
	question, _ := board.Question(6)
	testkit.Equal(t, "the question", question.Ask, "Why?")
}

func TestAPortalThatLeadsAnywhereComesBackWithNoListOfEnds(t *testing.T) {
	portals := []snakes.Entity{snakes.Portal{At: 2}, snakes.Portal{At: 3, Ends: []int{1, 4, 5}}}
	testkit.Equal(t, "the portals", boardOf(t, snakes.Layout{Size: 5, Entities: portals}).Layout().Entities, portals)
}

func TestAWideWallIsNamedByItsFirstCells(t *testing.T) {
	wall := jumps{}
	for head := 51; head <= 75; head++ {
		wall[head] = 2
	}
	_, err := snakes.NewRules(boardOf(t, testkit.Jumps(100, wall)), snakes.Variant{Dice: testkit.Dice(t, "1-25")})
	testkit.Fails(t, err, nil, "past cells 51, 52, ", "69, 70 and 5 more;")
	endless, _ := errors.AsType[*snakes.EndlessError](err)
	testkit.Equal(t, "the cells to blame", len(endless.Cells), 25)
}
