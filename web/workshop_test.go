package main

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// drag goes from one cell to another with a kind of pointer.
func (p *page) drag(pointer string, from, to int) {
	p.Helper()
	p.eval(`for (const [kind, cell] of [["pointerdown", %q], ["pointerup", %q]])
		document.querySelector(cell).dispatchEvent(new PointerEvent(kind, {pointerType: %q, bubbles: true}))`, cell(from), cell(to), pointer)
}

func TestTheToolsSayWhatTheyWant(t *testing.T) {
	p := openPage(t)
	p.upload("board.yaml", "{name: Hill, size: 20, columns: 4, seconds_per_turn: 7, rules: {dice: d5, chain: true}}")
	p.shows("#length strong", "minutes")
	p.has("#to-play, #to-make", "ariaPressed", "false|true")
	p.displays("#table, #lesson, #change-lesson", "")
	p.has("#order", "textContent", "Make one from my questions")
	p.has("#make-seats", "value", "2")
	p.has("#figures", "ariaBusy", "false")
	p.has("#chart > *", "tagName", "svg")
	p.shows("#hint", "Choose a cell to write on")

	p.activate("[value=portal]")
	p.has("#hint", "textContent", "Choose the portal's cell.")
	p.activate(cell(4))
	p.has("#hint", "textContent", "Now where it leads.")
	p.has(".marked", "value", "4")
	p.activate(cell(4)) // the same cell again drops it
	p.has(".marked", "value", "")
	p.activate(cell(4), cell(11), "[value=snake]")
	p.drag("touch", 18, 2)
	p.drag("mouse", 17, 3)
	p.says(17, "Cell 17, snake on 17: go to 3")
	p.says(18, "Cell 18")
	p.activate("[value=ladder]")
	p.drag("mouse", 17, 19)
	p.shows("#notice", "17")
	p.activate("[value=remove]", cell(17))
	p.says(17, "Cell 17")
	p.displays("#notice", "")
	p.activate("#undo-edit")
	p.says(17, "Cell 17, snake on 17: go to 3")
	p.activate("#redo-edit")
	p.says(17, "Cell 17")

	p.eval(`document.querySelector(%q).focus()`, cell(1))
	p.press("ArrowLeft", "")
	p.press("ArrowRight", "")
	p.has(".cell[tabindex='0']:focus", "value", "2")
	p.has(".cell[tabindex='0']", "value", "2")

	p.activate("#settings")
	p.await(`document.querySelector("#settings-dialog").open`)
	p.has("#settings-dialog .field > input", "value", "Hill|7|20|4")
	p.has("#board-rules [name=dice]", "value", "d5")
	p.displays("#settings-reach", "")
	p.fill("#board-name", " Dale ")
	p.activate("#settings-dialog .main")
	p.settle()

	p.press("p", "ctrlKey: true")
	p.await(`document.querySelector("#print-dialog").open`)
	p.has("#print-set", "textContent", "With counters and a spinner")
	p.enter("#paper", "a3")
	p.reload()
	p.has("#paper", "value", "a3")

	p.activate("#play-board", "#new-dialog .main")
	p.settle()
	rules := p.savedGame().Rules()
	got := []any{rules.Board().Name(), rules.Board().Layout().Entities, rules.Variant().Dice.String(), rules.Variant().Chain}
	testkit.Equal(t, "the board and its rules", got, []any{"Dale", []snakes.Entity{snakes.Portal{At: 4, Ends: []int{11}}}, "d5", true})
}

