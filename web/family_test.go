package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

// play opens a game with the seed 7, whose first rolls of one die are 3, 4 and 3.
func (p *page) play(board string, names ...string) {
	p.Helper()
	players := `"` + strings.Join(names, `","`) + `"`
	p.upload("game.json", fmt.Sprintf(`{"kind": "snakes saved game", "format": 2, "state": "IN_PROGRESS", "turns": 0, "seed": 7,
		"board": %s, "players": [%s], "positions": [0%s], "given": [], "rolls": []}`, board, players, strings.Repeat(",0", len(names)-1)))
	p.shows("#turn", names[0]+" to roll")
	p.settle()
}

func (p *page) rollReal(faces ...int) {
	p.Helper()
	p.click("#real")
	p.await(`document.querySelector("#real-dialog").open`)
	for i, face := range faces {
		p.fill(fmt.Sprintf("#faces input:nth-child(%d)", i+1), strconv.Itoa(face))
	}
	p.click("#real-dialog .main")
}

// inView checks that the whole of each part is on the screen, and that nothing lies over its middle.
func (p *page) inView(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(`((part) => { const box = part.getBoundingClientRect();
			return box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth &&
				part.scrollHeight <= part.clientHeight + 5 && part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
		})(document.querySelector(%q))`, selector)
	}
}

// tap makes taps that all fall at one place and time.
const tap = `window.tap = (selector) => document.querySelector(selector).dispatchEvent(
		Object.defineProperty(new MouseEvent("click", {detail: 1, bubbles: true, cancelable: true}), "timeStamp", {value: 0}));`

const countNotes = `window.notes = 0; const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) }; 0`

const dieFaces = `[...document.querySelectorAll(".die")].map((die) => die.textContent || die.querySelectorAll(".pip").length).join()`

func TestTheScriptOfEveryFrontEnd(t *testing.T) {
	p := openPage(t)
	p.upload("game.json", testkit.ScriptGame)
	p.shows("#turn", "Ada to roll")
	p.settle()
	p.eval(`new MutationObserver(() => window.told.push(document.querySelector("#last").textContent)).observe(document.querySelector("#last"), {childList: true})`)
	for _, step := range testkit.Script() {
		if step.Does == "undo" && p.eval(`document.querySelector("#question").open`) == "true" {
			p.click("#question .cancel")
		}
		p.eval("window.told = []")
		switch {
		case step.Does == "real":
			p.rollReal(step.Face)
		case step.Does == "right" || step.Does == "wrong":
			p.click("#question ." + step.Does)
		case step.Does == "join" && step.Player == "Computer":
			p.click("#people", "#joiner [name=computer]")
			p.fill("#joiner [name=player]", step.Player)
			p.click("#people-dialog .main")
		case step.Does == "join" || step.Does == "leave":
			p.click("#people", map[string]string{"Ben": "#leavers [value='1']", "Computer": "#leavers [value='2']"}[step.Player])
		default:
			p.click("#" + step.Does)
		}
		if step.Told == nil {
			p.await(`document.querySelector("#question").open`)
			continue
		}
		p.await("window.told.length >= %d", len(step.Told))
		p.settle()
		testkit.Equal(t, "told", p.eval(`window.told.join("\n")`), strings.Join(step.Told, "\n"))
		p.tokensStandOnTheirCells()
	}
}

