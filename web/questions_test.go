package main

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func (p *page) showsTable(cells string) {
	p.Helper()
	p.await(`[...document.querySelectorAll("#reading-rows tr:not(.removed) textarea")].map((cell) => cell.value).join("|") === %s`, quoted(cells))
}

func TestQuestionsAreShownAndCorrectedBeforeAnythingIsMade(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order")

	// A list of subtractions is no board.
	p.inView("#order-heading")
	p.hand("drop", "sums.txt", "12 - 5\n20 - 8\n")
	p.showsTable("12 - 5||20 - 8|")
	p.shows("#reading-notes", "no answers")
	p.displays("#reading-picks select", "pick-separator pick-heading pick-answer")
	testkit.Equal(t, "the snake from 12", p.eval(`document.querySelector(%q).ariaLabel.includes("snake")`, cell(12)), "false")

	p.hand("paste", "words.txt", "<b>pan - bread\nsal - salt\n")
	p.showsTable("<b>pan - bread||sal - salt|")
	p.click("#reading-offers button")
	p.showsTable("<b>pan|bread|sal|salt")
	p.enter("#pick-ask", "2")
	p.showsTable("bread|<b>pan|salt|sal")

	// Nothing is made from a refusal, or from what has not been shown.
	p.click("#order-forget")
	p.await(`document.querySelector("#reading").hidden`)
	p.fill("#order-questions", "Question,A,B,Oikea\nWho?,Me,You,B\n")
	p.click("#order-make")
	p.shows("#order-fault", "nothing says which is right")
	p.click("#reading-refusal button")
	p.showsTable("Who?\nA) Me\nB) You|B) You")
	p.fill("#order-questions", "Why?\tSo\n")
	p.click("#order-make")
	p.shows("#order-fault", "Check the table")
	p.showsTable("Why?|So")

	book := excelize.NewFile()
	rows := map[string][]any{"A1": {"Metals"}, "A2": {"Question", "Option 1", "Option 2", "Correct"}, "A3": {"A gas?", "Tin", "Neon", 2}, "A4": {"Spare?"}, "A5": {"Gold?", nil, nil, "Ag"}}
	for start, row := range rows {
		testkit.Must(t, book.SetSheetRow("Sheet1", start, &row))
	}
	data, err := book.WriteToBuffer()
	testkit.Must(t, err)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#order-file"), []string{p.file("quiz.xlsx", data.String())}))
	p.shows("#reading-count", "3 questions and 2 answers")

	// Edits outlast another reading, and reach the board.
	p.enter("#reading-rows tr:nth-child(3) [aria-label=Answer]", "Au")
	p.click("#reading-rows tr:nth-child(2) button")
	p.enter("#pick-answer", "none")
	p.shows("#reading-count", "0 answers")
	p.enter("#pick-answer", "")
	p.showsTable("A gas?\nA) Tin\nB) Neon|B) Neon|Gold?|Au")
	p.enter("#reading-rows [aria-label=Question]", "A gas?\nA) Tin\nB) Argon")
	p.click("#order-jumps", "#order-make")
	p.shows("#make-stage", "Gold?")
	p.settle()
	file, err := boardfile.Read(p.download("#save-table"), "download")
	testkit.Must(t, err)
	testkit.Equal(t, "the title", file.Board.Name(), "Metals")
	onBoard := file.Board.Layout().Questions
	var got []snakes.Question
	for _, cell := range slices.Sorted(maps.Keys(onBoard)) {
		got = append(got, onBoard[cell])
	}
	testkit.Equal(t, "the questions", got, []snakes.Question{{Ask: "A gas?\nA) Tin\nB) Argon", Answer: "B) Argon"}, {Ask: "Gold?", Answer: "Au"}})
}

func TestEveryAnswerNeedsItsQuestion(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order")
	p.enter("#order-questions", "Who?\tMe\n")
	p.click("#reading-rows button", "#order-make")
	p.shows("#order-fault", "Every question is removed")
	p.click("[aria-label='Put this question back']", "#reading-add")
	p.enter("#reading-rows tr:nth-child(2) [aria-label=Answer]", "So")
	p.click("#order-make")
	p.shows("#order-fault", "“So” has no question")
	p.enter("#reading-rows tr:nth-child(2) [aria-label=Question]", "Why?")

	p.enter("#order-questions", strings.Repeat("Who?\tMe\n", 61))
	p.shows("#reading-count", "62 questions")
	p.reload()
	p.shows("#reading-count", "62 questions")
}
