package picture

import (
	"cmp"
	"context"
	"io"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/say"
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
		if err != nil {
			return err
		}
		if b.withHeat {
			b.heat, err = b.measureHeat(ctx, rules, options.After)
			if err != nil {
				return err
			}
		}
		err = b.draw()
		if err != nil {
			return err
		}
		b.drawTokens(tokens)
		return nil
	})
}

// planBoard settles the page and the place of the cells, and draws nothing.
func planBoard(s *scene, rules *snakes.Rules, options Options) (*boardScene, error) {
	board := rules.Board()
	if board.Size() == 0 {
		return nil, snakes.ErrNotMade
	}
	s.speakAs(board)
	s.title = s.titleOf(board)
	b := &boardScene{
		scene:    s,
		rules:    rules,
		board:    board,
		layout:   board.Layout(),
		variant:  rules.Variant(),
		withHeat: options.withHeat(),
		columns:  min(board.Columns(), board.Size()),
		rows:     board.Rows(),
		cards:    cardNumbers(rules, options),
	}
	var err error
	if options.BestPlay {
		b.best, err = b.findBestPlay(rules)
		if err != nil {
			return nil, err
		}
	}
	if b.forScreen() {
		err = b.planScreen()
	} else {
		err = b.planPage()
	}
	if err != nil {
		return nil, err
	}
	b.jumpUnit = b.unit
	if len(b.layout.Questions)+len(b.layout.Pictures) > 0 {
		b.jumpUnit *= 0.8 // to leave the words room
	}
	return b, nil
}

// A boardScene is the page of a board, and where things lie on it.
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
	jumpUnit      float64 // the same, as snakes and ladders are drawn to it
	promptSize    float64
	cards         map[snakes.Question]int // their numbers
	legend        []legendLine
	ends          map[int]ends // by cell
	jumpPoints    []point      // along the snakes and ladders
	heat          heat
	best          *bestPlay // nil unless it is drawn
}

func (b *boardScene) draw() error {
	if !b.forScreen() {
		if err := b.drawTitle(); err != nil {
			return err
		}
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

func (b *boardScene) drawTitle() error {
	const smallest = 9
	largest := style{size: 30, bold: true, colour: ink, align: alignCentre}
	lines, st, ok := b.fit(b.title, b.printWidth(), titleHeight-6, smallest, largest)
	if !ok {
		return say.Refuse(ErrTooLarge, "unfit.name", quoted(b.title))
	}
	b.writeLines(lines, point{b.page.x / 2, b.grid.y - titleHeight}, st)
	return nil
}