func TestTheEndingStaysUpAndTheGameWithinReach(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 10, "rules": {"dice": "2d6:max", "overshoot": "win", "play_on": true}}`, "Ada", "שרה", "Cy", "Di")
	testkit.Equal(t, "the dice before any roll", p.eval(dieFaces), "?,?")
	p.rollReal(2, 7)
	p.shows("#real-dialog .fault", "This die shows 1 to 6, so it cannot be 7.")
	testkit.Equal(t, "selected", p.eval(`const field = document.activeElement; field.value.slice(field.selectionStart, field.selectionEnd)`), "7")
	p.fill("#faces input:nth-child(2)", "6")
	p.click("#real-dialog .main")
	p.shows("#last", "Ada rolled 6 and moved to 6")
	testkit.Equal(t, "a way to finish", p.eval(`document.querySelector("#needs").textContent`), "")
	testkit.Equal(t, "the heading", p.eval(`document.querySelector("#turn span:last-child").innerHTML`), "<bdi>שרה</bdi> to roll")
	p.rollReal(4, 1)
	p.shows("#turn", "Cy to roll")
	p.click("#undo")
	p.shows("#last", "Taken back")
	testkit.Equal(t, "the dice after an undo", p.eval(dieFaces), "2,6")
	p.reload()
	testkit.Equal(t, "the dice after a reload", p.eval(dieFaces), "2,6")

	p.click("#people", "#leavers [value='3']")
	for _, face := range []int{6, 1, 4, 4} {
		p.settle()
		p.rollReal(face, 1)
		if face == 1 {
			p.shows("#needs", "Ada can finish with a roll of 4, 5 or 6")
		}
	}
	p.shows("#players", "finished 2nd")
	testkit.Equal(t, "chances after a win", p.eval(`document.querySelector(".chance").checkVisibility()`), "false")
	p.shows("#victory", "Ada wins!")
	p.await(`document.activeElement.id === "roll"`)
	p.click("#roll", "#roll", "#see-board", "#roll")
	testkit.Equal(t, "More, which would cover the ending on a phone", p.eval(`document.querySelector("#show-more").ariaExpanded`), "false")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.inView("#again")
	p.click("#new-game")
	p.await(`document.querySelector("#new-dialog").open`)
	p.has("#seats [name=player]", "value", "Ada|שרה|Cy")
	p.eval(tap + `window.tap("#seats .remove"); window.tap("#seats .remove")`)
	testkit.Equal(t, "seats after a double tap", p.eval(`document.querySelector("#seats").childElementCount`), "2")
	p.click("#add-seat")
	testkit.Equal(t, "a newcomer", p.eval(`document.querySelector("#seats li:last-child [name=player]").value`), "Player 3")
	p.shows("#new-rules", "A roll of 6 earns")
	p.enter("#new-rules [name=dice]", "2d6")
	p.shows("#new-rules", "A roll of 12 earns")
	p.click("#new-dialog .cancel", "#again")
	p.shows("#turn", "Ada to roll")
	p.await(`document.activeElement.id === "roll"`)
	testkit.Equal(t, "players", len(p.savedGame().Players()), 3)

	p.reload()
	p.click("#earlier", "#earlier-games [value=finished]")
	p.shows("#confirm", "set up and ready")
	p.click("#confirm-yes")
	p.shows("#victory", "1st Ada, 2nd שרה")
}

func TestSettingUpOnAPhone(t *testing.T) {
	p := openPage(t)
	p.resize(320, 520)
	p.upload("board.txt", "size: 100\npositions: [0, 40, 7]\nladders: {3: 30}\nlabels: {30: Hop on one foot ten times}\n")
	p.shows("#length", "minutes")
	p.click("#play-board", "#seats .pick", "[aria-label=Fox]")
	p.shows("#token-title", "Pick a token for Player 1")
	const animalsColour = `getComputedStyle(document.querySelector("#animals .token")).backgroundColor`
	testkit.Equal(t, "the animals at first", p.eval(animalsColour), "rgb(20, 84, 196)")
	p.click("[aria-label=Red]")
	testkit.Equal(t, "the animals in red", p.eval(animalsColour), "rgb(179, 18, 58)")
	p.click("#token-dialog .main", "#seats li:nth-child(3) [name=computer]")
	p.fill("#seed", "seven")
	p.click("#new-dialog .main")
	p.shows("#new-dialog .fault", "A seed is a whole number")
	p.inView("#new-dialog .fault", "#seed", "#new-dialog .main")
	p.fill("#seed", "7")
	p.click("#new-dialog .main")
	p.shows("#players", "on 40")
	p.settle()
	p.await(`document.activeElement.id === "roll"`)
	p.click("#roll")
	p.shows("#last", "Hop on one foot")
	for _, size := range [][2]int64{{320, 520}, {375, 553}, {520, 320}, {1280, 720}} {
		p.resize(size[0], size[1])
		p.inView("#play-stage .board", "#last", "#roll", "#real")
	}
	match, err := host.Read(p.download("#save-game"), "download")
	testkit.Must(t, err)
	var got []any
	for _, player := range match.Players() {
		got = append(got, player.Seat, player.Position)
	}
	testkit.Equal(t, "the players", got, []any{
		host.Seat{Name: "Player 1", Colour: "#b3123a", Symbol: "1", Animal: "🦊"}, 30,
		host.Seat{Name: "Player 2", Colour: "#c2410c", Symbol: "2"}, 40,
		host.Seat{Name: "Player 3", Colour: "#9d1fa8", Symbol: "3", Computer: true}, 7,
	})
	p.shows("#play-stage .token", "🦊")
	p.click("#new-game")
	p.has("#seats [name=head-start]", "value", "|40|7")
}

func TestALongQuestionFitsAndCannotBeTappedAway(t *testing.T) {
	p := openPage(t)
	ask := strings.Repeat("Which one? ", 11) + `A) Trout B) Otter C) Frog D) Heron`
	p.play(`{"size": 20, "questions": {"3": {"ask": "`+ask+`", "answer": "B) Otter"}}}`, "Ada", "Ben")
	p.eval(countNotes)

	// A finger goes on tapping where Roll was, and Wrong turns up there.
	p.eval(tap + `window.burst = setInterval(() => window.tap(document.querySelector("#question").open ? (window.strays = (window.strays ?? 0) + 1, "#question .wrong") : "#roll"), 50)`)
	p.await("window.strays > 3 && !clearInterval(window.burst)")
	testkit.Equal(t, "the question is up, and was heard", p.eval(`[document.querySelector("#question").open, window.notes > 0]`), "true,true")

	p.reload()
	p.shows("#question-for", "Ada rolled 3 and reached 3")
	p.click("#reveal")
	for _, size := range [][2]int64{{1280, 720}, {320, 520}} {
		p.resize(size[0], size[1])
		p.inView("#question-box", "#question-text", "#question-options li:nth-child(4)", "#answer", "#question .right")
		const underRoll = `const box = document.querySelector("#roll").getBoundingClientRect();
			[0.1, 0.5, 0.9].some((share) => document.elementFromPoint(box.x + share * box.width, box.y + share * box.height).closest("footer"))`
		testkit.Equal(t, "a verdict lies where Roll is", p.eval(underRoll), "false")
	}
	p.click("#question .cancel", "#show-more", "#sounds")
	p.reload()
	p.eval(`window.AudioContext = function () { window.heard = true }; 0`)
	p.eval(`document.querySelector("#question").addEventListener("close", () => window.tap("#new-game")); 0`)
	p.eval(tap + `window.tap("#question .right")`)
	p.shows("#last", "right and moved to 3")
	testkit.Equal(t, "a second tap fell through", p.eval(`document.querySelector("#new-dialog").open`), "false")
	testkit.Equal(t, "a sound, when they are off", p.eval("window.heard"), "undefined")
}

func TestAQuestionGoesWithItsGame(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 20, "questions": {"3": "The old one?"}}`, "Ada", "Ben")
	p.click("#roll")
	p.shows("#question[open]", "The old one?")
	p.upload("other.json", strings.Replace(testkit.ScriptGame, `"format": 2`, `"format": 3, "waiting": {}`, 1))
	p.click("#confirm-yes")
	p.await(`document.querySelector("#play-stage").textContent.includes("9 + 8") && document.body.ariaBusy === "false"`)
	testkit.Equal(t, "the question", p.eval(`document.querySelector("#question[open] #question-text")?.textContent`), "6 × 7?")
}

