package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

type drawing struct {
	SVG      string
	Geometry picture.Geometry
	Entities map[int]string // in words, by cell
}

// languageOf is that of a board's sheets: its own, or else the page's.
func (b *Bridge) languageOf(board *snakes.Board) narration.Language {
	return cmp.Or(narration.Language(board.Language()), b.language)
}

// draw is for a game, which puts each question up in large. So it does not crowd the board with long ones.
func (b *Bridge) draw(r struct{ Board json.RawMessage }) (drawing, error) {
	file, err := fileOf(r.Board)
	if err != nil {
		return drawing{}, err
	}
	options := picture.Options{LiveText: true, Language: b.languageOf(file.Board)}
	if len(file.Board.Layout().Questions) > 0 {
		rules, _ := file.Rules() // with none, nothing is too long
		options.Cards = len(picture.TooLong(context.Background(), []*snakes.Rules{rules}, options)) > 0
	}
	return b.drawFile(file, options)
}

func (b *Bridge) drawFile(file *boardfile.File, options picture.Options) (drawing, error) {
	rules, err := rulesToDraw(file)
	if err != nil {
		return drawing{}, err
	}
	options.Width = widthOf(file.Board)
	geometry, err := picture.Measure(rules, options)
	if err != nil {
		return drawing{}, err
	}
	entities := map[int]string{}
	for _, entity := range file.Board.Layout().Entities {
		entities[entity.Cell()] = b.language.Entity(entity, file.Board.Size())
	}
	var svg strings.Builder
	err = picture.Board(context.Background(), &svg, rules, options)
	return drawing{SVG: svg.String(), Geometry: *geometry, Entities: entities}, err
}

// rulesToDraw gives a board that cannot be played a die that nothing can block, so that it is drawn all the same.
func rulesToDraw(file *boardfile.File) (*snakes.Rules, error) {
	rules, err := snakes.NewRules(file.Board, file.Variant)
	if err == nil {
		return rules, nil
	}
	spinner, _ := snakes.NewDice(1, 1, file.Board.Size())
	return snakes.NewRules(file.Board, snakes.Variant{Dice: spinner, Overshoot: snakes.OvershootWin})
}

// widthOf is in pixels. A tall board gets few, as its height is many times that.
func widthOf(board *snakes.Board) int {
	const (
		usualWidth      = 1000
		leastCellWidth  = 20
		narrowCellWidth = 18
		mostRowsAColumn = 6
	)
	isTall := board.Rows() > mostRowsAColumn*board.Columns()
	if isTall {
		return narrowCellWidth * board.Columns()
	}
	return max(usualWidth, leastCellWidth*board.Columns())
}
