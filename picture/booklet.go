package picture

import (
	"bytes"
	"cmp"

	"github.com/snakes/snakes"
)

// A booklet is pages that fill from the top.
type booklet struct {
	blank    scene
	pages    []*scene
	y        float64 // how far the last is filled
	spinners int     // drawn so far
}

const headingHeight = 36.0

func (set *booklet) newPage(heading string) *scene {
	s := new(set.blank)
	lines, st, _ := s.fit(heading, s.printWidth(), headingHeight-2, smallestText, style{size: 20, bold: true, colour: ink})
	s.writeParagraph(lines, point{margin, margin}, s.printWidth(), st)
	s.title = heading
	set.pages = append(set.pages, s)
	set.y = margin + headingHeight
	return s
}

// take returns an area of the last page, or of a new one if that is full.
func (set *booklet) take(height float64) (*scene, box) {
	s := set.pages[len(set.pages)-1]
	if set.y+height > s.page.y-margin {
		s = set.newPage(s.title)
	}
	set.y += height
	return s, box{x: margin, y: set.y - height, w: s.printWidth(), h: height}
}

func (set *booklet) addBoard(rules *snakes.Rules, options Options) error {
	b, err := planBoard(set.newPage(""), rules, options)
	if err != nil {
		return err
	}
	b.isTurned = b.page.x > b.page.y
	return b.draw()
}

func (set *booklet) files(format Format) (files [][]byte, err error) {
	if format == PDF {
		var out bytes.Buffer
		err = writePDF(&out, set.pages...)
		return [][]byte{out.Bytes()}, err
	}
	for _, page := range set.pages {
		var out bytes.Buffer
		err = cmp.Or(err, writers[format](&out, page))
		files = append(files, out.Bytes())
	}
	return files, err
}