func TestAFormThatIsSentTwiceActsOnce(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 20}`, "Ada")
	p.click("#real")
	p.fill("#faces input", "2")
	p.eval(`for (const _ of [1, 2]) document.querySelector("#real-dialog form").requestSubmit()`)
	p.settle()
	testkit.Equal(t, "turns", p.savedGame().Turns(), 1)
}

func TestChancesAreNeverMissing(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 100, "rules": {"capture": true}}`, "Computer 1", "Computer 2", "Computer 3", "Computer 4")
	p.shows("#log", "Computer 2 rolled")
	p.click("#undo")
	p.shows("#roll", "Go on")
	p.await(`[...document.querySelectorAll(".chance")].every((chance) => /^≈\d+%%$/.test(chance.textContent))`)
	p.inView("#estimated")
	testkit.Equal(t, "an undo left turns", p.savedGame().Turns() > 0, true)
}

func TestASecondTabTakesNothingAway(t *testing.T) {
	first := openPage(t)
	first.play(`{"size": 50}`, "Ada", "Ben")
	second := first.secondTab()
	const countWrites = `window.writes = 0; const setItem = Storage.prototype.setItem;
		Storage.prototype.setItem = function (key, text) { window.writes++; setItem.call(this, key, text) }; 0`
	second.eval(countWrites)
	second.click("#to-make", "#to-play", "#real")
	first.eval(`document.querySelector("#roll").click(); document.querySelector("#to-make").click()`)
	first.await(`document.querySelector(%q)`, cell(5))
	first.eval(`document.querySelector("[value=miss]").click(); document.querySelector(%q).click()`, cell(5))
	second.shows("#last", "Ada rolled 3")
	second.shows("#notice", "moved on in another tab")
	second.await(`document.querySelector(%q)?.ariaLabel.includes("miss")`, cell(5))
	testkit.Equal(t, "writes by the tab that follows", second.eval("window.writes"), "0")

	// A tab hears nothing of its own writes, so these stand for changes that it slept through.
	second.eval(`localStorage["snakes.game"] = JSON.stringify({save: %s}); 0`, quoted(testkit.ScriptGame))
	second.eval(`localStorage["snakes.lesson"] = localStorage["snakes.lesson"].replace("skips: {5:", "skips: {6:"); 0`)
	second.click("#dismiss", "#roll")
	second.shows("#notice", "moved on in another tab")
	second.shows("#turn", "Ada to roll")
	second.eval(`document.querySelector("[value=again]").click(); document.querySelector(%q).click()`, cell(8))
	second.shows("#notice", "board was changed in another tab")
	second.await(`document.querySelector(%q).ariaLabel.includes("miss")`, cell(6))
	testkit.Equal(t, "writes of changes to an old state", second.eval("window.writes"), "0")
}

