package picture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A keyRow is one line of the answer key.
type keyRow struct{ place, ask, answer string }

var keyStyle = style{size: 11, colour: ink}

const keyGap = 8.0

// addKey lists each question that has an answer once, however many tables have it.
func (set *booklet) addKey(c class, withCards bool) {
	heading, rows := c.keyRows(withCards)
	if rows == nil {
		return
	}
	title := titleOf(c.boards[0])
	if len(c.boards) > 1 {
		title = strings.TrimSuffix(title, " (1)")
	}
	s := set.newPage(headingOf("Answers", title))
	k := s.planKey(heading, rows)
	column, top := 0, set.y
	set.y += k.draw(s, heading, column, top, true)
	for _, row := range rows {
		isFull := set.y+k.height(s, row) > s.page.y-margin
		if isFull {
			column = (column + 1) % k.columns
			if column == 0 {
				s = set.newPage(s.title)
			}
			set.y = top + k.draw(s, heading, column, top, true)
		}
		set.y += k.draw(s, row, column, set.y, false)
	}
}

// keyRows says where to find each question by what tells most: its card, its cell, or the tables that have it.
func (c class) keyRows(withCards bool) (heading keyRow, rows []keyRow) {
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
	heading = keyRow{place: "No.", ask: "Question", answer: "Answer"}
	placeOf := func(number int) []int { return []int{number} }
	switch {
	case withCards:
		heading.place = "Card"
	case isOnOneCell:
		heading.place = "Cell"
		placeOf = func(number int) []int { return c.cells[0][number] }
	case isDealt:
		heading.place = "Tables"
		placeOf = func(number int) []int { return tables[number] }
	}
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(placeOf(a)[0]-placeOf(b)[0], a-b) })
	for _, number := range numbers {
		question := c.questions[number-1]
		place := inRanges(placeOf(number))
		if withCards {
			place = cardName(number)
		}
		rows = append(rows, keyRow{place: place, ask: withoutOptions(question.Ask, question.Answer), answer: question.Answer})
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
	const mostColumns, widestPlace, rowsInAColumn = 3, 70, 32
	var widest keyPlan
	for _, row := range append([]keyRow{heading}, rows...) {
		bold := keyStyle
		bold.bold = true
		widest.place = max(widest.place, min(s.width(row.place, bold), widestPlace))
		widest.ask = max(widest.ask, s.width(row.ask, bold))
		widest.answer = max(widest.answer, s.width(row.answer, bold))
	}
	page := s.page.x - 2*margin + 2*keyGap
	k := keyPlan{place: widest.place + 1}
	k.columns = max(1, min(int(page/(k.place+widest.ask+widest.answer+5*keyGap)), mostColumns, (len(rows)-1)/rowsInAColumn+1))
	room := page/float64(k.columns) - k.place - 5*keyGap
	k.answer = min(max(widest.answer+1, room-widest.ask-3*keyGap), max(0.38*room, room-widest.ask-1))
	k.ask = room - k.answer
	return k
}

func (k keyPlan) wrapped(s *scene, row keyRow, st style) (place, ask, answer []string) {
	place, _ = s.wrap(row.place, k.place, st)
	ask, _ = s.wrap(row.ask, k.ask, st)
	answer, _ = s.wrap(row.answer, k.answer, st)
	return place, ask, answer
}

func (k keyPlan) height(s *scene, row keyRow) float64 {
	place, ask, answer := k.wrapped(s, row, keyStyle)
	return float64(max(len(place), len(ask), len(answer)))*leading*keyStyle.size + keyGap
}

// draw returns the height that it took.
func (k keyPlan) draw(s *scene, row keyRow, column int, y float64, isHeading bool) float64 {
	width := k.place + k.ask + k.answer + 3*keyGap
	area := box{margin + float64(column)*(width+2*keyGap), y, width, k.height(s, row)}
	st := keyStyle
	if isHeading {
		st = style{size: 10, bold: true, colour: grey}
	}
	place, ask, answer := k.wrapped(s, row, st)
	top := area.at(0, 0).plus(point{0, keyGap / 2})
	s.writeLines(place, top, style{size: st.size, bold: true, colour: st.colour})
	s.writeParagraph(ask, top.plus(point{k.place + keyGap, 0}), k.ask, st)
	s.writeLines(answer, top.plus(point{k.place + k.ask + 3*keyGap, 0}), st)
	s.line(faint, area.at(0, 1), area.at(1, 1), 0.5)
	return area.h
}
