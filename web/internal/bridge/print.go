package bridge

import (
	"cmp"
	"context"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
)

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
	options, out.Note = document.Printing(context.Background(), options, b.language)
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
	file := boards[nearestTable(boards, table)]
	rules, err := snakes.NewRules(file.Board, file.Variant)
	if err != nil {
		return nil, err
	}
	counters := min(document.Order().Players, picture.MaxCounters)
	pages, err := picture.ClassSet(context.Background(), []*snakes.Rules{rules}, counters, options)
	if err != nil || options.Cards {
		return pages, err
	}
	return pages[:1], nil
}
