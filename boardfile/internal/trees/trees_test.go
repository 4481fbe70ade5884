package trees_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/testkit"
)

func program(t *testing.T, source string) (*draft.Draft, syntax.Node) {
	root, _, err := syntax.Program(source, func(string) bool { return true })
	testkit.Must(t, err)
	d := draft.New()
	d.Begin("test", source)
	return d, root
}

func TestWhichProgramsHaveConstants(t *testing.T) {
	for source, want := range map[string][2]bool{
		"snakes = {32: 9}":         {true, true},
		"first = Ladder(6, 17)":    {true, true},
		"x = {snakes: [[32, 9]]}":  {true, true},
		"snakes = [32 40; 9 3]'":   {true, true},
		"snakes: {32: 9}":          {false, true},
		"snakes = load()":          {false, false},
		"snakes = [32]":            {false, false},
		"colours = [(32, 9, 100)]": {false, false},
	} {
		d, root := program(t, source)
		testkit.Equal(t, source, [2]bool{trees.HasConstants(d, root, false), trees.HasConstants(d, root, true)}, want)
	}
}

func TestWhoseSizeItIs(t *testing.T) {
	for source, isTheBoards := range map[string]bool{
		"size = 36":                                       true,
		"    size = 36":                                   true,
		"def main():\n  size = 36":                        true,
		"class Board:\n\n  # why\n  size = 36":            true,
		"class Game\n{\n  int size = 36;\n}":              true,
		"class Game:\n  def reset(self):\n    size = 36":  true,
		"def f():\n  size = 36\n\n  use(ladders)":         true,
		"def f():\n  board_size = 36":                     true,
		"x = Board(name, size=36)":                        true,
		"def f():\n  size = 36\nuse(ladders)":             false,
		"class Token:\n  def reset(self):\n    size = 36": false,
		"def paint_board():\n  size = 36":                 false,
		"class Game:\n  x = pick(name, size=36)":          false,
		"class Game:\n  x = pick(name,\n    size=36)":     false,
		"function f() { size = 36; }":                     false,
	} {
		d, root := program(t, source)
		trees.Read(d, root, trees.Program)
		_, size := d.PlaceOf("size")
		testkit.Equal(t, source, size == "36", isTheBoards)
	}
}

func TestOneBoardOrSeveral(t *testing.T) {
	for source, want := range map[string]string{
		"[{snakes: {32: 9}}, {ladders: {6: 17}}]":              "[{32 9} {6 17}]",
		"board: [{snake: [32, 9]}, {snake: [40, 3]}]":          "[{32 9} {40 3}]",
		"{config: {snakes: {count: 1}}, snakes: {32: 9}}":      "[{32 9}]",
		"{snakes: {32: 9}, chutes: {40: 3}}":                   "[{32 9} {40 3}]",
		"[{snakes: {32: 9}}, {snakes: [[40, 3]]}]":             "several",
		"{game: {snakes: {32: 9}}, board: {snakes: {40: 3}}}":  "several",
		"{pond: {ladders: {6: 17}}, hill: {snakes: {40: 3}}}":  "several",
		"{ladders1: {6: 17}, ladders2: {7: 30}}":               "several",
		"{pond_snakes: {32: 9}, hill_snakes: {40: 3}}":         "several",
		"{pond_snakes: {32: 9}, snake_colours: [[1, 2], [3]]}": "[]",
	} {
		root, err := syntax.YAML(source)
		testkit.Must(t, err)
		d := draft.New()
		d.Begin("test", source)
		trees.Read(d, root, trees.Data)
		got := fmt.Sprint(d.Layout.Entities)
		if d.Final {
			got = "several"
		}
		testkit.Equal(t, source, got, want)
	}
}

func TestOnlyTwentySizesAreLookedInto(t *testing.T) {
	for others, isTaken := range map[int]bool{19: true, 20: false} {
		d, root := program(t, strings.Repeat("f(x, size=12)\n", others)+"size = 36")
		trees.Read(d, root, trees.Program)
		_, size := d.PlaceOf("size")
		testkit.Equal(t, fmt.Sprint("after ", others), size == "36", isTaken)
	}
}
