package picture

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/go-text/typesetting/font/opentype"

	"github.com/snakes/snakes/picture/internal/typeset"
)

const lettersInAFont = 256

func (p *pdf) text(out []byte, it item, pageHeight float64) []byte {
	out = fmt.Appendf(out, "BT %.2f %.2f Td ", it.at.x, pageHeight-it.at.y)
	for _, g := range it.line.Glyphs {
		code, known := p.codes[g.Letter]
		if !known {
			code = len(p.letters)
			p.codes[g.Letter] = code
			p.letters = append(p.letters, g.Letter)
		}
		out = fmt.Appendf(out, "/F%d %.2f Tf <%02X>Tj ", code/lettersInAFont, it.style.size, code%lettersInAFont)
	}
	return append(out, "ET "...)
}

func (p *pdf) font(letters []*typeset.Letter) string {
	var names, drawings, widths, meanings string
	widest := 0.0
	for code, letter := range letters {
		widest = max(widest, letter.Advance)
		name := fmt.Sprintf("/g%d ", code)
		names += name
		drawings += name + p.stream(drawingOf(letter))
		widths += fmt.Sprintf("%.1f ", letter.Advance*typeset.Em)
		meanings += fmt.Sprintf("1 beginbfchar <%02X> <%s> endbfchar\n", code, inHex(letter.Text))
	}
	toText := p.stream([]byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Letters def /CMapType 2 def\n" +
		"1 begincodespacerange <00> <FF> endcodespacerange\n" + meanings + "endcmap CMapName currentdict /CMap defineresource pop end end"))
	return p.add("<</Type/Font/Subtype/Type3/FontBBox[-1000 -1000 %.0f 1500]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 0/LastChar %d"+
		"/Widths[%s]/Encoding<</Differences[0 %s]>>/CharProcs<<%s>>/ToUnicode %s>>",
		(widest+1)*typeset.Em, len(letters)-1, widths, names, drawings, toText)
}

func drawingOf(letter *typeset.Letter) []byte {
	const operators = "mlcc" // by a segment's Op: move, line, quadratic and cubic
	var path []byte
	var pen, low, high opentype.SegmentPoint
	twoThirds := func(from, to opentype.SegmentPoint) opentype.SegmentPoint {
		return opentype.SegmentPoint{X: (from.X + to.X + to.X) / 3, Y: (from.Y + to.Y + to.Y) / 3}
	}
	for _, segment := range letter.Outline {
		points := segment.ArgsSlice()
		if segment.Op == opentype.SegmentOpQuadTo { // PDF has only cubic curves
			points = []opentype.SegmentPoint{twoThirds(pen, points[0]), twoThirds(points[1], points[0]), points[1]}
		}
		for _, p := range points {
			path = fmt.Appendf(path, "%.0f %.0f ", p.X, p.Y)
			low = opentype.SegmentPoint{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = opentype.SegmentPoint{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
			pen = p
		}
		path = append(path, operators[segment.Op], ' ')
	}
	if path != nil {
		path = append(path, 'f')
	}
	return fmt.Appendf(nil, "%.1f 0 %.0f %.0f %.0f %.0f d1 %s", letter.Advance*typeset.Em, low.X-1, low.Y-1, high.X+1, high.Y+1, path)
}

func inHex(text string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&out, "%04X", unit)
	}
	return out.String()
}