func TestTheDialogOfACellShowsWhatIsOnIt(t *testing.T) {
	p := openPage(t)
	p.upload("pond.lesson", twoTables)
	p.says(5, "Cell 5, Why?")
	p.displays("#table, #lesson, #change-lesson", "change-lesson table lesson")
	p.has("#order", "textContent", "New lesson")
	open := func(number int) {
		p.settle()
		p.activate(cell(number))
		p.await(`document.querySelector("#write-dialog").open`)
	}

	open(5)
	p.has("#write-text, #write-answer", "value", "Why?|So")
	p.has("#write-question, #write-everywhere", "checked", "true|true")
	p.displays("#write-shared, #write-preview", "write-shared")
	p.activate("#write-question", "#write-dialog .main") // it becomes a label, here alone

	open(20)
	p.has("#write-text, #write-answer", "value", "|")
	p.has("#write-question", "checked", "false") // the last cell can ask nothing
	p.displays("#write-shared", "")
	p.activate("#write-dialog .cancel")

	open(5)
	p.has("#write-question", "checked", "false")
	p.activate("#write-dialog .cancel")

	open(9)
	p.fill("#write-text", "")
	p.fill("#write-answer", "")
	p.activate("#write-dialog .main")
	p.says(9, "Cell 9")
	boards := p.savedLesson().Boards()
	got := []any{boards[0].Board.Label(5), len(boards[0].Board.Layout().Questions), boards[1].Board.Layout().Questions}
	testkit.Equal(t, "the tables", got, []any{"Why?", 0, map[int]snakes.Question{6: {Ask: "Why?", Answer: "So"}}})

	p.activate("#order")
	p.shows("#order-dialog[open] #order-heading", "Make a lesson")
	p.has("#order-make", "textContent", "Make it")
	p.displays("#order-anew, #reading", "")
	p.activate("#order-dialog .cancel", "#change-lesson")
	p.shows("#order-dialog[open] #order-heading", "Edit the lesson")
	p.displays("#order-anew, #order-typed, #order-drills, #reading-picks", "order-anew")
	p.enter("#order-title", "Lake")
	p.activate("#order-dialog .cancel", "#change-lesson") // unlike Escape, Cancel drops what was typed
	p.await(`document.querySelector("#order-dialog").open`)
	p.has("#order-title", "value", "Pond")
}

func TestTheOrderFormFollowsItsQuestions(t *testing.T) {
	p := openPage(t)
	p.activate("#to-make", "#order", `#order-sums [value="10"]`)
	p.await(`document.querySelector("#order-sums [aria-pressed=true]")`)
	p.has("#order-drills [aria-pressed=true]", "ariaLabel", "Sums within 10")
	p.has("#order-fill, #order-shuffle", "checked", "true|true")
	p.displays("#order-typed, #order-drills, #order-forget, #order-apart, #reading-picks", "order-typed order-forget order-drills")
	p.activate(`#order-times [value="3"]`)
	p.shows("#order-file-name", "The 3 times table")
	p.has("#order-drills [aria-pressed=true]", "value", "3")
	p.enter("#order-language", "es")
	p.shows("#order-file-name", "tabla")
	p.activate(`#order-times [value="3"]`)
	p.await(`document.querySelector("#reading").hidden`)
	p.has("#order-title", "value", "")

	p.enter("#order-title", "Rivers")
	p.enter("#order-questions", "Which river runs through Cairo?;Nile;Africa\nWhich river runs through Paris?;Seine;Europe\n")
	p.showsTable("Which river runs through Cairo?|Nile|Which river runs through Paris?|Seine")
	p.has("#order-title", "value", "Rivers")
	p.has("#order-fill, #order-shuffle", "checked", "false|false")
	p.displays("#order-drills, #order-forget, #reading-picks select", "pick-separator pick-heading pick-ask pick-answer")

	// A column is never both the question and the answer, and what was picked holds as the text goes on.
	p.enter("#pick-answer", "3")
	p.showsTable("Which river runs through Cairo?|Africa|Which river runs through Paris?|Europe")
	p.enter("#pick-ask", "3")
	p.await(`document.querySelector("#pick-answer").value === ""`)
	p.enter("#pick-answer", "2")
	p.showsTable("Africa|Nile|Europe|Seine")
	p.activate("#order-fill")
	p.enter("#pick-heading", "heading")
	p.showsTable("Europe|Seine")
	p.has("#pick-heading", "value", "heading")
	p.has("#order-fill", "checked", "false") // the user has decided
	p.enter("#order-questions", p.eval(`document.querySelector("#order-questions").value`)+"Which river runs through Basra?;Tigris;Asia\n")
	p.showsTable("Europe|Seine|Asia|Tigris")
	p.enter("#pick-separator", "none")
	p.shows("#reading-count", "3 questions and 0 answers")
	p.has("#pick-heading", "value", "")
	p.enter("#order-questions", "Who?\tMe\nWhy?\tSo\n")
	p.showsTable("Who?|Me|Why?|So")

	p.activate("#reading-rows button")
	p.has("#reading-rows button", "textContent", "+|✕")
	p.has("#reading-count", "textContent", "1 question and 1 answer")
	p.activate("#reading-add")
	p.has("#reading-rows tr:last-child :focus", "ariaLabel", "Question")

	p.enter("#order-size", "5")
	p.activate("#order-make")
	p.has("#order-more", "open", "true")
}
