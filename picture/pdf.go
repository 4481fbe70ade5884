package picture

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"slices"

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

func writePDF(out *bytes.Buffer, pages ...*scene) error {
	const catalog, tree, resources, info = 1, 2, 3, 4
	p := pdf{objects: make([]string, info), codes: map[*typeset.Letter]int{}, bitmaps: map[string]*bitmap{}}
	var kids, fonts string
	for _, s := range pages {
		kids += p.add("<</Type/Page/Parent %d 0 R/Resources %d 0 R/MediaBox[0 0 %.2f %.2f]/Contents %s>>",
			tree, resources, s.paper().x, s.paper().y, p.stream(p.content(s)))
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
	fmt.Fprintf(out, "%strailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n",
		index, len(p.objects)+1, catalog, info, out.Len())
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
		operator := 'm' // a move to the first corner, and a line to each other
		for _, corner := range it.outline {
			out = fmt.Appendf(out, "%.2f %.2f %c ", corner.x, s.page.y-corner.y, operator)
			operator = 'l'
		}
		out = append(out, "f Q\n"...)
	}
	return out
}
