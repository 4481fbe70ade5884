package main

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
)

func openLesson(t testkit.T, r io.Reader) *lesson.Document {
	t.Helper()
	document, err := lesson.Open(r, "download")
	testkit.Must(t, err)
	return document
}

func (p *page) savedLesson() *lesson.Document {
	p.Helper()
	return openLesson(p, p.download("#save-board"))
}

func (p *page) says(number int, words string) {
	p.Helper()
	p.await(`document.querySelector(%q)?.ariaLabel === %s`, cell(number), quoted(words))
}

func (p *page) press(key string, modifiers string) {
	p.Helper()
	p.eval(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, bubbles: true, %s}))`, key, modifiers)
}

// hand drops or pastes files, each a name and its content, or with one argument text, on what has the focus.
func (p *page) hand(how string, given ...string) {
	p.Helper()
	list, _ := json.Marshal(given)
	isLeftToBrowser := p.eval(`{ const data = new DataTransfer(), given = %s;
		if (given.length === 1) data.setData("text/plain", given[0]);
		for (let i = 1; i < given.length; i += 2) data.items.add(new File([given[i]], given[i - 1]));
		const init = {dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true};
		document.activeElement.dispatchEvent(%q === "drop" ? new DragEvent("drop", init) : new ClipboardEvent("paste", init)) }`, list, how)
	testkit.Equal(p, "left to the browser", isLeftToBrowser, "false")
}

func TestALessonIsMadeKeptAndCorrected(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order", `#order-times [value="2"]`, `#order-times [value="7"]`, `#order-times [value="2"]`)
	p.shows("#reading-count", "12 questions")
	p.enter("#order-tables", "3")
	p.enter("#order-seats", "3")
	p.enter("#order-minutes", "1")
	p.reload()
	p.shows("#order-file-name", "The 7 times table")
	p.click("#order-make")
	p.shows("#order-fault", "Ask for")

	// Escape stops an order, and a second press starts no other.
	p.eval(`window.orders = 0; const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) { if (message.op !== "order" || ++window.orders > 1) post.call(this, message) }; 0`)
	p.enter("#order-minutes", "12")
	p.eval(`document.querySelector("#order-make").click(); document.querySelector("#order-make").click()`)
	p.await("window.orders === 1")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.await(`document.querySelector("#order-dialog").open && !document.querySelector("#busy").open`)
	p.enter("#order-minutes", "1")
	p.click("#order-make", "#order-fault button")
	p.shows("#lesson-count", "12 questions for 3 tables")
	testkit.Equal(t, "orders", p.eval("window.orders"), "3")
	p.settle()
	first := p.savedLesson()
	order := first.Order()
	testkit.Equal(t, "the order", []any{order.Title, order.Players, order.OnJumps, order.Fill, order.Shuffle, order.Cards}, []any{"The 7 times table", 3, true, true, true, false})

	p.reload()
	p.click("#change-lesson")
	p.shows("#order-make", "Save the changes")
	p.enter("#reading-rows tr:nth-child(8) [aria-label=Answer]", "fifty-six")
	p.enter("#order-title", "Sevens")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.click("#change-lesson")
	p.enter("#order-tables", "4")
	p.shows("#order-make", "Make new boards")
	p.click("#order-make")
	p.shows("#confirm", "moved or wrote")
	p.click("#confirm .cancel")
	p.enter("#order-tables", "3")
	p.click("#order-make")
	p.shows("#make-stage", "8 × 7")
	p.settle()
	p.click("#settings", "#board-rules [name=six_again]", "#settings-dialog .main")
	p.settle()
	for table, file := range p.savedLesson().Boards() {
		layout := file.Board.Layout()
		testkit.Equal(t, "its jumps", layout.Entities, first.Boards()[table].Board.Layout().Entities)
		testkit.Equal(t, "its title and rules", []any{layout.Name[:6], file.Variant.SixAgain}, []any{"Sevens", true})
		for _, question := range layout.Questions {
			testkit.Equal(t, question.Ask, question.Answer == "fifty-six", question.Ask == "8 × 7")
		}
	}
	p.click("#play-board")
	p.await(`document.querySelectorAll("#seats li").length === 3`)
}

