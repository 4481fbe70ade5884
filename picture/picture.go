// Package picture draws boards to play on, and charts of a game's length, as SVG,
// PDF or PNG. All three come from one layout of the scene, and the same input
// and fonts always give the same bytes.
package picture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// A Format is a kind of file.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PDF Format = "pdf"
	PNG Format = "png" // for paper, at 200 dots to the inch
)

// A Paper is a size of page. The page is turned whichever way suits the picture.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	A3     Paper = "a3"
	Letter Paper = "letter"
)

// Options say how to draw. The zero value is SVG on A4.
type Options struct {
	Format Format
	Paper  Paper

	// Language is that of all the words but the board's own. If it is empty, the match's or the board's is used.
	Language narration.Language

	Heat  bool // shade a board's cells by their visits, and give each entity's uses
	After *int // shade them by the chance to be there after so many rounds, instead

	// BestPlay marks the dice to choose on each cell, and the ladders to pass by. The rules must leave a choice.
	BestPlay bool

	// Width, if not 0, draws for a screen and not for paper, so many pixels wide. A
	// board is then cropped to its cells, and a chart to its axes.
	Width int

	// Font is a .ttf, .otf or .ttc file, which is used for every character that it has. Then comes
	// the built-in font, with Latin, Greek and Cyrillic, and then the installed fonts.
	Font []byte

	// LiveText, for SVG, needs no font: it leaves the shaping of text to a browser.
	LiveText bool

	LowInk bool // a board in black lines on white

	// Cards has a cell show only the number of its question. [ClassSet] then prints the cards.
	Cards bool

	// Questions gives the numbers, from 1, for cards and for the key. Any others follow as they come.
	Questions []snakes.Question
}

// Errors of this package.
var (
	ErrOptions  = errors.New("bad options")
	ErrFont     = errors.New("text cannot be drawn")
	ErrTooLarge = errors.New("too large for the page")
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if writers[format] == nil {
		return "", fmt.Errorf("%w: the name %q does not say which format to draw; end it in .svg, .pdf or .png", ErrOptions, path)
	}
	return format, nil
}

var writers = map[Format]func(*bytes.Buffer, *scene) error{
	SVG: writeSVG,
	PDF: func(out *bytes.Buffer, s *scene) error { return writePDF(out, s) },
	PNG: writePNG,
}

func (o Options) format() Format { return cmp.Or(o.Format, SVG) }

func (o Options) withHeat() bool { return o.Heat || o.After != nil }

// Lengths are in points, from the top left of the page.
const (
	mm     = 72 / 25.4
	margin = 12 * mm
)

var papers = map[Paper]point{A4: {210 * mm, 297 * mm}, A3: {297 * mm, 420 * mm}, Letter: {612, 792}}

const maxPixels = 8_000 // on either side

// newScene returns an empty, upright page.
func newScene(options Options) (*scene, error) {
	page, known := papers[cmp.Or(options.Paper, A4)]
	switch {
	case !known:
		return nil, fmt.Errorf("%w: the paper %q is not known; use a4, a3 or letter", ErrOptions, options.Paper)
	case options.Width < 0 || options.Width > maxPixels:
		return nil, fmt.Errorf("%w: a width of %d pixels; use 1 to the limit of %s", ErrOptions, options.Width, words.Number(maxPixels))
	case writers[options.format()] == nil:
		return nil, fmt.Errorf("%w: the format %q is not known; use svg, pdf or png", ErrOptions, options.Format)
	case options.LiveText && options.format() != SVG:
		return nil, fmt.Errorf("%w: only SVG can have live text", ErrOptions)
	case options.LowInk && options.withHeat():
		return nil, fmt.Errorf("%w: a heat map needs its shades; leave out low ink", ErrOptions)
	}
	fonts, err := typeset.New(options.Font, options.LiveText)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFont, err)
	}
	return &scene{
		page:     page,
		pixels:   options.Width,
		fonts:    fonts,
		liveText: options.LiveText,
		lowInk:   options.LowInk,
		language: say.Language(options.Language),
		gallery:  gallery{},
	}, nil
}

// fault prefers a lacking character to whatever came of it.
func (s *scene) fault(err error) error {
	if s.fonts.Err != nil {
		return fmt.Errorf("%w: %w", ErrFont, s.fonts.Err)
	}
	return err
}

// render has a scene laid out, and writes it. It writes nothing on an error.
func render(w io.Writer, options Options, layOut func(*scene) error) error {
	if w == nil {
		return fmt.Errorf("%w: there is nothing to write to", ErrOptions)
	}
	s, err := newScene(options)
	if err != nil {
		return err
	}
	if err := s.fault(layOut(s)); err != nil {
		return err
	}
	var out bytes.Buffer
	if err := writers[options.format()](&out, s); err != nil {
		return err
	}
	_, err = w.Write(out.Bytes())
	return err
}