func TestWhatCannotBeOpenedOrRunIsSaid(t *testing.T) {
	p := openPage(t)
	const newer = `{"kind": "snakes saved game", "format": 99}`
	p.eval(`localStorage["snakes.game"] = JSON.stringify({save: %s}); 0`, quoted(newer))
	p.reload()
	p.shows("#notice", "newer than this release")
	downloaded, _ := io.ReadAll(p.download("#notice-offer"))
	p.click("#roll")
	p.settle()
	p.reload()
	p.click("#earlier")
	later, _ := io.ReadAll(p.download("#earlier-games [type=button]"))
	testkit.Equal(t, "downloads", []string{string(downloaded), string(later)}, []string{newer, newer})
	p.click("#earlier-games button", "#confirm-yes")
	p.await(`localStorage["snakes.unread"] === undefined`)

	for lack, words := range map[string]string{
		`WebAssembly.compileStreaming = () => Promise.reject()`:  "would not run the game's engine",
		"delete window.DecompressionStream":                      "Safari 16.4",
		`window.Worker = function () { throw new Error("Off") }`: "could not start in this browser. Off",
	} {
		p.openAfter(lack)
		p.shows("#unable", words)
		p.inView("#unable")
		testkit.Equal(t, "Setting up shows", p.eval(`document.querySelector("#turn").checkVisibility()`), "false")
	}
}

func TestTheDiceAreThrownOnlyForARoll(t *testing.T) {
	p := openPage(t)
	p.eval(`window.throws = 0;
		new MutationObserver((changes) => throws += changes.filter((change) => change.oldValue?.includes("thrown")).length)
			.observe(document.querySelector("#dice"), {attributeFilter: ["class"], attributeOldValue: true})`)
	p.play(`{"size": 30}`, "Ada", "Ben")
	testkit.Equal(t, "throws when a game is opened", p.eval("throws"), "0")
	p.click("#roll")
	p.shows("#turn", "Ben to roll")
	testkit.Equal(t, "throws after a roll", p.eval("throws"), "1")
}
