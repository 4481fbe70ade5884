package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"strings"

	"golang.org/x/text/number"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

type drawing struct {
	SVG      string
	Geometry picture.Geometry
	Things   map[int]string // in words, by cell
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
		options.Cards = len(picture.TooLong([]*snakes.Rules{rules}, options)) > 0
	}
	return b.drawFile(file, options)
}

func (b *Bridge) drawFile(file *boardfile.File, options picture.Options) (drawing, error) {
	d := drawing{Things: map[int]string{}}
	rules, err := snakes.NewRules(file.Board, file.Variant)
	if err != nil { // it is drawn all the same, with a die that nothing can block
		spinner, _ := snakes.NewDice(1, 1, file.Board.Size())
		rules, err = snakes.NewRules(file.Board, snakes.Variant{Dice: spinner, Overshoot: snakes.OvershootWin})
	}
	if err != nil {
		return d, err
	}
	for _, entity := range file.Board.Layout().Entities {
		d.Things[entity.Cell()] = b.language.Entity(entity, file.Board.Size())
	}
	var svg strings.Builder
	options.Width = max(1000, 20*file.Board.Columns())
	if file.Board.Rows() > 6*file.Board.Columns() {
		options.Width = 16 * file.Board.Columns() * 9 / 8
	}
	geometry, err := picture.Measure(rules, options)
	if err != nil {
		return d, err
	}
	err = picture.Board(context.Background(), &svg, rules, options)
	d.Geometry, d.SVG = *geometry, svg.String()
	return d, err
}

type figures struct{ Time, Detail, Chart string }

// measure says how long a game takes.
func (b *Bridge) measure(r struct {
	Board json.RawMessage
	Seats int
}) (*figures, error) {
	file, rules, err := rulesOf(r.Board)
	if err != nil {
		return nil, err
	}
	ctx, seconds := context.Background(), cmp.Or(file.SecondsPerTurn, 10)
	report, err := analysis.Analyze(ctx, rules, analysis.Options{Players: r.Seats, SecondsPerTurn: seconds})
	if err != nil {
		return nil, err
	}
	f, tooLong := &figures{}, &fault{Text: b.language.Say("page.too_long_to_tell")}
	game := report.Game
	if game == nil {
		result, err := simulation.Simulate(ctx, rules, simulation.Options{Players: r.Seats, Turns: 2_000_000, MaxRounds: 10_000})
		if err != nil || result.MeanTurns == nil || result.Unfinished > 0 {
			return nil, cmp.Or(err, error(tooLong))
		}
		f.Time = b.language.Say("page.about_minutes", rounded(result.MeanTurns.Value*seconds/60, 0))
		f.Detail = b.language.Say("page.by_simulation")
		return f, nil
	}
	if math.IsNaN(game.MeanMinutes) {
		return nil, tooLong
	}
	minutes := func(share float64) float64 {
		return float64(game.Distribution.Quantile(share)) * game.MeanMinutes / game.MeanRounds
	}
	f.Time = b.language.Say("page.minutes", rounded(game.MeanMinutes, 1))
	f.Detail = b.language.Say("page.most_games", rounded(minutes(0.1), 0), rounded(minutes(0.9), 0))
	var chart strings.Builder
	err = picture.Chart(&chart, rules, report, picture.Options{LiveText: true, Width: 450, Language: b.language})
	f.Chart = chart.String()
	return f, err
}

func rounded(amount float64, digits int) number.Formatter {
	return number.Decimal(amount, number.Scale(digits))
}

type printRequest struct {
	inLesson
	Paper           string
	LowInk, IsWhole bool
}

// A printout is upright pages, and why they have cards if those were not ordered.
type printout struct {
	Pages []string
	Note  string
}

// printPages takes a font, if a file comes with the request.
func (b *Bridge) printPages(r printRequest) (printout, error) {
	document, err := r.open()
	if err != nil {
		return printout{}, err
	}
	options := picture.Options{Paper: picture.Paper(r.Paper), LiveText: true, LowInk: r.LowInk}
	options.Language = cmp.Or(document.Order().Language, b.language)
	if len(b.file) > 0 {
		options.Font = b.file
	}
	var out printout
	var files [][]byte
	options, out.Note = document.Printing(options, b.language)
	if r.IsWhole {
		files, err = document.Draw(context.Background(), options)
	} else {
		files, err = drawTable(document, r.Table, options)
	}
	for _, file := range files {
		out.Pages = append(out.Pages, string(file))
	}
	return out, err
}

// drawTable gives a board alone, unless it is no use without its cards.
func drawTable(document *lesson.Document, table int, options picture.Options) ([][]byte, error) {
	boards := document.Boards()
	file := boards[max(0, min(table, len(boards)-1))]
	rules, err := snakes.NewRules(file.Board, file.Variant)
	if err != nil {
		return nil, err
	}
	pages, err := picture.ClassSet(context.Background(), []*snakes.Rules{rules}, min(document.Order().Players, picture.MaxCounters), options)
	if err != nil || options.Cards {
		return pages, err
	}
	return pages[:1], nil
}
