package picture

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/snakes/snakes"
)

// ClassSet draws what a class needs: each table's board, its cards if the options ask for them,
// one key if there are answers, and counters and spinners for so many players at a table, to cut
// out. Every page is upright, so a wide board is turned on its page. It returns one PDF, or else a
// file for each page.
func ClassSet(ctx context.Context, tables []*snakes.Rules, players int, options Options) (files [][]byte, _ error) {
	blank, err := newScene(options)
	switch {
	case err != nil:
		return nil, err
	case len(tables) == 0 || players < 1 || players > MaxCounters || blank.forScreen():
		return nil, fmt.Errorf("%w: a class's set is for paper, at least one table, and 1 to %d players at each", ErrOptions, MaxCounters)
	}
	blank.speakAs(tables[0].Board())
	class := classOf(tables, options.Questions)
	set := &booklet{blank: *blank}
	for _, rules := range tables {
		err := set.addBoard(rules, Options{Questions: class.questions, Cards: options.Cards})
		if err != nil {
			return nil, blank.fault(err)
		}
		if ctx != nil && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	if options.Cards {
		err = set.addCards(class)
	}
	set.addKey(class, options.Cards)
	for _, rules := range tables {
		set.addKit(rules, players)
	}
	err = blank.fault(err)
	if err != nil {
		return nil, err
	}
	return set.files(cmp.Or(options.Format, SVG))
}

// A class is the tables of a set, and which questions each has.
type class struct {
	boards    []*snakes.Board
	questions []snakes.Question // a question's number is its place here, from 1
	cells     []map[int][]int   // by table and then by a question's number
}

// classOf numbers the listed questions first, and then any others as they come.
func classOf(tables []*snakes.Rules, listed []snakes.Question) class {
	c := class{questions: slices.Clone(listed)}
	numbers := map[snakes.Question]int{}
	for i, question := range slices.Backward(listed) {
		numbers[question] = i + 1
	}
	for _, rules := range tables {
		onBoard := rules.Board().Layout().Questions
		cells := map[int][]int{}
		for _, cell := range slices.Sorted(maps.Keys(onBoard)) {
			question := onBoard[cell]
			if numbers[question] == 0 {
				c.questions = append(c.questions, question)
				numbers[question] = len(c.questions)
			}
			cells[numbers[question]] = append(cells[numbers[question]], cell)
		}
		c.boards = append(c.boards, rules.Board())
		c.cells = append(c.cells, cells)
	}
	return c
}

// numbersAt lists the questions of one table.
func (c class) numbersAt(table int) []int { return slices.Sorted(maps.Keys(c.cells[table])) }

// A booklet is pages that fill from the top.
type booklet struct {
	blank scene
	pages []*scene
	y     float64 // how far the last is filled
	kits  int
}

const headingHeight = 36.0

func (set *booklet) newPage(heading string) *scene {
	s := new(set.blank)
	lines, st, _ := s.fit(heading, s.page.x-2*margin, headingHeight-2, 5, style{size: 20, bold: true, colour: ink})
	s.writeParagraph(lines, point{margin, margin}, s.page.x-2*margin, st)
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
	return s, box{margin, set.y - height, s.page.x - 2*margin, height}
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
