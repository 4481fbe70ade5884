package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

// speak picks a language from the menu, which loads the page again.
func (p *page) speak(language narration.Language) {
	p.Helper()
	p.eval("window.isOld = true")
	p.enter("#language", string(language))
	for {
		isOld, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("window.isOld === true"))
		testkit.Must(p, p.ctx.Err())
		if err == nil && !isOld {
			break
		}
	}
	p.ready()
}

// overflowing lists the words in view that leave their box, or the screen.
const overflowing = `[...document.querySelectorAll("button, label, h2, th, summary, small")].filter((part) => {
	const box = part.getBoundingClientRect();
	return part.checkVisibility() && (part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0 || box.left < 0 || box.right > innerWidth)
}).map((part) => part.textContent).join(" | ") + (document.documentElement.scrollWidth > innerWidth ? "the page" : "")`

var unworded = regexp.MustCompile(`\{\w+\.?\w*\}|\b(page|game|sheet|has)\.[a-z_]+\b|undefined`)

// languagesToFit are all in CI. Each takes a load of the page, so elsewhere they are the one
// with the longest words, and the one that runs from right to left.
func languagesToFit() []narration.Language {
	if testkit.Thorough() {
		return narration.Languages()
	}
	return []narration.Language{"de", "ar"}
}

func TestEveryLanguageFitsAPhone(t *testing.T) {
	p := openPage(t)
	p.resize(320, 560)
	p.upload("pond.lesson", strings.Replace(toPrint, "cards: true", "minutes: 5, rules: {choose_dice: d3/d6}", 1))
	p.click("#play-board", "#new-dialog .main")
	p.settle()
	for _, language := range languagesToFit() {
		p.speak(language)
		p.eval(`document.head.insertAdjacentHTML("beforeend", "<style>button { overflow-wrap: normal !important }</style>")`) // a broken word counts
		look := func(screen string) {
			testkit.Equal(t, string(language)+": what overflows in "+screen, p.eval("%s", overflowing), "")
			testkit.Equal(t, string(language)+": a key in "+screen, unworded.FindString(p.eval("document.body.innerText")), "")
		}
		testkit.Equal(t, "the button", p.eval(`document.querySelector("#roll").textContent`), language.Say("page.roll"))
		p.inView("#dice-offers", "#show-more", "#language-menu")
		look("play")
		for _, step := range [][2]string{{"#new-game", "#new-dialog"}, {"#real", "#real-dialog"}, {"#order", "#order-dialog"}, {"#change-lesson", "#order-dialog"}, {"#settings", "#settings-dialog"}, {"#print", "#print-dialog"}} {
			if step[0] == "#order" {
				p.eval(`document.querySelector("#to-make").click()`)
				p.await(`document.querySelector("#chart svg")`)
				look("make")
			}
			p.eval("document.querySelector(%q).click()", step[0])
			p.await("document.querySelector(%q).open", step[1])
			p.eval(`for (const more of document.querySelectorAll("dialog[open] details")) more.open = true`)
			look(step[1])
			p.eval(`document.querySelector("dialog[open] .cancel").click()`)
			p.settle()
		}
		p.eval(`document.querySelector("#to-play").click()`)
	}
}

func TestTheLanguageFollowsTheBrowser(t *testing.T) {
	p := openPageIn(t, "ja,pt-BR,en")
	p.shows("#roll", "Lançar")
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#de"))
	p.shows("#roll", "Würfeln")
}

func TestArabicIsPlayedAndPrintedOnAPhone(t *testing.T) {
	arabic := narration.Language("ar")
	p := openPageIn(t, "ar-EG")
	p.resize(360, 640)
	testkit.Equal(t, "the direction", p.eval("document.dir"), "rtl")
	p.click("#new-game")
	p.fill("#seats input", "Ada")
	p.fill("#board-choice", p.eval(`[...document.querySelectorAll("#board-choice option")].find((board) => board.text.includes("36")).value`))
	p.click("#new-dialog .main")
	p.shows("#turn bdi", "Ada")
	p.settle()
	p.click("#real")
	p.fill("#faces input", "٣")
	p.click("#real-dialog .main")
	p.shows("#last", arabic.Say("turn.moved", "Ada", 3, 3))
	p.settle()
	testkit.Equal(t, "the cell of the token", p.cellsUnder("#play-stage .layer .token:first-child"), "3")
	p.eval(`setInterval(() => document.querySelector("#victory").hidden && document.querySelector("#roll").click(), 10)`)
	p.inView("#again")
	testkit.Equal(t, "English", regexp.MustCompile(`[a-z]{3}`).FindString(p.eval(`document.querySelector("#play").innerText`)), "")

	p.upload("pond.lesson", strings.Replace(toPrint, "tables: 2,", "tables: 2, language: ar,", 1))
	p.click("#print")
	sheets := sheetsOf(t, p.print("#print-set"))
	key := sheets[4].words
	testkit.Equal(t, "the sheets, and the answer on the question's left", []any{len(sheets), key["Otter"][0] < key["swims?"][0]}, []any{6, true})

	p.click("#print")
	p.enter("#print-language", "es")
	_, isSpanish := sheetsOf(t, p.print("#print-set"))[0].words["SALIDA"]
	testkit.Equal(t, "the sheets in another language, and the page", []any{isSpanish, p.eval("document.dir")}, []any{true, "rtl"})

	p.click("[value=snake]", cell(40), cell(3))
	p.shows("#notice", arabic.Say("refusal.on_last_cell", 40))
}
