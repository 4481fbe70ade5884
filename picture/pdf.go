package picture

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/go-text/typesetting/font/opentype"

	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// PDF libraries take characters and not shaped glyphs, so the file is written here. Each
// letter is a drawing in a Type 3 font, with a table back to its text for searching.
// No font file is embedded, so every kind of font serves.

type pdf struct {
	objects []string // numbered from 1
	letters []*typeset.Letter
	codes   map[*typeset.Letter]int
	bitmaps map[string]*bitmap // by id
}

const lettersInAFont = 256

func writePDF(out *bytes.Buffer, pages ...*scene) error {
	const catalog, tree, resources, info = 1, 2, 3, 4
	p := pdf{objects: make([]string, info), codes: map[*typeset.Letter]int{}, bitmaps: map[string]*bitmap{}}
	var kids, fonts string
	for _, s := range pages {
		kids += p.add("<</Type/Page/Parent %d 0 R/Resources %d 0 R/MediaBox[0 0 %.2f %.2f]/Contents %s>>", tree, resources, s.paper().x, s.paper().y, p.stream(p.content(s)))
	}
	for i, letters := range slices.Collect(slices.Chunk(p.letters, lettersInAFont)) {
		fonts += fmt.Sprintf("/F%d %s", i, p.font(letters))
	}
	images, err := p.images()
	if err != nil {
		return err
	}
	p.objects[catalog-1] = fmt.Sprintf("<</Type/Catalog/Pages %d 0 R/ViewerPreferences<</DisplayDocTitle true>>>>", tree)
	p.objects[tree-1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(pages), kids)
	p.objects[resources-1] = fmt.Sprintf("<</Font<<%s>>%s/ExtGState<</Veil<</ca %v>>>>>>", fonts, images, veilOpacity)
	p.objects[info-1] = "<</Title<FEFF" + inHex(pages[0].title) + ">/Creator(Snakes)>>"

	out.WriteString("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(p.objects)+1)
	for i, object := range p.objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", out.Len())
		fmt.Fprintf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(out, "%strailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", index, len(p.objects)+1, catalog, info, out.Len())
	return nil
}

// add returns a reference to the new object.
func (p *pdf) add(format string, args ...any) string {
	p.objects = append(p.objects, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%d 0 R ", len(p.objects))
}

func (p *pdf) stream(data []byte) string {
	const worthPacking = 2000
	if len(data) < worthPacking {
		return p.add("<</Length %d>>\nstream\n%s\nendstream", len(data), data)
	}
	return p.packedStream("", data)
}

// packedStream takes any more entries for the stream's dictionary.
func (p *pdf) packedStream(entries string, data []byte) string {
	var packed bytes.Buffer // which never fails
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return p.add("<<%s/Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// images adds each bitmap that the pages show, and returns their entry among the resources.
func (p *pdf) images() (string, error) {
	if len(p.bitmaps) == 0 {
		return "", nil
	}
	var named strings.Builder
	for _, id := range slices.Sorted(maps.Keys(p.bitmaps)) {
		pixels, file, err := photo.Decode(p.bitmaps[id].url)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&named, "/%s %s", id, p.image(pixels, file))
	}
	return "/XObject<<" + named.String() + ">>", nil
}

// image keeps the bytes of an ordinary JPEG. Readers disagree on the colours of other kinds, such as CMYK.
func (p *pdf) image(pixels image.Image, file []byte) string {
	const inColour, inGrey = "/ColorSpace/DeviceRGB", "/ColorSpace/DeviceGray"
	const asJPEG = "<<%s/Length %d/Filter/DCTDecode>>\nstream\n%s\nendstream"
	entries := fmt.Sprintf("/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate true", pixels.Bounds().Dx(), pixels.Bounds().Dy())
	switch {
	case photo.IsJPEG(file) && pixels.ColorModel() == color.YCbCrModel:
		return p.add(asJPEG, entries+inColour, len(file), file)
	case photo.IsJPEG(file) && pixels.ColorModel() == color.GrayModel:
		return p.add(asJPEG, entries+inGrey, len(file), file)
	}
	colours, alphas := samplesOf(pixels)
	isOpaque := slices.Min(alphas) == 255
	if !isOpaque {
		entries += "/SMask " + p.packedStream(entries+inGrey, alphas)
	}
	return p.packedStream(entries+inColour, colours)
}

// samplesOf makes unseen pixels white, as a reader that smooths a picture blends them into its edges.
func samplesOf(pixels image.Image) (colours, alphas []byte) {
	area := pixels.Bounds()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour := color.NRGBAModel.Convert(pixels.At(x, y)).(color.NRGBA)
			if colour.A == 0 {
				colour = color.NRGBA{R: 255, G: 255, B: 255}
			}
			colours = append(colours, colour.R, colour.G, colour.B)
			alphas = append(alphas, colour.A)
		}
	}
	return colours, alphas
}

func (p *pdf) content(s *scene) (out []byte) {
	if s.isTurned {
		out = fmt.Appendf(out, "0 1 -1 0 %.2f 0 cm\n", s.page.y)
	}
	for _, it := range s.items {
		if it.bitmap != nil {
			p.bitmaps[it.bitmap.id] = it.bitmap
			foot := s.page.y - it.area.y - it.area.h
			out = fmt.Appendf(out, "q %.2f 0 0 %.2f %.2f %.2f cm /%s Do Q\n", it.area.w, it.area.h, it.area.x, foot, it.bitmap.id)
			continue
		}
		out = fmt.Appendf(out, "q %.3f %.3f %.3f rg ", float64(it.colour.R)/255, float64(it.colour.G)/255, float64(it.colour.B)/255)
		if it.veil {
			out = append(out, "/Veil gs "...)
		}
		if it.text != "" {
			out = append(p.text(out, it, s.page.y), "Q\n"...)
			continue
		}
		for i, corner := range it.outline {
			out = fmt.Appendf(out, "%.2f %.2f %c ", corner.x, s.page.y-corner.y, "ml"[min(i, 1)])
		}
		out = append(out, "f Q\n"...)
	}
	return out
}

func (p *pdf) text(out []byte, it item, pageHeight float64) []byte {
	out = fmt.Appendf(out, "BT %.2f %.2f Td ", it.at.x, pageHeight-it.at.y)
	for _, g := range it.line.Glyphs {
		code, known := p.codes[g.Letter]
		if !known {
			code = len(p.letters)
			p.codes[g.Letter], p.letters = code, append(p.letters, g.Letter)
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
		names, drawings = names+name, drawings+name+p.stream(drawingOf(letter))
		widths += fmt.Sprintf("%.1f ", letter.Advance*typeset.Em)
		meanings += fmt.Sprintf("1 beginbfchar <%02X> <%s> endbfchar\n", code, inHex(letter.Text))
	}
	toText := p.stream([]byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Letters def /CMapType 2 def\n" +
		"1 begincodespacerange <00> <FF> endcodespacerange\n" + meanings + "endcmap CMapName currentdict /CMap defineresource pop end end"))
	return p.add("<</Type/Font/Subtype/Type3/FontBBox[-1000 -1000 %.0f 1500]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 0/LastChar %d"+
		"/Widths[%s]/Encoding<</Differences[0 %s]>>/CharProcs<<%s>>/ToUnicode %s>>", (widest+1)*typeset.Em, len(letters)-1, widths, names, drawings, toText)
}

func drawingOf(letter *typeset.Letter) []byte {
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
		for _, pen = range points {
			path = fmt.Appendf(path, "%.0f %.0f ", pen.X, pen.Y)
			low.X, low.Y, high.X, high.Y = min(low.X, pen.X), min(low.Y, pen.Y), max(high.X, pen.X), max(high.Y, pen.Y)
		}
		path = append(path, "mlcc"[segment.Op], ' ')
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
