package main

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func (p *page) savedGame() *snakes.Game {
	p.Helper()
	game, err := boardfile.ReadGame(p.download("#save-game"), "download")
	testkit.Must(p, err)
	return game
}

// cellsUnder finds the number that the picture prints nearest to each element's top left.
func (p *page) cellsUnder(selector string) string {
	p.Helper()
	return p.eval(`[...document.querySelectorAll(%q)].map((token) => {
		const box = token.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		const texts = [...document.querySelectorAll("#play-stage text")].filter((text) => /^(\d+|START)$/.test(text.textContent));
		const away = (text) => { const at = text.getBoundingClientRect(); return at.x > x || at.y > y ? Infinity : x - at.x + 9 * (y - at.y) };
		return texts.sort((one, other) => away(one) - away(other))[0].textContent })`, selector)
}

func (p *page) tokensStandOnTheirCells() {
	p.Helper()
	var want []string
	for _, player := range p.savedGame().Players() {
		if !player.Left {
			want = append(want, cmp.Or(strings.TrimLeft(fmt.Sprint(player.Position), "0"), "START"))
		}
	}
	got := p.cellsUnder("#play-stage .layer .token:not([hidden])")
	testkit.Equal(p, "the cells of the tokens", got, strings.Join(want, ","))
}

func cell(number int) string { return fmt.Sprintf(".cell:nth-child(%d)", number) }

func TestAWholeGameIsTheCommandsGame(t *testing.T) {
	p := openPage(t)
	html, _ := built()
	testkit.Equal(t, "under 9 MB", len(html) < 9e6, true)
	testkit.Equal(t, "the licence of a package within a module", bytes.Contains(html, []byte("typesetting/harfbuzz")), true)
	p.click("#new-game", "#new-dialog summary", "#new-rules [name=capture]")
	p.fill("#seats input", "<img src=x>")
	p.fill("#board-choice", "classic (100 cells)")
	p.fill("#seed", "29") // a short game, with two captures
	p.click("#new-dialog .main")
	p.shows("#turn", "<img src=x> to roll")
	p.shows("#players", "50.6%")
	for turn := 0; p.eval(`document.querySelector("#victory").hidden`) == "true"; turn++ {
		if turn == 5 {
			p.reload()
		}
		if turn == 2 || turn == 5 { // three turns are animated
			p.motion(turn == 2)
		}
		p.settle()
		p.click("#roll")
		p.settle()
		if turn%4 == 0 {
			p.tokensStandOnTheirCells()
		}
	}
	file, _ := boardfile.Builtin("classic")
	want, err := snakes.NewGame(testkit.Rules(t, file.Board.Layout(), snakes.Variant{Capture: true}), []string{"<img src=x>", "Player 2"}, snakes.WithSeed(29))
	testkit.Must(t, err)
	testkit.Must(t, want.Start())
	for _, err := range want.Play(t.Context()) {
		testkit.Must(t, err)
	}
	got := p.savedGame()
	testkit.Equal(t, "the game", []any{got.Turns(), got.Players()}, []any{want.Turns(), want.Players()})
	p.shows("#announcer", "won the game")
	testkit.Equal(t, "images", p.eval(`document.querySelectorAll("img[src=x]").length`), "0")
}

