package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// text returns a cell's label or its question. It never has both.
func (b *boardScene) text(number int) string {
	return b.layout.Labels[number] + b.layout.Questions[number].Ask
}

// caption returns the words on a cell.
func (b *boardScene) caption(number int) string {
	label := b.text(number)
	switch number {
	case b.board.Size():
		label = cmp.Or(b.layout.Words.Finish, "FINISH") + "\n" + label
	case b.variant.Start:
		label = cmp.Or(b.layout.Words.Start, "START") + "\n" + label
	}
	return strings.TrimSpace(label)
}

// forCounting reports whether the board is small and bare enough for numbers that fill its cells.
func (b *boardScene) forCounting() bool {
	return b.board.Size() <= 50 && len(b.layout.Labels)+len(b.layout.Questions) == 0 && !b.withHeat && !b.forScreen()
}

// isClear reports whether no snake or ladder is drawn in an area.
func (b *boardScene) isClear(area box) bool {
	area = area.grown(0.14 * b.unit)
	return !slices.ContainsFunc(b.drawn, func(p point) bool { return area.x < p.x && p.x < area.x+area.w && area.y < p.y && p.y < area.y+area.h })
}

// backText puts a plate under text that lies on a snake or a ladder. It shows through, to be followed.
func (b *boardScene) backText(area box, radius float64) {
	if b.withHeat || !b.isClear(area) {
		b.rounded(white, area, radius)
		b.items[len(b.items)-1].veil = !b.withHeat
	}
}

func (b *boardScene) drawText() error {
	for number := 1; number <= b.board.Size(); number++ {
		cell, gap := b.cell(number), max(0.8, 0.025*b.unit)
		plate := b.drawNumber(number, gap)
		below := plate.y + plate.h + gap
		if b.ends[number] {
			below = max(below, cell.y+0.23*cell.h+0.22*b.unit)
		}
		room := box{cell.x + gap, below, cell.w - 2*gap, cell.y + cell.h - gap - below}
		if number > b.columns && (number-1)%b.columns == 0 && !b.layout.StraightRows {
			room.h -= arrowHeight * b.unit
		}
		if err := b.drawCaption(number, room); err != nil {
			return err
		}
	}
	return nil
}

// drawNumber returns the area that it takes.
func (b *boardScene) drawNumber(number int, gap float64) box {
	cell, digits := b.cell(number), strconv.Itoa(number)
	st := style{size: min(max(0.215*b.unit, 6.5), 20), bold: true, colour: ink, align: 0.5}
	inCorner := func() box { return box{cell.x + gap, cell.y + gap, b.width(digits, st) + 0.35*st.size, 1.05 * st.size} }
	plate := inCorner()
	if b.forCounting() {
		st.size = 0.6 * b.unit
		plate = inCorner()
		plate.x, plate.y = cell.x+(cell.w-plate.w)/2, cell.y+(cell.h-plate.h)/2
		if b.ends[number] || b.caption(number) != "" || !b.isClear(plate.grown(-0.1*b.unit)) {
			st.size = 0.33 * b.unit
			plate = inCorner()
		}
	}
	b.backText(plate.grown(-0.05*st.size), 0.25*st.size)
	b.write(digits, plate.at(0.5, 0.5), st)
	return plate
}

// A block is lines of text and the area that they take.
type block struct {
	lines []string
	style style
	box
}

func (b *boardScene) fitBlock(text string, room box, smallest float64, st style) (block, bool) {
	const padding = 1.5
	lines, st, ok := b.fit(text, room.w-2*padding, room.h-padding, smallest, st)
	area := box{h: float64(len(lines)) * leading * st.size}
	for _, line := range lines {
		area.w = max(area.w, b.width(line, st)+2*padding)
	}
	area.x, area.y = room.x+(room.w-area.w)/2, room.y+(room.h-area.h)/2
	return block{lines, st, area}, ok
}

func (b *boardScene) drawCaption(number int, room box) error {
	const smallest = 5
	text := b.caption(number)
	if text == "" {
		return nil
	}
	st := style{size: min(max(0.19*b.unit, 6), 15), colour: ink, align: 0.5}
	if st.bold = b.text(number) == ""; st.bold {
		st.size *= 1.35
	}
	words, ok := b.fitBlock(text, room, smallest, st)
	switch {
	case !ok && b.text(number) == "":
		return nil // on so small a cell, its colour must tell the start or the finish
	case !ok && b.forScreen(): // the host can show the whole text
		words, _ = b.fitBlock("…", room, 1, st)
	case !ok:
		return fmt.Errorf("%w: the label %.40q does not fit cell %d at the limit of %d points; shorten it, or use larger paper or fewer cells",
			ErrTooLarge, b.text(number), number, smallest)
	case !b.isClear(words.box):
		words = b.stepAside(text, room, words, max(smallest, 0.75*words.style.size))
	}
	b.backText(words.box, 2)
	b.writeLines(words.lines, words.at(0.5, 0), words.style)
	return nil
}

// stepAside moves text to a part of its room that no jump passes through, if it fits one.
func (b *boardScene) stepAside(text string, room box, words block, smallest float64) block {
	for _, share := range []float64{0.85, 0.7, 0.55} {
		w, h := share*room.w, share*room.h
		for _, part := range []box{{room.x, room.y, w, room.h}, {room.x + room.w - w, room.y, w, room.h}, {room.x, room.y, room.w, h}, {room.x, room.y + room.h - h, room.w, h}} {
			if aside, ok := b.fitBlock(text, part, smallest, words.style); ok && b.isClear(aside.box) {
				if _, harm := b.wrap(text, aside.w, aside.style); harm == betweenWords {
					return aside
				}
			}
		}
	}
	return words
}
