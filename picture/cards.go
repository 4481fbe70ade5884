package picture

import (
	"cmp"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/say"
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

// cardName keeps a card's number from being taken for a cell's, which is often one more.
func (s *scene) cardName(number int) string { return s.say("sheet.card", number) }

func cardSignStyle(size float64) style {
	return style{size: size, bold: true, colour: ink, align: alignCentre}
}

func (s *scene) cardSignSize(number string, size float64) point {
	return point{max(s.width(number, cardSignStyle(size))+0.6*size, 1.7*size), 1.35 * size}
}

// cardSign draws a little card on top of another, which tells its number from the cell's.
func (s *scene) cardSign(number string, centre point, size float64) {
	rim := max(0.6, size/22)
	const back, front = 0.09, -0.04 // how far each is shifted
	for _, shift := range []float64{back, front} {
		card := boxAround(centre.plus(point{shift, shift}.times(size)), s.cardSignSize(number, size)).grown(-0.07 * size)
		s.rounded(ink, card, 0.2*size)
		s.rounded(white, card.grown(-rim), 0.2*size-rim/2)
	}
	s.write(number, centre.plus(point{front, front}.times(size)), cardSignStyle(size))
}

// cardSizes are what to try, the smallest first. A sheet holds as many as come nearest.
var cardSizes = []point{
	{62 * mm, 43 * mm}, {62 * mm, 52 * mm}, {62 * mm, 65 * mm},
	{93 * mm, 52 * mm}, {93 * mm, 65 * mm}, {93 * mm, 87 * mm},
	{186 * mm, 87 * mm}, {186 * mm, 260 * mm},
}

const (
	cardMargin   = 8.0
	cardSignText = 13.0
	cardTop      = 1.35*cardSignText + 4
	cardText     = 13.5 // at its largest
)

// A cardSheet says how a page is cut.
type cardSheet struct {
	area          box
	columns, rows int
}

func (sheet cardSheet) card(place int) box {
	w, h := sheet.area.w/float64(sheet.columns), sheet.area.h/float64(sheet.rows)
	row, column := place/sheet.columns, place%sheet.columns
	return box{x: sheet.area.x + float64(column)*w, y: sheet.area.y + float64(row)*h, w: w, h: h}
}

// A cardFace is what a card shows, and where.
type cardFace struct {
	illustration
	ask                  string
	forPicture, forWords box
}

func faceOf(card box, question snakes.Question) cardFace {
	const picturesShare = 0.62
	shown, ask := illustrateQuestion(question)
	inside := card.grown(-cardMargin)
	belowSign := box{x: inside.x, y: inside.y + cardTop, w: inside.w, h: inside.h - cardTop}
	face := cardFace{illustration: shown, ask: ask, forPicture: belowSign, forWords: belowSign}
	if shown.isThere() && ask != "" {
		face.forPicture.h *= picturesShare
		face.forWords.y += face.forPicture.h + 2
		face.forWords.h -= face.forPicture.h + 2
	}
	return face
}

func (sheet cardSheet) cards() int { return sheet.columns * sheet.rows }

// A cut says which cards are of which size. A few long questions get larger cards, where that saves paper.
type cut struct {
	usual, large cardSheet
	long         []int // their numbers
}

func (c cut) pages(cards int) int {
	pagesOf := func(cards int, sheet cardSheet) int { return (cards + sheet.cards() - 1) / sheet.cards() }
	return pagesOf(cards-len(c.long), c.usual) + pagesOf(len(c.long), c.large)
}

// cutFor finds the fewest pages on which every question is easy to read.
func (s *scene) cutFor(questions []snakes.Question, numbers []int) (cut, error) {
	const easy, smallestPicture = 10.5, 25 * mm
	area := box{x: margin, y: margin + headingHeight, w: s.printWidth(), h: s.page.y - 2*margin - headingHeight}
	var cuts []cut
	for _, size := range cardSizes {
		sheet := cardSheet{area: area, columns: max(1, int(area.w/size.x+0.5)), rows: max(1, int(area.h/size.y+0.5))}
		long := slices.DeleteFunc(slices.Clone(numbers), func(number int) bool {
			face := faceOf(sheet.card(0), questions[number-1])
			_, _, fits := s.fit(face.ask, face.forWords.w, face.forWords.h, easy, style{size: easy})
			return fits && (!face.isThere() || face.forPicture.shortSide() >= smallestPicture)
		})
		cuts = slices.Insert(cuts, 0, cut{usual: sheet, long: long})
		if len(long) == 0 {
			for i := range cuts {
				cuts[i].large = sheet
			}
			return slices.MinFunc(cuts, func(a, b cut) int { return a.pages(len(numbers)) - b.pages(len(numbers)) }), nil
		}
	}
	return cut{}, say.Refuse(ErrTooLarge, "unfit.card", cuts[0].long[0])
}

// addCards begins a page for each table, so that its cards can be cut and handed out together.
func (set *booklet) addCards(c class) error {
	for table := range c.boards {
		numbers := c.numbersAt(table)
		cut, err := set.blank.cutFor(c.questions, numbers)
		if err != nil {
			return err
		}
		usual := slices.DeleteFunc(numbers, func(number int) bool { return slices.Contains(cut.long, number) })
		err = cmp.Or(set.addSheets(c, table, cut.usual, usual), set.addSheets(c, table, cut.large, cut.long))
		if err != nil {
			return err
		}
	}
	return nil
}

func (set *booklet) addSheets(c class, table int, sheet cardSheet, numbers []int) error {
	areAllPrompts := !slices.ContainsFunc(numbers, func(number int) bool { return !isShort(c.questions[number-1].Ask) })
	for onPage := range slices.Chunk(numbers, sheet.cards()) {
		s := set.newPage(set.blank.headingOf("sheet.cards", set.blank.titleOf(c.boards[table])))
		for place, number := range onPage {
			card := s.inReadingOrder(sheet.card(place))
			s.cardFrame(card, number)
			face := faceOf(card, c.questions[number-1])
			err := s.show(face.illustration, face.forPicture)
			if err != nil {
				return say.New("unfit.picture_of_question", number, err)
			}
			s.writeOnCard(face, areAllPrompts)
			if len(c.boards) > 1 {
				s.writeTableOn(card, table)
			}
		}
	}
	return nil
}

func (s *scene) cardFrame(card box, number int) {
	corners := []point{card.at(0, 0), card.at(1, 0), card.at(1, 1), card.at(0, 1)}
	for i, corner := range corners {
		s.line(grey, corner, corners[(i+1)%len(corners)], 0.5)
	}
	name := s.cardName(number)
	inside := s.inReadingOrder(card).grown(-cardMargin)
	size := s.cardSignSize(name, cardSignText)
	sign := s.inReadingOrder(box{x: inside.x, y: inside.y, w: size.x, h: size.y})
	s.cardSign(name, sign.centre(), cardSignText)
}

// writeTableOn takes the corner across from the card's sign.
func (s *scene) writeTableOn(card box, table int) {
	st := style{size: 8, colour: grey, align: alignRight}
	if s.narrator().RightToLeft() {
		st.align = alignLeft
	}
	s.write(s.say("sheet.table", table+1), card.grown(-cardMargin).at(st.align, 0).plus(point{0, 5}), st)
}

func (s *scene) writeOnCard(face cardFace, isPrompt bool) {
	room := face.forWords
	if face.isThere() {
		lines, st, _ := s.fit(face.ask, room.w, room.h, defaults.SmallestQuestion, style{size: cardText, colour: ink, align: alignCentre})
		s.writeLines(lines, room.at(0.5, 0), st)
		return
	}
	if isPrompt {
		lines, st, _ := s.fit(face.ask, room.w, 0.7*room.h, defaults.SmallestQuestion, style{size: 3 * cardText, colour: ink, align: alignCentre})
		s.writeLines(lines, room.at(0.5, 0.4).minus(point{0, st.heightOf(lines) / 2}), st)
		return
	}
	lines, st, _ := s.fit(face.ask, room.w, room.h, defaults.SmallestQuestion, style{size: cardText, colour: ink})
	s.writeParagraph(lines, room.at(0, 0), room.w, st)
}