const twoTables = `kind: snakes lesson
format: 1
order: {title: Pond, tables: 2, players: 4}
questions: {1: {ask: "Why?", answer: So}}
tables:
  - {size: 20, snakes: {17: 4}, questions: {5: 1, 9: 1}}
  - {size: 20, snakes: {18: 3}, questions: {6: 1}}
`

func TestNewBoardsAskFirstOnlyAfterWorkOnTheOld(t *testing.T) {
	p := openPage(t)
	p.activate("#to-make", "#order", `#order-times [value="2"]`)
	p.shows("#reading-count", "12 questions")
	p.activate("#order-make")
	p.shows("#lesson-count", "12 questions for 1 table")
	askForTables := func(count string) {
		p.settle()
		p.activate("#change-lesson")
		p.enter("#order-tables", count)
		p.activate("#order-make")
	}
	askForTables("2")
	p.await(`document.querySelector("#confirm").open || !document.querySelector("#table").hidden`)
	p.displays("#confirm", "")

	p.settle()
	p.activate(cell(1))
	p.fill("#write-text", "Hop")
	p.activate("#write-dialog .main")
	askForTables("1")
	p.await(`document.querySelector("#confirm").open || document.querySelector("#table").hidden`)
	p.displays("#confirm", "confirm")
}

func TestALessonSaysWhyItsQuestionsAreOnCards(t *testing.T) {
	p := openPage(t)
	testkit.Equal(t, "a button, once the page has started", p.eval(`getComputedStyle(document.querySelector("#open")).opacity`), "1")
	tooLong := strings.NewReplacer(", cards: true", "", "swims?", strings.Repeat("swims, and ", 80)+"dives?")
	p.upload("pond.lesson", tooLong.Replace(toPrint))
	p.shows("#lesson-notes", "cards")
}

func TestEditingATable(t *testing.T) {
	p := openPage(t)
	p.upload("pond.lesson", twoTables)
	p.click(cell(5))
	p.fill("#write-text", "How?")
	p.click("#write-dialog .main")
	p.says(9, "Cell 9, How?")
	p.click(cell(9), "#write-everywhere")
	p.fill("#write-text", "Who?")
	p.click("#write-dialog .main")
	p.says(9, "Cell 9, Who?")

	// Refusals offer the way out, beside the board.
	p.click("[value=miss]", cell(9))
	p.shows("#notice", "Only a snake or a ladder can share cell 9")
	p.await(`document.querySelector("#notice").getBoundingClientRect().left > document.querySelector("#make .board").getBoundingClientRect().right`)
	p.enter("#table", "Table 2")
	p.await(`document.querySelector("#notice").hidden`)
	p.enter("#table", "Table 1")
	p.says(9, "Cell 9, Who?")
	p.click(cell(9), "#notice-offer")
	p.says(9, "Cell 9, skip on 9: miss 1 turn")
	p.click("[value=ladder]", cell(2))
	p.do(chromedp.KeyEvent(kb.Escape))
	p.click(cell(1), cell(12), "#notice-offer")
	p.says(1, "Cell 1, ladder on 1: go to 12")

	// Undo takes back one change, and leaves the players.
	p.enter("#make-seats", "5")
	p.click(cell(3))
	p.enter("#table", "Table 2")
	p.says(6, "Cell 6, How?")
	testkit.Equal(t, "a ladder begun on another table", p.eval(`document.querySelector(".marked")`), "null")
	p.press("z", "ctrlKey: true")
	p.says(5, "Cell 5, How?")
	p.says(1, "Cell 1")
	p.press("z", "metaKey: true")
	p.says(9, "Cell 9, Who?")
	p.press("y", "ctrlKey: true")
	p.press("Z", "metaKey: true, shiftKey: true")
	p.says(1, "Cell 1, ladder on 1: go to 12")
	p.await(`document.querySelector("#redo-edit").disabled`)

	p.eval(`document.querySelector("#save-board").click(); const list = document.querySelector("#table"); list.selectedIndex = 1; list.dispatchEvent(new Event("change"))`)
	p.says(6, "Cell 6, How?")
	p.reload()
	p.says(6, "Cell 6, How?")
	testkit.Equal(t, "the screen", p.eval(`[document.querySelector("#table").value, document.querySelector("[name=tool]:checked").value]`), "Table 2,ladder")
	p.eval(`const wait = setTimeout; window.setTimeout = (then, time) => wait(then, time > 4000 ? 200 : time); 0`)
	saved := p.savedLesson()
	p.await(`document.querySelector("#notice").hidden && document.querySelector("#notice").textContent.includes("Pond.lesson")`)
	testkit.Equal(t, "players", saved.Order().Players, 5)
	testkit.Equal(t, "table 2", saved.Boards()[1].Board.Layout().Entities, []snakes.Entity{snakes.Snake{Head: 18, Tail: 3}})
}

