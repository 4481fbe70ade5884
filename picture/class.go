package picture

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// ClassSet draws what a class needs: each table's board, an answer sheet for each, and
// counters and spinners for so many players at a table, to cut out. It returns one PDF, or
// else a file for each page.
func ClassSet(ctx context.Context, tables []*snakes.Rules, players int, options Options) (files [][]byte, _ error) {
	blank, err := newScene(options)
	switch {
	case err != nil:
		return nil, err
	case len(tables) == 0 || players < 1 || players > MaxCounters || blank.forScreen():
		return nil, fmt.Errorf("%w: a class's set is for paper, at least one table, and 1 to %d players at each", ErrOptions, MaxCounters)
	}
	set := &booklet{blank: *blank}
	for _, rules := range tables {
		b, err := planBoard(set.newPage(""), rules, Options{})
		if err == nil {
			err = b.draw()
		}
		if err = blank.fault(err); err != nil || ctx != nil && ctx.Err() != nil {
			return nil, cmp.Or(err, context.Cause(cmp.Or(ctx, context.Background())))
		}
	}
	for _, rules := range tables {
		set.addAnswers(rules.Board())
	}
	for _, rules := range tables {
		set.addKit(rules, players)
	}
	if err := blank.fault(nil); err != nil {
		return nil, err
	}
	return set.files(cmp.Or(options.Format, SVG))
}

// A booklet is pages that fill from the top.
type booklet struct {
	blank scene
	pages []*scene
	y     float64 // how far the last is filled
	kits  int
}

func (set *booklet) newPage(heading string) *scene {
	s := new(set.blank)
	lines, st, _ := s.fit(heading, s.page.x-2*margin, 34, 5, style{size: 20, bold: true, colour: ink})
	s.writeParagraph(lines, point{margin, margin}, s.page.x-2*margin, st)
	s.title, set.pages, set.y = heading, append(set.pages, s), margin+36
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

func (set *booklet) addAnswers(board *snakes.Board) {
	const cellWidth, gap = 34.0, 8.0
	questions, st := board.Layout().Questions, style{size: 11, colour: ink}
	heading := "Answers: " + titleOf(board)
	if typeset.RightToLeft(titleOf(board)) { // after English it would be set in another order
		heading = "Answers:\n" + titleOf(board)
	}
	s := set.newPage(heading)
	width := s.page.x - 2*margin - cellWidth - 2*gap
	row := func(cell string, q snakes.Question, st style) {
		asked, _ := s.wrap(q.Ask, 0.62*width, st)
		answer, _ := s.wrap(q.Answer, 0.38*width, st)
		s, area := set.take(float64(max(len(asked), len(answer)))*leading*st.size + gap)
		top := area.at(0, 0).plus(point{0, gap / 2})
		s.writeParagraph(asked, top.plus(point{cellWidth, 0}), 0.62*width, st)
		s.writeLines(answer, top.plus(point{cellWidth + 0.62*width + 2*gap, 0}), st)
		st.bold = true
		s.writeLines([]string{cell}, top, st)
		s.line(faint, area.at(0, 1), area.at(1, 1), 0.5)
	}
	row("Cell", snakes.Question{Ask: "Question", Answer: "Answer"}, style{size: 10, bold: true, colour: grey})
	for _, cell := range slices.Sorted(maps.Keys(questions)) {
		row(strconv.Itoa(cell), questions[cell], st)
	}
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
