package picture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A keyRow is one line of the answer key.
type keyRow struct {
	illustration
	place, ask, answer string
}

var (
	keyStyle        = style{size: 11, colour: ink}
	keyHeadingStyle = style{size: 10, bold: true, colour: grey}
)

const (
	keyGap     = 8.0
	keyPicture = 40.0 // its side
)

// indent is the room that a row's picture takes before its question.
func (row keyRow) indent() float64 {
	if row.isThere() {
		return keyPicture + keyGap
	}
	return 0
}

// addKey lists each question that has an answer once, however many tables have it.
func (set *booklet) addKey(c class, withCards bool) {
	heading, rows := set.blank.keyRows(c, withCards)
	if rows == nil {
		return
	}
	title := set.blank.titleOf(c.boards[0])
	if len(c.boards) > 1 {
		title = strings.TrimSuffix(title, " (1)")
	}
	s := set.newPage(set.blank.headingOf("sheet.answers", title))
	k := s.planKey(heading, rows)
	column := 0
	top := set.y
	set.y += k.draw(s, heading, column, top, keyHeadingStyle)
	for _, row := range rows {
		isFull := set.y+k.height(s, row) > s.page.y-margin
		if isFull {
			column = (column + 1) % k.columns
			if column == 0 {
				s = set.newPage(s.title)
			}
			set.y = top + k.draw(s, heading, column, top, keyHeadingStyle)
		}
		set.y += k.draw(s, row, column, set.y, keyStyle)
	}
}

// keyRows says where to find each question by what tells most: its card, its cell, or the tables that have it.
func (s *scene) keyRows(c class, withCards bool) (heading keyRow, rows []keyRow) {
	var numbers []int
	tables := map[int][]int{} // by number
	for table := range c.boards {
		for _, number := range c.numbersAt(table) {
			if tables[number] == nil && c.questions[number-1].Answer != "" {
				numbers = append(numbers, number)
			}
			tables[number] = append(tables[number], table+1)
		}
	}
	isOnOneCell := len(c.boards) == 1 && !slices.ContainsFunc(numbers, func(number int) bool { return len(c.cells[0][number]) > 1 })
	isDealt := slices.ContainsFunc(numbers, func(number int) bool { return len(tables[number]) < len(c.boards) })
	heading = keyRow{place: s.say("sheet.key_number"), ask: s.say("sheet.key_question"), answer: s.say("sheet.key_answer")}
	placeOf := func(number int) []int { return []int{number} }
	switch {
	case withCards:
		heading.place = s.say("sheet.key_card")
	case isOnOneCell:
		heading.place = s.say("sheet.key_cell")
		placeOf = func(number int) []int { return c.cells[0][number] }
	case isDealt:
		heading.place = s.say("sheet.key_tables")
		placeOf = func(number int) []int { return tables[number] }
	}
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(placeOf(a)[0]-placeOf(b)[0], a-b) })
	for _, number := range numbers {
		question := c.questions[number-1]
		place := inRanges(placeOf(number))
		if withCards {
			place = s.cardName(number)
		}
		shown, ask := illustrate(question.Picture, withoutOptions(question.Ask, question.Answer))
		rows = append(rows, keyRow{illustration: shown, place: place, ask: ask, answer: question.Answer})
	}
	return heading, rows
}

// inRanges writes rising numbers briefly: "1–3, 5".
func inRanges(numbers []int) string {
	var ranges []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		text := strconv.Itoa(numbers[first])
		if last > first {
			text += "–" + strconv.Itoa(numbers[last])
		}
		ranges = append(ranges, text)
		first = last + 1
	}
	return strings.Join(ranges, ", ")
}

// withoutOptions leaves them out where the answer spells out the right one.
func withoutOptions(ask, answer string) string {
	stem, options, hasOptions := strings.Cut(ask, "\nA) ")
	right, _, _ := strings.Cut(answer, "\n")
	if hasOptions && slices.Contains(strings.Split("A) "+options, "\n"), right) {
		return stem
	}
	return ask
}

// A keyPlan has the widths of the key's parts. Short questions stand in several columns.
type keyPlan struct {
	columns            int
	place, ask, answer float64
}

func (s *scene) planKey(heading keyRow, rows []keyRow) keyPlan {
	const mostColumns, widestPlace = 3, 70
	rowsInAColumn := 32
	if slices.ContainsFunc(rows, keyRow.isThere) {
		rowsInAColumn = 14
	}
	bold := keyStyle
	bold.bold = true
	var widest keyPlan
	for _, row := range append([]keyRow{heading}, rows...) {
		widest.place = max(widest.place, min(s.width(row.place, bold), widestPlace))
		widest.ask = max(widest.ask, row.indent()+s.width(row.ask, bold))
		widest.answer = max(widest.answer, s.width(row.answer, bold))
	}
	page := s.printWidth() + 2*keyGap
	k := keyPlan{place: widest.place + 1}
	const gaps = 5 * keyGap // three within a column, and two after it
	columnsThatFit := int(page / (k.place + widest.ask + widest.answer + gaps))
	columnsNeeded := (len(rows)-1)/rowsInAColumn + 1
	k.columns = max(1, min(columnsThatFit, columnsNeeded, mostColumns))

	room := page/float64(k.columns) - k.place - gaps
	answersWant := max(widest.answer+1, room-widest.ask-3*keyGap)
	questionsLeave := max(0.38*room, room-widest.ask-1)
	k.answer = min(answersWant, questionsLeave)
	k.ask = room - k.answer
	return k
}

func (k keyPlan) wrapped(s *scene, row keyRow, st style) (place, ask, answer []string) {
	place, _ = s.wrap(row.place, k.place, st)
	ask, _ = s.wrap(row.ask, k.ask-row.indent(), st)
	answer, _ = s.wrap(row.answer, k.answer, st)
	return place, ask, answer
}

func (k keyPlan) height(s *scene, row keyRow) float64 {
	place, ask, answer := k.wrapped(s, row, keyStyle)
	tallest := max(keyStyle.heightOf(place), keyStyle.heightOf(ask), keyStyle.heightOf(answer))
	return max(tallest+keyGap, row.indent())
}

// draw returns the height that it took.
func (k keyPlan) draw(s *scene, row keyRow, column int, y float64, st style) float64 {
	width := k.place + k.ask + k.answer + 3*keyGap
	area := box{x: margin + float64(column)*(width+2*keyGap), y: y, w: width, h: k.height(s, row)}
	place, ask, answer := k.wrapped(s, row, st)
	top := area.y + keyGap/2
	s.writeInColumn(place, box{x: area.x, y: top, w: k.place}, style{size: st.size, bold: true, colour: st.colour})
	asked := area.x + k.place + keyGap
	_ = s.show(row.illustration, s.inReadingOrder(box{x: asked, y: top, w: keyPicture, h: keyPicture})) // its cell or its card has shown it
	s.writeAsked(ask, box{x: asked + row.indent(), y: top, w: k.ask - row.indent()}, st)
	s.writeInColumn(answer, box{x: area.x + k.place + k.ask + 3*keyGap, y: top, w: k.answer}, st)
	area = s.inReadingOrder(area)
	s.line(faint, area.at(0, 1), area.at(1, 1), 0.5)
	return area.h
}

// writeAsked lets a question that runs from the right do so on any page.
func (s *scene) writeAsked(lines []string, column box, st style) {
	if s.narrator().RightToLeft() {
		s.writeInColumn(lines, column, st)
		return
	}
	s.writeParagraph(lines, column.at(0, 0), column.w, st)
}
