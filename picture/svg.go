package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes/picture/internal/typeset"
)

func writeSVG(out *bytes.Buffer, s *scene) error {
	writeSVGHead(out, s)
	if s.isTurned {
		fmt.Fprintf(out, `<g transform="translate(0 %.2f) rotate(-90)">`+"\n", s.paper().y)
	}
	ids := map[*typeset.Letter]int{}
	isDefined := map[string]bool{}
	paling := writePaleFilter(out, s)
	for _, it := range s.items {
		paint := fmt.Sprintf(`fill="#%02x%02x%02x"`, it.colour.R, it.colour.G, it.colour.B)
		if it.veil {
			paint += fmt.Sprintf(` fill-opacity="%v"`, veilOpacity)
		}
		switch {
		case it.bitmap != nil:
			writeBitmap(out, it, paling, isDefined)
		case it.text == "":
			writeShape(out, it, paint)
		case paling != "" && typeset.HasEmoji(it.text):
			writeLiveText(out, it, `fill="#000"`+paling) // the filter lightens the letters too
		case s.liveText:
			writeLiveText(out, it, paint)
		default:
			writeOutlines(out, it, paint, ids)
		}
	}
	if s.isTurned {
		out.WriteString("</g>\n")
	}
	out.WriteString("</svg>\n")
	return nil
}

// writeShape does without fmt for the points, of which a board has over ten thousand.
func writeShape(out *bytes.Buffer, it item, paint string) {
	const digits = 2
	fmt.Fprintf(out, `<path %s d="M`, paint)
	points := out.AvailableBuffer()
	for _, p := range it.outline {
		points = strconv.AppendFloat(append(points, ' '), p.x, 'f', digits, 64)
		points = strconv.AppendFloat(append(points, ','), p.y, 'f', digits, 64)
	}
	out.Write(points)
	out.WriteString("Z\"/>\n")
}

func writeSVGHead(out *bytes.Buffer, s *scene) {
	paper := s.paper()
	width, height := fmt.Sprintf("%.1fmm", paper.x/mm), fmt.Sprintf("%.1fmm", paper.y/mm)
	printing := fmt.Sprintf("<style>@page{size:%s %s;margin:0}</style>\n", width, height)
	if s.forScreen() {
		width = strconv.Itoa(s.pixels)
		height = fmt.Sprintf("%.0f", s.page.y*s.pixelsPerPoint(1))
		printing = ""
	}
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%s" height="%s" viewBox="0 0 %.2f %.2f" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">
<title>%s</title>
%s<rect width="100%%" height="100%%" fill="#fff"/>
`, width, height, paper.x, paper.y, escaped(s.title), printing)
}

// writePaleFilter has a browser do what [paled] does. It returns the attribute that applies the filter, if one is needed.
func writePaleFilter(out *bytes.Buffer, s *scene) (attribute string) {
	if !s.liveText || !s.lowInk {
		return ""
	}
	var coloured []string
	for _, it := range s.items {
		if it.bitmap != nil {
			coloured = append(coloured, fmt.Sprint(it.bitmap.id, it.area))
		} else if typeset.HasEmoji(it.text) {
			coloured = append(coloured, fmt.Sprint(it.text, it.at))
		}
	}
	if coloured == nil {
		return ""
	}
	id := "f" + digest(strings.Join(coloured, " "))    // a filter of another drawing in the same document may be hidden with it
	const ofRed, ofGreen, ofBlue = 0.299, 0.587, 0.114 // lightness
	const span = 1 - darkestGrey
	row := fmt.Sprintf("%.3f %.3f %.3f 0 %v ", span*ofRed, span*ofGreen, span*ofBlue, darkestGrey)
	fmt.Fprintf(out, `<filter id="%s" color-interpolation-filters="sRGB"><feColorMatrix values="%s0 0 0 1 0"/></filter>`+"\n",
		id, strings.Repeat(row, 3))
	return fmt.Sprintf(` filter="url(#%s)"`, id)
}

// writeBitmap holds each picture once. A symbol takes the size of each use, and the picture is fitted to that.
func writeBitmap(out *bytes.Buffer, it item, paling string, isDefined map[string]bool) {
	id := it.bitmap.id
	if !isDefined[id] {
		isDefined[id] = true
		fmt.Fprintf(out, `<symbol id="%s"><image width="100%%" height="100%%" preserveAspectRatio="xMidYMid meet" xlink:href="%s"/></symbol>`+"\n",
			id, escaped(it.bitmap.url))
	}
	fmt.Fprintf(out, `<use xlink:href="#%s" x="%.2f" y="%.2f" width="%.2f" height="%.2f"%s/>`+"\n",
		id, it.area.x, it.area.y, it.area.w, it.area.h, paling)
}

// textAnchors are by the share of a line that is read before its point.
var textAnchors = map[float64]string{0: "start", 0.5: "middle", 1: "end"}

// writeLiveText pins a line by the side to which it is aligned, as its true width is the browser's to find.
func writeLiveText(out *bytes.Buffer, it item, paint string) {
	fromStart := it.style.align
	if typeset.RightToLeft(it.text) {
		fromStart = 1 - fromStart
		paint += ` direction="rtl"`
	}
	if it.style.bold {
		paint += ` font-weight="bold"`
	}
	const longLine = 15                             // bytes
	if it.line.IsSure && len(it.text) >= longLine { // in a wider font it would run into its neighbour
		paint += fmt.Sprintf(` textLength="%.2f" lengthAdjust="spacingAndGlyphs"`, it.line.Width*it.style.size)
	}
	x := it.at.x + it.style.align*it.line.Width*it.style.size
	fmt.Fprintf(out, `<text x="%.2f" y="%.2f" font-size="%.2f" text-anchor="%s" %s>%s</text>`+"\n",
		x, it.at.y, it.style.size, textAnchors[fromStart], paint, escaped(it.text))
}

// writeOutlines looks the same whatever fonts a viewer has. Over the line lies the same
// text unseen, to select, search and read aloud.
func writeOutlines(out *bytes.Buffer, it item, paint string, ids map[*typeset.Letter]int) {
	const em = typeset.Em
	fmt.Fprintf(out, `<g %s transform="translate(%.2f %.2f) scale(%.5f)">`, paint, it.at.x, it.at.y, it.style.size/em)
	for _, g := range it.line.Glyphs {
		if ids[g.Letter] == 0 {
			ids[g.Letter] = len(ids) + 1
			fmt.Fprintf(out, `<defs><path id="g%d" d="%s"/></defs>`, ids[g.Letter], pathData(g.Letter))
		}
		fmt.Fprintf(out, `<use xlink:href="#g%d" x="%.0f"/>`, ids[g.Letter], g.X*em)
	}
	fmt.Fprintf(out, `<text font-size="%d" textLength="%.0f" fill-opacity="0">%s</text></g>`+"\n", em, it.line.Width*em, escaped(it.text))
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}

func pathData(letter *typeset.Letter) string {
	const commands = "MLQC" // by a segment's Op: move, line, quadratic and cubic
	var out strings.Builder
	for _, segment := range letter.Outline {
		out.WriteByte(commands[segment.Op])
		for _, p := range segment.ArgsSlice() {
			fmt.Fprintf(&out, " %.0f,%.0f", p.X, -p.Y)
		}
	}
	return out.String()
}