func TestQuestionsPeopleAndFiles(t *testing.T) {
	p := openPage(t)
	layout := snakes.Layout{Size: 30, Questions: map[int]snakes.Question{3: {Ask: "<b>7 × 8?", Answer: "56"}}}
	game, err := snakes.NewGame(testkit.Rules(t, layout, snakes.Variant{}), []string{"Ada", "Computer"})
	testkit.Must(t, err)
	var save strings.Builder
	testkit.Must(t, boardfile.WriteGame(&save, game))
	p.upload("game.json", save.String())
	p.shows("#turn", "Ada to roll")
	p.settle()

	p.click("#real")
	p.fill("#faces input", "3")
	p.click("#real-dialog .main", "#reveal")
	p.shows("#question", "<b>7 × 8?")
	p.shows("#answer", "56")
	p.click("#question .right")
	p.shows("#log", "Computer rolled")
	p.settle()
	testkit.Equal(t, "Ada's cell", p.savedGame().Players()[0].Position, 3)
	p.click("#undo")
	p.await(`!document.querySelector("#log li")`)

	p.click("#people")
	p.fill("#joiner [name=player]", "Cy")
	p.click("#people-dialog .main")
	p.settle()
	p.click("#people", "#leavers button:nth-child(2)")
	p.shows("#log", "Computer left")

	// Nothing replaces the game unasked.
	for content, words := range map[string]string{"snakes: {4: 40}": "bad.txt, line 1", "size: 401": "limit of 400", strings.Repeat("1,2\n", 9<<20): "32 MB"} {
		p.upload("bad.txt", content)
		p.shows("#notice", words)
		p.click("#dismiss")
	}
	p.upload("game.json", save.String())
	p.click("#confirm .cancel")
	testkit.Equal(t, "players", len(p.savedGame().Players()), 3)

	p.eval(`Storage.prototype.setItem = () => { throw new Error("full") }; 0`)
	p.click("#undo")
	p.await(`!document.querySelector("#unstored").hidden`)
}

func TestMakingABoard(t *testing.T) {
	p := openPage(t)
	p.upload("board.txt", "size: 30\nsnakes: {17: 4}\n")
	p.shows("#length", "minutes")
	p.settle()
	// The move is begun before the ladder is drawn, as on a slow tablet.
	p.click("[value=ladder]", cell(2))
	p.eval(`for (const each of [%q, "[value=move]", %q]) document.querySelector(each).click()`, cell(19), cell(4))
	p.says(2, "Cell 2, ladder on 2: go to 19")
	p.click(cell(5), "[value=miss]", cell(9))
	p.await(`document.querySelector(%q).ariaLabel.includes("miss")`, cell(9))
	p.click("#undo-edit", "[value=write]")
	p.do(chromedp.Focus(chromedp.CSS(cell(1))), chromedp.KeyEvent(kb.ArrowUp), chromedp.KeyEvent(kb.Enter))
	p.shows("#write-title", "Cell 12")
	p.fill("#write-text", "किताब 🐍")
	p.click("#write-dialog .main")
	p.shows("#make-stage", "किताब 🐍")
	p.click("[value=snake]", cell(30), cell(3))
	p.shows("#notice", "last cell")
	p.click("#dismiss")
	file, err := boardfile.Read(p.download("#save-table"), "download")
	testkit.Must(t, err)
	testkit.Equal(t, "entities", file.Board.Layout().Entities, []snakes.Entity{snakes.Ladder{Bottom: 2, Top: 19}, snakes.Snake{Head: 17, Tail: 5}})
	testkit.Equal(t, "questions", file.Board.Layout().Questions, map[int]snakes.Question{12: {Ask: "किताब 🐍"}})

	p.savedLesson()
	p.upload("wall.txt", "snakes: {11: 2, 12: 2, 13: 2, 14: 2, 15: 2, 16: 2}")
	p.await(`document.querySelector("#length .fault")`)
	p.settle()

	p.click("#order")
	p.enter("#order-tables", "2")
	const limits = `["make-seats", "order-tables", "order-size", "board-size"].map((id) => document.getElementById(id)).map(({min, max}) => min + "-" + max)`
	testkit.Equal(t, "the limits of the fields", p.eval(limits), "1-36,1-30,12-400,2-400")
	testkit.Equal(t, "a board's usual seconds", p.eval(`document.querySelector("#board-seconds").placeholder`), "10")
	p.click("#order-make")
	p.shows("#lesson-count", "0 questions for 2 tables")
	p.settle()
	p.click("#start-from", "#starts button", "#confirm .cancel", "#start-dialog .cancel", "#play-board", "#new-dialog .main")
	p.await(`!document.querySelector("#play").hidden`)
	game := p.savedGame()
	testkit.Equal(t, "players, and a board for 15 minutes", []any{len(game.Players()), game.Rules().Board().Size() < 100}, []any{4, true})
}
