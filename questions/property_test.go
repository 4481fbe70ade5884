package questions_test

import (
	"encoding/csv"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

// The pieces of text that readers trip over.
var pieces = strings.Fields(`what is the half 12 0,5 1,000 3.50 1066 : ; , - = + × | "big" it's {x} ~ # a<b & \ / (1,2) 50% é किताब ما 谁 🐍 *`)

func phrase(t *rapid.T, opening string) string {
	return strings.Join(append([]string{opening}, rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "pieces")...), " ") + " end"
}

func randomQuestions(t *rapid.T, withOptions bool) []questions.Question {
	list := make([]questions.Question, rapid.IntRange(2, 8).Draw(t, "count"))
	for i := range list {
		opening := rapid.SampledFrom([]string{"Name", `"Big" is`, "0,5 +", "12: 4", "1066"}).Draw(t, "opening")
		q := questions.Question{Ask: phrase(t, opening) + rapid.SampledFrom([]string{"?", ""}).Draw(t, "mark"), Answer: phrase(t, "so")}
		if withOptions {
			for place := range rapid.IntRange(2, 4).Draw(t, "options") {
				q.Options = append(q.Options, phrase(t, fmt.Sprint("it", place)))
			}
			q.Right = []int{rapid.IntRange(0, len(q.Options)-1).Draw(t, "right")}
			q.Answer = q.Options[q.Right[0]]
		}
		list[i] = q
	}
	return list
}

type writer func(t *rapid.T, list []questions.Question) string

func eachAs(top string, write func(number int, q questions.Question) string) writer {
	return func(_ *rapid.T, list []questions.Question) string {
		file := top
		for i, q := range list {
			file += write(i+1, q)
		}
		return file
	}
}

func optionsAs(q questions.Question, format string, first rune) string {
	lines := ""
	for place, option := range q.Options {
		lines += fmt.Sprintf(format, first+rune(place), option)
	}
	return lines
}

// rowsOf has a title, numbers, and a key in one of its three ways.
func rowsOf(t *rapid.T, list []questions.Question) [][]string {
	rows := [][]string{{"A title"}, {"#", "Question", "Option 1", "Option 2", "Option 3", "Option 4", "Correct answer"}}
	way := rapid.IntRange(0, 2).Draw(t, "way")
	for i, q := range list {
		key := q.Answer
		if q.Options != nil {
			key = []string{q.Answer, fmt.Sprint(q.Right[0] + 1), string(rune('A' + q.Right[0]))}[way]
		}
		rows = append(rows, slices.Concat([]string{fmt.Sprint(i + 1), q.Ask}, q.Options, make([]string, 4-len(q.Options)), []string{key}))
	}
	return append(rows, []string{fmt.Sprint(len(list) + 1)})
}

func separated(separator rune) writer {
	return func(t *rapid.T, list []questions.Question) string {
		var file strings.Builder
		out := csv.NewWriter(&file)
		out.Comma = separator
		testkit.Must(t, out.WriteAll(rowsOf(t, list)))
		return file.String()
	}
}

func asWorkbook(t *rapid.T, list []questions.Question) string {
	written := sheet{name: "Quiz"}
	for _, row := range rowsOf(t, list) {
		var cells []any
		for _, cell := range row {
			cells = append(cells, cell)
		}
		written.rows = append(written.rows, cells)
	}
	return workbook(t, nil, written)
}

var forGIFT = strings.NewReplacer(`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`).Replace

var asGIFT = eachAs("", func(_ int, q questions.Question) string {
	answers := ""
	if q.Options == nil {
		answers = "=" + forGIFT(q.Answer)
	}
	for place, option := range q.Options {
		mark := " ~"
		if place == q.Right[0] {
			mark = " ="
		}
		answers += mark + forGIFT(option)
	}
	return forGIFT(q.Ask) + " {" + answers + "}\n\n"
})

var formsOfAny = map[string]writer{
	"commas": separated(','), "semicolons": separated(';'), "tabs": separated('\t'), "bars": separated('|'), "workbook": asWorkbook, "GIFT": asGIFT,
}

var formsOfCards = map[string]writer{
	"pasted":  eachAs("", func(_ int, q questions.Question) string { return q.Ask + "\t" + q.Answer + "\n" }),
	"Q and A": eachAs("", func(_ int, q questions.Question) string { return "Q: " + q.Ask + "\nA: " + q.Answer + "\n" }),
	"numbered": eachAs("A title\n", func(n int, q questions.Question) string {
		return fmt.Sprintf("%d.\t%s\nAnswer: %s\n\n", n, q.Ask, q.Answer)
	}),
	"bullets": eachAs("", func(_ int, q questions.Question) string { return "• " + q.Ask + "\nAnswer: " + q.Answer + "\n" }),
	"Anki": eachAs("#separator:tab\n#html:true\n#guid column:1\n", func(n int, q questions.Question) string {
		return fmt.Sprintf("x%d\t%s\t<div>%s</div>\n", n, html.EscapeString(q.Ask), html.EscapeString(q.Answer))
	}),
}

var formsOfChoices = map[string]writer{
	"Aiken": eachAs("", func(_ int, q questions.Question) string {
		return fmt.Sprintf("%s\n%sANSWER: %c\n\n", q.Ask, optionsAs(q, "%c. %s\n", 'A'), 'A'+q.Right[0])
	}),
	"lettered": eachAs("", func(n int, q questions.Question) string {
		return fmt.Sprintf("%d) %s\n%sAnswer: %s\n", n, q.Ask, optionsAs(q, "\t%c)\t%s\n", 'a'), q.Answer)
	}),
}

func TestWhatIsWrittenInAnyFormIsReadBack(t *testing.T) {
	check := func(forms map[string]writer, withOptions bool) {
		for name, write := range forms {
			t.Run(fmt.Sprint(name, " ", withOptions), func(t *testing.T) {
				testkit.Check(t, func(t *rapid.T) {
					want := randomQuestions(t, withOptions)
					file := write(t, want)
					got := read(t, file, questions.Corrections{}).Questions
					for i := range got {
						got[i].Line = 0
					}
					testkit.Equal(t, fmt.Sprintf("%.2000s", file), got, want)
				})
			})
		}
	}
	check(formsOfAny, false)
	check(formsOfAny, true)
	check(formsOfCards, false)
	check(formsOfChoices, true)
}