func TestSettingsReshapeOneTableAndTimeThemAll(t *testing.T) {
	p := openPage(t)
	p.upload("pond.lesson", twoTables)
	p.says(5, "Cell 5, Why?")
	p.click("#settings")
	p.fill("#board-size", "24")
	p.fill("#board-columns", "3")
	p.fill("#board-seconds", "30")
	p.click("#settings-dialog .main")
	p.says(24, "Cell 24")
	p.settle()
	var got [][]any
	for _, file := range p.savedLesson().Boards() {
		got = append(got, []any{file.Board.Size(), file.Board.Columns(), file.SecondsPerTurn})
	}
	testkit.Equal(t, "cells, columns and seconds", got, [][]any{{24, 3, 30.0}, {20, 5, 30.0}})
}

func TestDropsAndPastesFollowTheScreen(t *testing.T) {
	p := openPage(t)
	p.hand("drop", "ours.yaml", "size: 30\nplayers: [Ada, Ben, Cy]")
	p.await(`[...document.querySelectorAll("#seats [name=player]")].map((name) => name.value).join() === "Ada,Ben,Cy"`)
	p.hand("drop", "quiz.txt", "Why is it wet?\nWho is there?\n")
	p.showsTable("Why is it wet?||Who is there?|")
	p.await(`!document.querySelector("#new-dialog").open && !document.querySelector("#make").hidden`)
	p.click("#order-forget")
	p.enter("#order-questions", "s a t p")
	p.click("#order-apart-yes")
	p.showsTable("s||a||t||p|")
	p.click("#order-dialog .cancel", "[value=snake]")

	p.hand("paste", "size: 30\nsnakes: {17: 4}")
	p.says(17, "Cell 17, snake on 17: go to 4")
	p.click("#settings")
	p.inView("#board-name")
	p.hand("drop", "snakes.csv", "from,to\n27,8\n", "ladders.csv", "from,to\n3,22\n")
	p.shows("#confirm", "not downloaded")
	p.click("#confirm-yes")
	p.says(27, "Cell 27, snake on 27: go to 8")
	p.says(3, "Cell 3, ladder on 3: go to 22")
	p.settle()
	p.click("#print")
	p.inView("#paper")
	p.hand("drop", "bad.yaml", "snakes: {4: 40}")
	p.shows("#print-fault", "bad.yaml, line 1")
	p.click("#print-dialog .cancel")

	p.hand("drop", "sums.txt", "12 - 5\n20 - 8\n")
	p.shows("#notice", "sums.txt")
	p.click("#notice-offer")
	p.showsTable("12 - 5||20 - 8|")
	p.click("#reading-add")
	p.hand("paste", "Which?\tThis\nWhen?\tNow")
	p.showsTable("12 - 5||20 - 8||||Which?|This|When?|Now")
	p.do(chromedp.KeyEvent("!"))
	p.hand("drop", "one.lesson", twoTables, "two.lesson", twoTables)
	p.shows("#order-fault", "one lesson at a time")
	p.hand("drop", "pond.lesson", twoTables)
	p.shows("#confirm", "What you have typed")
	p.click("#confirm-yes")
	p.shows("#lesson-count", "1 question for 2 tables")
	p.settle()

	newer := strings.Replace(twoTables, "format: 1", "format: 99", 1)
	p.eval(`localStorage["snakes.lesson"] = JSON.stringify({text: %s, table: 0}); 0`, quoted(newer))
	p.reload()
	p.shows("#notice", "format 99")
	kept, _ := io.ReadAll(p.download("#notice-offer"))
	testkit.Equal(t, "a lesson that cannot be opened", []any{string(kept), p.eval(`"snakes.unread" in localStorage`)}, []any{newer, "true"})
}
