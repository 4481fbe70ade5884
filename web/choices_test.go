package main

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAChildLosesToTheHardComputerAndSeesWhy(t *testing.T) {
	p := openPage(t)
	p.resize(360, 640)
	p.click("#new-game", "#seats li:nth-child(2) [name=computer]", "#new-dialog summary")
	level := `document.querySelector("#seats li:nth-child(2) .level").checkVisibility()`
	testkit.Equal(t, "a level with nothing to choose", p.eval("%s", level), "false")
	p.fill("#board-choice", "classic (100 cells)")
	p.enter("#new-rules [name=dice]", "d3/d6")
	p.await("%s", level)
	p.shows("#new-rules", "A third top roll in a row")
	p.click("#new-rules [name=optional_ladders]")
	p.fill("#seed", "7")
	p.click("#new-dialog .main")
	p.shows("#players", "hard computer")
	p.settle()

	p.click("#ask-hint")
	p.shows("#advice", "The 1–3 die: best. With the 1–3 die, you are likelier to land on the ladder from 1 to 38.The 1–6 die: 0.2 rounds slower")
	p.has(".offers .best", "value", "d3")
	p.click("#real")
	p.enter("#real-which", "d6")
	p.fill("#faces input", "4")
	p.click("#real-dialog .main")
	p.shows("#ladder-offers", "Climb to 14")
	p.reload()
	testkit.Equal(t, "the cell of the token, and the one that is marked", p.cellsUnder("#play-stage .layer .current, .ladder-top"), "4,14")
	p.click("#ladder-offers [value=stay]")
	p.shows("#log", "Player 1 rolled 4, did not climb the ladder and moved to 4 (with the 1–6 die)")

	p.eval(`window.tapping = setInterval(() => {
		const isWanted = document.body.ariaBusy === "false" && document.querySelector("#victory").hidden;
		if (isWanted) (document.querySelector(".offers :is([value=d3], [value=stay])") ?? document.querySelector("#roll")).click();
	}, 10)`)
	p.shows("#victory-name", "Player 2 wins!")
	p.shows("#review", "The choice that cost most was")
	testkit.Equal(t, "the page scrolls", p.eval("document.documentElement.scrollWidth > innerWidth"), "false")
}

func TestChoicesGoFromTheMakerToAGame(t *testing.T) {
	p := openPage(t)
	p.upload("board.yaml", "{size: 30, ladders: {3: 9}, rules: {dice: 2d6}}")
	p.shows("#length", "minutes")
	p.settle()
	p.click("#settings")
	p.enter("#board-rules [name=dice]", "d6/2d6")
	p.click("#board-rules [name=optional_ladders]", "#settings-dialog .main")
	p.settle()
	file, err := boardfile.Read(p.download("#save-board"), "download")
	testkit.Must(t, err)
	testkit.Equal(t, "the rules", houserule.Summary(file.Variant), "choose_dice d6/2d6, optional_ladders")

	p.click("#play-board", "#seats li:nth-child(2) [name=computer]")
	p.enter("#seats li:nth-child(2) .level", "easy")
	p.click("#new-dialog .main")
	p.shows("#players", "easy computer")
	p.settle()
	p.click("#dice-offers [value='2d6']")
	p.await(`document.querySelector("#log li, #ladder-offers button")`)
	p.click("#undo")
	p.settle()
	p.click("#new-game", "#new-dialog summary")
	p.enter("#new-rules [name=dice]", "d4")
	p.click("#new-dialog .main", "#confirm-yes")
	p.settle()
	want := snakes.Variant{Dice: testkit.Dice(t, "d4"), OptionalLadders: true}
	testkit.Equal(t, "the next game's rules", houserule.Summary(p.savedGame().Rules().Variant()), houserule.Summary(want))
}
