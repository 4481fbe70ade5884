package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// cardNumbers gives the number that each question of a board shows, or nil if they are not on cards.
func cardNumbers(rules *snakes.Rules, options Options) map[snakes.Question]int {
	if !options.Cards {
		return nil
	}
	c := classOf([]*snakes.Rules{rules}, options.Questions)
	numbers := map[snakes.Question]int{}
	for _, number := range c.numbersAt(0) {
		numbers[c.questions[number-1]] = number
	}
	return numbers
}

func cardSignStyle(size float64) style { return style{size: size, bold: true, colour: ink, align: 0.5} }

func (s *scene) cardSignSize(number string, size float64) point {
	return point{max(s.width(number, cardSignStyle(size))+0.6*size, 1.7*size), 1.35 * size}
}

// cardSign draws a little card on top of another, which tells its number from the cell's.
func (s *scene) cardSign(number string, centre point, size float64) {
	rim := max(0.6, size/22)
	for _, shift := range []float64{0.09, -0.04} {
		card := boxAround(centre.plus(point{shift, shift}.times(size)), s.cardSignSize(number, size)).grown(-0.07 * size)
		s.rounded(ink, card, 0.2*size)
		s.rounded(white, card.grown(-rim), 0.2*size-rim/2)
	}
	s.write(number, centre.plus(point{-0.04, -0.04}.times(size)), cardSignStyle(size))
}

// cardSizes are what to try, the smallest first. A sheet holds as many as come nearest.
var cardSizes = []point{{62 * mm, 43 * mm}, {62 * mm, 52 * mm}, {62 * mm, 65 * mm}, {93 * mm, 52 * mm}, {93 * mm, 65 * mm}, {93 * mm, 87 * mm}, {186 * mm, 87 * mm}, {186 * mm, 260 * mm}}

const (
	cardMargin   = 8.0
	cardSignText = 13.0
	cardTop      = 1.35*cardSignText + 4
	largestCard  = 13.5 // the size of its text
)

// A cardSheet says how a page is cut.
type cardSheet struct {
	area          box
	columns, rows int
}

func (sheet cardSheet) card(place int) box {
	w, h := sheet.area.w/float64(sheet.columns), sheet.area.h/float64(sheet.rows)
	return box{sheet.area.x + float64(place%sheet.columns)*w, sheet.area.y + float64(place/sheet.columns)*h, w, h}
}

func textRoomOf(card box) box {
	room := card.grown(-cardMargin)
	return box{room.x, room.y + cardTop, room.w, room.h - cardTop}
}

// cutFor finds the smallest cards on which every question is easy to read.
func (s *scene) cutFor(c class) (cardSheet, error) {
	const easy = 10.5
	area := box{margin, margin + headingHeight, s.page.x - 2*margin, s.page.y - 2*margin - headingHeight}
	var numbers []int
	for table := range c.boards {
		numbers = append(numbers, c.numbersAt(table)...)
	}
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	misfit := 0
	for _, size := range cardSizes {
		sheet := cardSheet{area: area, columns: max(1, int(area.w/size.x+0.5)), rows: max(1, int(area.h/size.y+0.5))}
		room := textRoomOf(sheet.card(0))
		misfit = slices.IndexFunc(numbers, func(number int) bool {
			_, _, fits := s.fit(c.questions[number-1].Ask, room.w, room.h, easy, style{size: easy})
			return !fits
		})
		if misfit < 0 {
			return sheet, nil
		}
	}
	return cardSheet{}, fmt.Errorf("%w: question %d does not fit a card as large as the page; shorten it", ErrTooLarge, numbers[misfit])
}

// addCards begins a page for each table, so that its cards can be cut and handed out together.
func (set *booklet) addCards(c class) error {
	sheet, err := set.blank.cutFor(c)
	if err != nil {
		return err
	}
	for table, board := range c.boards {
		for numbers := range slices.Chunk(c.numbersAt(table), sheet.columns*sheet.rows) {
			s := set.newPage(headingOf("Cards", titleOf(board)))
			for place, number := range numbers {
				card := sheet.card(place)
				s.card(card, number, c.questions[number-1].Ask)
				if len(c.boards) > 1 {
					corner := card.grown(-cardMargin).at(1, 0).plus(point{0, 5})
					s.write("Table "+strconv.Itoa(table+1), corner, style{size: 8, colour: grey, align: 1})
				}
			}
		}
	}
	return nil
}

func (s *scene) card(card box, number int, ask string) {
	corners := []point{card.at(0, 0), card.at(1, 0), card.at(1, 1), card.at(0, 1)}
	for i, corner := range corners {
		s.line(grey, corner, corners[(i+1)%len(corners)], 0.5)
	}
	digits := strconv.Itoa(number)
	s.cardSign(digits, card.grown(-cardMargin).at(0, 0).plus(s.cardSignSize(digits, cardSignText).times(0.5)), cardSignText)
	room := textRoomOf(card)
	lines, st, _ := s.fit(ask, room.w, room.h, SmallestQuestion, style{size: largestCard, colour: ink})
	if !strings.Contains(ask, "\n") && len(lines) == 1 {
		lines, st, _ = s.fit(ask, room.w, room.h/2, SmallestQuestion, style{size: 2.4 * largestCard, colour: ink, align: 0.5})
		s.writeLines(lines, room.at(0.5, 0.4).minus(point{0, float64(len(lines)) * leading * st.size / 2}), st)
		return
	}
	s.writeParagraph(lines, room.at(0, 0), room.w, st)
}

// headingOf keeps a title that runs from right to left off the line of the English, where it would be set in another order.
func headingOf(what, title string) string {
	if typeset.RightToLeft(title) {
		return what + ":\n" + title
	}
	return what + ": " + title
}
