package quiz

import (
	"github.com/snakes/snakes/internal/say"
)

// Place names rising lines: "Line 3", or "Lines 3 and 7 to 9".
func (d *Draft) Place(lines ...int) say.Text {
	if len(lines) == 1 {
		return d.LineOrRow(say.New("reading.line", lines[0]), say.New("reading.row", lines[0]))
	}
	list := say.And(spans(lines))
	return d.LineOrRow(say.New("reading.lines", list), say.New("reading.rows", list))
}

// LineOrRow picks the wording that suits what is being read.
func (d *Draft) LineOrRow(ofText, ofSheet say.Text) say.Text {
	if d.InRows {
		return ofSheet
	}
	return ofText
}

// spans gives rising numbers in runs, such as "1 to 4" and 7. Past the most runs, one more item counts the rest.
func spans(numbers []int) []any {
	const most = 20
	var items []any
	for len(numbers) > 0 && len(items) < most {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length == 1 {
			items = append(items, numbers[0])
		} else {
			items = append(items, say.New("list.span", numbers[0], numbers[length-1]))
		}
		numbers = numbers[length:]
	}
	if len(numbers) > 0 {
		items = append(items, say.New("list.more", len(numbers)))
	}
	return items
}
