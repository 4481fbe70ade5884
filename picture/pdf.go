package picture

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/signintech/gopdf"
)

type pdfWriter struct {
	gopdf.GoPdf
	added   map[*face]bool
	missing error
}

func writePDF(out *bytes.Buffer, s *scene) (err error) {
	unfit := func(cause any) error {
		return fmt.Errorf("%w: the font cannot be put in a PDF (%v); give a TrueType file, ending in .ttf, or draw SVG or PNG", ErrFont, cause)
	}
	// gopdf trusts the tables of a font, which may be a user's.
	defer func() {
		if cause := recover(); cause != nil {
			err = unfit(cause)
		}
	}()
	w := pdfWriter{added: map[*face]bool{}}
	w.Start(gopdf.Config{PageSize: gopdf.Rect{W: s.page.x, H: s.page.y}})
	w.AddPage()
	for _, it := range s.items {
		if it.glyphs == nil {
			w.polygon(it)
		} else if err := cmp.Or(w.text(it), w.missing); err != nil {
			return unfit(err)
		}
	}
	_, err = w.WriteTo(out)
	return err
}

func (w *pdfWriter) polygon(it item) {
	points := make([]gopdf.Point, len(it.outline))
	for i, p := range it.outline {
		points[i] = gopdf.Point{X: p.x, Y: p.y}
	}
	w.SetFillColor(it.colour.R, it.colour.G, it.colour.B)
	w.Polygon(points, "F")
}

// text writes each stretch of glyphs that share a face.
func (w *pdfWriter) text(it item) error {
	for glyphs := it.glyphs; len(glyphs) > 0; {
		first := glyphs[0]
		var text []rune
		for ; len(glyphs) > 0 && glyphs[0].face == first.face; glyphs = glyphs[1:] {
			text = append(text, glyphs[0].r)
		}
		if err := w.use(first.face, it.size); err != nil {
			return err
		}
		w.SetFillColor(it.colour.R, it.colour.G, it.colour.B)
		w.SetTextColor(it.colour.R, it.colour.G, it.colour.B)
		w.SetXY(it.at.x+first.x*it.size, it.at.y)
		if err := w.Text(string(text)); err != nil {
			return err
		}
	}
	return nil
}

func (w *pdfWriter) use(f *face, size float64) error {
	if !w.added[f] {
		w.added[f] = true
		notFound := func(r rune) { w.missing = fmt.Errorf("%q (%U) is not found in it", r, r) }
		if err := w.AddTTFFontDataWithOption(f.name, f.data, gopdf.TtfOption{OnGlyphNotFound: notFound}); err != nil {
			return err
		}
	}
	return w.SetFont(f.name, "", size)
}
