package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// writeSVG draws letters as outlines, so that they look the same whatever fonts a
// viewer has. Over each line lies the same text unseen, to select, search and read aloud.
func writeSVG(out *bytes.Buffer, s *scene) error {
	size, scale := fmt.Sprintf(`width="%.1fmm" height="%.1fmm"`, s.page.x/mm, s.page.y/mm), s.pixelsPerPoint(1)
	if s.forScreen() {
		size = fmt.Sprintf(`width="%d" height="%.0f"`, s.pixels, s.page.y*scale)
	}
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" %s viewBox="0 0 %.2f %.2f">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`, size, s.page.x, s.page.y, escaped(s.title))
	ids := map[*letter]int{}
	for _, it := range s.items {
		fill := fmt.Sprintf("#%02x%02x%02x", it.colour.R, it.colour.G, it.colour.B)
		if it.glyphs == nil {
			fmt.Fprintf(out, `<path fill="%s" d="M`, fill)
			for _, p := range it.outline {
				fmt.Fprintf(out, " %.2f,%.2f", p.x, p.y)
			}
			out.WriteString("Z\"/>\n")
			continue
		}
		fmt.Fprintf(out, `<g fill="%s" transform="translate(%.2f %.2f) scale(%.5f)">`, fill, it.at.x, it.at.y, it.size/em)
		for _, g := range it.glyphs {
			if ids[g.letter] == 0 {
				ids[g.letter] = len(ids) + 1
				fmt.Fprintf(out, `<defs><path id="g%d" d="%s"/></defs>`, ids[g.letter], pathData(g.outline))
			}
			fmt.Fprintf(out, `<use xlink:href="#g%d" x="%.0f"/>`, ids[g.letter], g.x*em)
		}
		last := it.glyphs[len(it.glyphs)-1]
		fmt.Fprintf(out, `<text font-family="sans-serif" font-size="%d" textLength="%.0f" fill-opacity="0">%s</text></g>`+"\n",
			em, (last.x+last.advance)*em, escaped(it.text))
	}
	out.WriteString("</svg>\n")
	return nil
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}

func pathData(outline sfnt.Segments) string {
	var out strings.Builder
	for _, segment := range outline {
		out.WriteByte("MLQC"[segment.Op])
		for _, p := range segment.Args[:max(1, segment.Op)] {
			fmt.Fprintf(&out, " %d,%d", p.X.Round(), p.Y.Round())
		}
	}
	return out.String()
}
