package picture

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Board draws a board to play on. On paper it has a title, a legend and the rules in force.
// It refuses a board or a label that would be too small to read with [ErrTooLarge],
// and a character that no font has with [ErrFont].
func Board(ctx context.Context, w io.Writer, rules *snakes.Rules, options Options) error {
	return drawBoard(ctx, w, rules, nil, options)
}

// Game draws a game's board with its tokens, as [Board] does. Set Options.Width for a screen.
func Game(ctx context.Context, w io.Writer, game *snakes.Game, options Options) error {
	return drawBoard(ctx, w, game.Rules(), usualTokens(game), options)
}

// Match is [Game], with the colours and symbols of a match's seats.
func Match(ctx context.Context, w io.Writer, match *host.Match, options Options) error {
	if match == nil {
		return snakes.ErrNotMade
	}
	options.Language = cmp.Or(options.Language, match.Language())
	return drawBoard(ctx, w, match.Rules(), tokensOf(match), options)
}

func drawBoard(ctx context.Context, w io.Writer, rules *snakes.Rules, tokens []token, options Options) error {
	return render(w, options, func(s *scene) error {
		b, err := planBoard(s, rules, options)
		if err == nil && b.withHeat {
			b.heat, err = b.measureHeat(ctx, rules, options.After)
		}
		if err == nil {
			err = b.draw()
		}
		if err == nil {
			b.drawTokens(tokens)
		}
		return err
	})
}

func planBoard(s *scene, rules *snakes.Rules, options Options) (*boardScene, error) {
	b := &boardScene{scene: s, rules: rules, board: rules.Board(), variant: rules.Variant(), withHeat: options.Heat || options.After != nil}
	if b.board.Size() == 0 {
		return nil, snakes.ErrNotMade
	}
	b.layout = b.board.Layout()
	b.speakAs(b.board)
	b.title, b.columns, b.rows = b.titleOf(b.board), min(b.board.Columns(), b.board.Size()), b.board.Rows()
	b.cards = cardNumbers(rules, options)
	var err error
	if options.BestPlay {
		b.best, err = b.findBestPlay(rules)
	}
	if err != nil {
		return nil, err
	}
	plan := b.planPage
	if b.forScreen() {
		plan = b.planScreen
	}
	err = plan()
	b.figure = b.unit
	if len(b.layout.Questions)+len(b.layout.Pictures) > 0 {
		b.figure *= 0.8 // to leave the words room
	}
	return b, err
}

type boardScene struct {
	*scene
	rules    *snakes.Rules
	board    *snakes.Board
	layout   snakes.Layout
	variant  snakes.Variant
	withHeat bool

	entities      []snakes.Entity
	columns, rows int
	grid          box
	unit          float64 // the shorter side of a cell
	figure        float64 // the same, as snakes and ladders are drawn to it
	promptSize    float64
	cards         map[snakes.Question]int // their numbers
	legend        []legendLine
	ends          map[int]ends // by cell
	drawn         []point      // along the snakes and ladders
	heat          heat
	best          *bestPlay // nil unless it is drawn
}

const (
	titleHeight  = 44.0
	startHeight  = 30.0 // under the grid, for tokens that begin off the board
	startPad     = 64.0
	smallestCell = 8 * mm
)

// planScreen crops the picture to the grid and the place where tokens wait.
func (b *boardScene) planScreen() error {
	const width, usualCell, fewestPixels, border = 560.0, 56.0, 16, 4.0
	b.unit = max(usualCell, width/float64(b.columns))
	b.grid = box{border, border, b.unit * float64(b.columns), b.unit * float64(b.rows)}
	b.page = point{b.grid.w + 2*border, b.grid.h + 2*border + startHeight}
	if b.withHeat {
		b.page.y += heatKeyHeight
	}
	scale := b.pixelsPerPoint(1)
	b.page.y = math.Ceil(b.page.y*scale) / scale
	switch {
	case b.unit*scale < fewestPixels:
		return fmt.Errorf("%w: %s in %d pixels are under the limit of %d a cell; use a greater width", ErrTooLarge, words.Count(b.columns, "column"), b.pixels, fewestPixels)
	case b.page.y*scale > maxPixels:
		return fmt.Errorf("%w: %s at this width pass the limit of %s pixels in height; use a smaller width, or more columns",
			ErrTooLarge, words.Count(b.rows, "row"), words.Number(maxPixels))
	}
	b.entities = b.layout.Entities
	return nil
}

// planPage turns the page whichever way gives the larger cells, and places the grid.
func (b *boardScene) planPage() error {
	upright := b.page
	if float64(b.board.Size()) <= upright.x*upright.y/(smallestCell*smallestCell) { // or it is not worth a legend
		b.entities = b.layout.Entities
	}
	if portrait, landscape := b.place(upright), b.place(point{upright.y, upright.x}); portrait >= landscape {
		b.place(upright)
	}
	if b.unit >= smallestCell {
		return nil
	}
	legend := b.legendHeight()
	b.entities = nil
	b.place(upright)
	if b.unit >= smallestCell {
		return say.Refuse(ErrTooLarge, "unfit.legend", int(math.Round(legend/mm)))
	}
	room := b.room()
	return say.Refuse(ErrTooLarge, "unfit.board", b.rows, b.columns, int(room.h/smallestCell), int(room.w/smallestCell))
}

func (b *boardScene) room() box {
	return box{margin, margin + titleHeight, b.page.x - 2*margin, b.page.y - 2*margin - titleHeight - startHeight - b.legendHeight()}
}

// place lays the grid out on a page. Cells stretch a little to fill it. It
// returns their shorter side.
func (b *boardScene) place(page point) float64 {
	const stretch = 1.45
	b.page = page
	b.legend = b.makeLegend()
	room := b.room()
	w, h := room.w/float64(b.columns), max(room.h, 0)/float64(b.rows)
	b.unit = min(w, h)
	w, h = min(w, stretch*h)*float64(b.columns), min(h, stretch*w)*float64(b.rows)
	b.grid = box{room.x + (room.w-w)/2, room.y + (room.h-h)/2, w, h}
	return b.unit
}

// cell returns the place of any position, 0 too.
func (b *boardScene) cell(number int) box {
	if number == 0 {
		return box{b.grid.x + startPad + 8, b.grid.y + b.grid.h + 4, max(b.grid.w-startPad-8, startHeight), startHeight - 4}
	}
	row, column := b.board.Locate(number)
	w, h := b.grid.w/float64(b.columns), b.grid.h/float64(b.rows)
	return box{b.grid.x + float64(column)*w, b.grid.y + float64(b.rows-1-row)*h, w, h}
}

func (b *boardScene) draw() error {
	if !b.forScreen() {
		lines, st, ok := b.fit(b.title, b.page.x-2*margin, titleHeight-6, 9, style{size: 30, bold: true, colour: ink, align: 0.5})
		if !ok {
			return say.Refuse(ErrTooLarge, "unfit.name", quoted(b.title))
		}
		b.writeLines(lines, point{b.page.x / 2, b.grid.y - titleHeight}, st)
	}
	b.drawCells()
	b.drawEntities()
	err := b.drawIllustrations()
	if err != nil {
		return err
	}
	err = b.drawText()
	if err != nil {
		return err
	}
	b.drawHeatFigures()
	b.drawBestPlay()
	b.drawLegend(b.grid.y + b.grid.h + startHeight)
	return nil
}
