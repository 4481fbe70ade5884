package main

import (
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

func TestThePanelFollowsAGame(t *testing.T) {
	p := openPage(t)
	p.eval(countNotes)
	p.play(`{"size": 10, "rules": {"capture": true}, "questions": {"3": {"ask": "Who?", "answer": "Me"}, "4": "Why?"}}`, "Ada", "Ben", "Cy")
	p.has("#last", "textContent", "Press Roll to begin.")
	p.has("#roll", "className", "main")
	p.has("#undo, #real, #people", "disabled", "true|false|false")
	p.has("#players li", "className", "current||")
	p.has("#play-stage .layer .token", "classList.contains('current')", "true|false|false")
	p.shows("#rules", "start")
	p.shows(".chance", "%")
	p.displays("#roll, #ask-hint, #assumed, #estimated, #victory", "roll")

	p.activate("#roll")
	p.shows("#question[open]", "Who?")
	p.has("#roll", "textContent", "Question")
	p.has("#last", "textContent", "")
	p.has("#real", "disabled", "true")
	p.displays("#reveal, #question-picture", "reveal")
	p.has("#answer", "className", "covered")
	p.activate("#reveal")
	p.has("#answer:focus", "className", "")
	p.activate("#question .cancel", "#roll")
	p.shows("#question[open]", "Who?")
	p.has("#answer", "className", "covered")
	p.eval("window.notes = 0")
	p.activate("#question .right")
	p.await("window.notes > 0")
	p.settle()
	p.has("#players li", "className", "|current|")
	p.has("#undo", "disabled", "false")
	p.shows("#announcer", "Ben to roll")

	p.activate("#roll")
	p.shows("#question[open]", "Why?")
	p.displays("#reveal", "")
	p.activate("#question .wrong")
	p.settle()

	p.activate("#people", "#leavers [value='1']")
	p.settle()
	p.has("#players li", "className", "|left|current")
	p.has("#play-stage .layer .token", "hidden", "false|true|false")
	p.activate("#people")
	p.has("#leavers button", "textContent", "Ada leaves|Ben comes back|Cy leaves")
	p.displays("#people-dialog .level", "")
	p.activate("#leavers [value='1']")
	p.settle()
	p.has("#players .left", "textContent", "")

	p.activate("#show-chances")
	p.has(".chance", "checkVisibility()", "false|false|false")
	p.reload()
	p.has("#show-chances", "checked", "false")
	p.activate("#show-chances")
	p.shows(".chance", "%")
	p.has(".chance", "checkVisibility()", "true|true|true")
}

func TestRealDiceAndTheEnding(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 8, "rules": {"dice": "d8"}}`, "Ada", "Ben")
	p.activate("#real")
	p.has("#real-title", "textContent", "What did Ada's die show?")
	p.displays("#real-which", "")
	p.fill("#faces input", "eight")
	p.activate("#real-dialog .main")
	p.shows("#real-dialog .fault", "Type a whole number")
	p.activate("#real-dialog .cancel", "#real")
	p.has("#real-dialog .fault", "textContent", "")
	p.fill("#faces input", "8")
	p.motion(true)
	p.activate("#real-dialog .main", "#roll") // Roll ends the token's walk
	p.await(`document.querySelector("#confetti i")`)
	p.motion(false)
	p.has("#confetti i:first-child", "matches('[style*=left][style*=background][style*=delay][style*=duration]')", "true")
	p.has(".die", "textContent", "8")
	p.has("#roll", "textContent", "The end")
	p.has("#roll", "className", "")
	p.has("#real, #people", "disabled", "true|true")
	p.has("#turn .token, #victory-token .token", "textContent", "A|A")
	p.activate("#see-board")
	p.displays("#victory", "")
	p.activate("#roll")
	p.displays("#victory", "victory")
}

func TestThePanelOffersEachChoice(t *testing.T) {
	p := openPage(t)
	p.upload("board.yaml", "{size: 30, ladders: {3: 20}, rules: {choose_dice: d3/2d6, optional_ladders: true}, players: [Ada]}")
	p.activate("#play-board", "#new-dialog .main")
	p.shows("#last", "Tap the dice that you want to roll.")
	p.settle()
	p.displays("#roll, #ask-hint, #assumed", "ask-hint assumed")
	p.has("#dice-offers button", "querySelectorAll('.die').length", "1|2")
	p.has("#dice .die", "textContent", "")

	p.activate("#ask-hint")
	p.has("#advice li > :first-child", "tagName", "B|SPAN")
	p.has(".offers :focus", "className", "best")
	p.activate("#ask-hint")
	p.has("#advice li, .offers .best", "tagName", "")

	p.activate("#ask-hint", "#real")
	p.has("#real-title", "textContent", "Which dice did Ada roll, and what did they show?")
	p.enter("#real-which", "2d6")
	p.fill("#faces input:nth-child(1)", "1")
	p.fill("#faces input:nth-child(2)", "2")
	p.activate("#real-dialog .main")
	p.shows("#last", "Will you climb the ladder")
	p.settle()
	p.has("#advice li, #dice-offers button", "tagName", "")
	p.has("#ladder-offers button", "className", "main|")
	p.activate("#ladder-offers .main")
	p.settle()
	testkit.Equal(t, "Ada's cell", p.savedGame().Players()[0].Position, 20)

	p.activate("#people")
	p.activate("#joiner [name=computer]")
	p.has("#joiner .level", "checkVisibility()", "true")
}

func TestTheFormForANewGame(t *testing.T) {
	p := openPage(t)
	p.activate("#new-game", "#seats .remove")
	p.has("#add-seat", "matches(':focus')", "true")
	p.activate("#seats .remove")
	p.has("#seats [name=player]", "value", "Player 2") // the last seat stays
	p.activate("#add-seat")
	p.has("#seats [name=player]", "value", "Player 2|Player 3")
	p.enter("#seats [name=player]", "Ada")
	p.has("#seats .pick", "ariaLabel", "Pick a token for Ada|Pick a token for Player 3")

	p.activate("#seats .pick")
	p.has("#token-dialog :checked", "ariaLabel", "A letter|Orange")
	p.has("#token-dialog :disabled", "ariaLabel", "Blue")
	p.activate("#token-dialog [aria-label=Fox]", "#token-dialog .main")
	p.shows("#seats .pick", "🦊")

	p.activate("#seats li:nth-child(2) [name=computer]", "#new-dialog summary")
	p.enter("#new-rules [name=dice]", "2d6")
	p.shows("#new-rules", "A third 12 in a row")
	p.has("#new-rules [name=enter_on] option", "value", "|2|12")
	p.enter("#new-rules [name=enter_on]", "12")
	p.enter("#new-rules [name=dice]", "d6/2d6")
	p.shows("#new-rules", "The top roll of the chosen dice")
	p.has("#new-rules [name=enter_on]", "value", "12")
	p.enter("#seats li:nth-child(2) .level", "easy")
	p.activate("#new-rules [name=capture]")
	p.fill("#seed", "5")
	p.activate("#new-dialog .main")
	p.shows("#players", "easy computer")
	p.settle()

	// The next game begins from the same choices, but not the same rolls.
	p.activate("#new-game")
	p.await(`document.querySelector("#new-dialog").open`)
	p.has("#seats [name=computer]", "checked", "false|true")
	p.has("#seats .level", "value", "hard|easy")
	p.has("#new-rules select", "value", "d6/2d6||12|")
	p.has("#new-rules input:checked", "name", "capture")
	p.has("#head-starts", "checked", "false")
	p.has("#seed", "value", "")
}

func TestAComputerWaitsAfterAnUndo(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 100}`, "Computer 1", "Computer 2")
	p.shows("#log", "Computer 2 rolled")
	p.eval(`window.wait = setTimeout.bind(window);
		window.setTimeout = (then, time) => window.wait(then, Math.min(time, 10));
		document.querySelector("#undo").click()`)
	p.shows("#roll", "Go on")
	p.eval(`new Promise((goOn) => window.wait(goOn, 200))`) // twenty times its shortened pause
	p.has("#roll", "textContent", "Go on")
	p.activate("#roll")
	p.shows("#roll", "Roll")
}
