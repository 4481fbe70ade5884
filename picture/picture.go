// Package picture draws boards to play on, and charts of a game's length, as SVG,
// PDF or PNG. All three come from one layout of the scene, and the same input
// always gives the same bytes.
package picture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// A Format is a kind of file.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PDF Format = "pdf"
	PNG Format = "png" // at 200 dots to the inch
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
	Heat   bool // shade a board's cells by their visits

	// Font is a TrueType file for the characters that the built-in font lacks. That
	// has Latin, Greek and Cyrillic.
	Font []byte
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

var writers = map[Format]func(*bytes.Buffer, *scene) error{SVG: writeSVG, PDF: writePDF, PNG: writePNG}

// Lengths are in points, from the top left of the page.
const (
	mm     = 72 / 25.4
	margin = 12 * mm
)

var papers = map[Paper]point{A4: {210 * mm, 297 * mm}, A3: {297 * mm, 420 * mm}, Letter: {612, 792}}

// render has a scene laid out on an upright page, and writes it. It writes nothing on an error.
func render(w io.Writer, options Options, layOut func(*scene) error) error {
	write := writers[cmp.Or(options.Format, SVG)]
	page, known := papers[cmp.Or(options.Paper, A4)]
	switch {
	case w == nil:
		return fmt.Errorf("%w: there is nothing to write to", ErrOptions)
	case write == nil:
		return fmt.Errorf("%w: the format %q is not known; use svg, pdf or png", ErrOptions, options.Format)
	case !known:
		return fmt.Errorf("%w: the paper %q is not known; use a4, a3 or letter", ErrOptions, options.Paper)
	}
	fonts, err := newFonts(options.Font)
	if err != nil {
		return err
	}
	s := &scene{page: page, fonts: fonts}
	if err := layOut(s); err != nil || fonts.err != nil {
		return cmp.Or(fonts.err, err)
	}
	var out bytes.Buffer
	if err := write(&out, s); err != nil {
		return err
	}
	_, err = w.Write(out.Bytes())
	return err
}
