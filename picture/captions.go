package picture

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/say"
)

// text returns a cell's label, its question or the number of its card. It never has two.
func (b *boardScene) text(number int) string {
	_, text := b.contentOf(number)
	return text
}

// hasContent reports whether a cell has words or a picture of its own.
func (b *boardScene) hasContent(number int) bool {
	return b.text(number) != "" || b.isIllustrated(number)
}

// isBare reports whether a cell shows only its number. The start and the finish are not bare.
func (b *boardScene) isBare(number int) bool {
	return b.caption(number) == "" && !b.isIllustrated(number)
}

func (b *boardScene) hasCard(number int) bool { return b.cards[b.layout.Questions[number]] != 0 }

// caption returns the words on a cell.
func (b *boardScene) caption(number int) string {
	label := b.text(number)
	switch {
	case number == b.board.Size():
		label = cmp.Or(b.layout.Words.Finish, b.say("sheet.finish")) + "\n" + label
	case number == b.variant.Start && !b.hasCard(number):
		label = b.startName() + "\n" + label
	}
	return strings.TrimSpace(label)
}

// isShort reports whether text is as little as a letter, a word or a sum.
func isShort(text string) bool {
	const mostLetters = 12
	return !strings.Contains(text, "\n") && utf8.RuneCountInString(text) <= mostLetters
}

// isPrompt reports whether a cell has so little text that it may fill the cell.
func (b *boardScene) isPrompt(number int) bool {
	text := b.caption(number)
	isAllText := text != "" && text == strings.TrimSpace(b.text(number))
	return isAllText && !b.isIllustrated(number) && !b.withHeat && isShort(text)
}

// forCounting reports whether the board is small and bare enough for numbers that fill its cells.
func (b *boardScene) forCounting() bool {
	const mostCells = 50
	hasContents := len(b.layout.Labels)+len(b.layout.Questions)+len(b.layout.Pictures) > 0
	hasOdds := b.withHeat || b.best != nil
	return b.board.Size() <= mostCells && !hasContents && !hasOdds && !b.forScreen()
}

// isClear reports whether no snake or ladder is drawn in an area.
func (b *boardScene) isClear(area box) bool { return b.jumpsIn(area) == 0 }

// jumpsIn counts the points of snakes and ladders in an area, or so near that their width reaches it.
func (b *boardScene) jumpsIn(area box) (count int) {
	area = area.grown(0.14 * b.jumpUnit)
	for _, p := range b.jumpPoints {
		if area.contains(p) {
			count++
		}
	}
	return count
}

// backText puts a plate under text that lies on a snake or a ladder. It shows through, to be followed.
func (b *boardScene) backText(area box, radius float64) {
	if b.withHeat || !b.isClear(area) {
		b.rounded(white, area, radius)
		b.items[len(b.items)-1].veil = !b.withHeat
	}
}

func (b *boardScene) drawText() error {
	b.settlePromptSize()
	for number := 1; number <= b.board.Size(); number++ {
		plate, st := b.numberPlate(number)
		b.backText(plate.grown(-0.05*st.size), 0.25*st.size)
		b.write(strconv.Itoa(number), plate.centre(), st)
		err := b.drawCaption(number)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *boardScene) gap() float64 { return max(0.8, 0.025*b.unit) }

// numberPlate returns the area that a cell's number takes.
func (b *boardScene) numberPlate(number int) (box, style) {
	cell := b.cell(number)
	digits := strconv.Itoa(number)
	st := style{size: min(max(0.215*b.unit, 6.5), 20), bold: true, colour: ink, align: alignCentre}
	if b.hasContent(number) {
		st.size = min(st.size, max(0.16*b.unit, 10)) // the words come first
	}
	inCorner := func() box {
		return box{x: cell.x + b.gap(), y: cell.y + b.gap(), w: b.width(digits, st) + 0.35*st.size, h: 1.05 * st.size}
	}
	plate := inCorner()
	if b.forCounting() {
		st.size = 0.6 * b.unit
		plate = inCorner()
		plate.x = cell.x + (cell.w-plate.w)/2
		plate.y = cell.y + (cell.h-plate.h)/2
		sharesItsCell := b.ends[number] != (ends{}) || b.caption(number) != ""
		if sharesItsCell || !b.isClear(plate.grown(-0.1*b.unit)) {
			st.size = 0.33 * b.unit
			plate = inCorner()
		}
	}
	return plate, st
}

func (b *boardScene) drawCaption(number int) error {
	if b.caption(number) == "" {
		return nil
	}
	words, ok := b.placeCaption(number)
	switch {
	case !ok && b.text(number) == "":
		return nil // on so small a cell, its colour must tell the start or the finish
	case !ok && b.forScreen(): // the host can show the whole text
		words, _ = b.largestIn(b.rooms(number), "…", 1, b.captionStyle(number))
	case !ok:
		return say.Refuse(ErrTooLarge, "unfit.label", quoted(b.text(number)), number, smallestText)
	case !b.isClear(words.box):
		words = b.stepAside(number, words)
	}
	if b.hasCard(number) {
		b.cardSign(b.text(number), words.centre(), words.style.size)
		return nil
	}
	b.backText(words.box, max(2, 0.15*words.style.size))
	b.writeLines(words.lines, words.at(0.5, 0), words.style)
	return nil
}
