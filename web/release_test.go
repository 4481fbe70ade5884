package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

// openStorage1 opens the page on what the first page left in the browser, and returns that by key.
// Every release must open that file as it is. Never write it again.
func openStorage1(t *testing.T) (*page, map[string]string) {
	data, err := os.ReadFile("testdata/storage1.json")
	testkit.Must(t, err)
	var stored map[string]string
	testkit.Must(t, json.Unmarshal(data, &stored))

	p := openPage(t)
	p.settle()
	p.eval("localStorage.clear()")
	for key, value := range stored {
		p.eval("localStorage.setItem(%s, %s)", quoted(key), quoted(value))
	}
	p.reload()
	return p, stored
}

func decode(t *testing.T, r io.Reader) (object map[string]any) {
	testkit.Must(t, json.NewDecoder(r).Decode(&object))
	return object
}

func TestTheFirstPagesGameOpensWhole(t *testing.T) {
	p, stored := openStorage1(t)
	p.shows("#turn", "Zoë to roll")
	p.shows("#log", "Ada rolled 4, slid down the snake at 7")
	for seat, want := range []string{"Ada on 3 #0b7261", "Zoë on 5 #1454c4", "Robot computer · on 4 #2b3040"} {
		got := p.eval(`const row = document.querySelectorAll("#players li")[%d];
			[row.querySelector("bdi").textContent, row.querySelector("small").textContent,
				row.querySelector(".token").style.getPropertyValue("--colour")].join(" ")`, seat)
		testkit.Equal(t, "a seat", got, want)
	}
	testkit.Equal(t, "chances are shown", p.eval(`document.querySelector("#show-chances").checked`), "false")

	var game struct{ Save string }
	testkit.Must(t, json.Unmarshal([]byte(stored["snakes.game"]), &game))
	now := decode(t, p.download("#save-game"))
	for key, then := range decode(t, strings.NewReader(game.Save)) {
		if key != "format" { // a later page may need a later one for the seats
			testkit.Equal(t, key, now[key], then)
		}
	}
}

func TestTheFirstPagesBoardsOpenWholeAsALesson(t *testing.T) {
	p, stored := openStorage1(t)
	var maker struct{ Boards []map[string]any }
	testkit.Must(t, json.Unmarshal([]byte(stored["snakes.maker"]), &maker))
	testkit.Equal(t, "tables", len(maker.Boards), 3)

	p.click("#to-make")
	p.shows("#make-stage", "किताब 🐍")
	testkit.Equal(t, "players", p.eval(`document.querySelector("#make-seats").value`), "3")
	testkit.Equal(t, "the table in view", p.eval(`document.querySelector("#table").value`), "Table 2")
	p.click("#start-from", "#starts button", "#confirm .cancel", "#start-dialog .cancel")
	document := p.savedLesson()
	testkit.Equal(t, "the title and the questions", []any{document.Order().Title, len(document.Order().Questions)}, []any{"Zoë's class", 13})
	for table, file := range document.Boards() {
		var now bytes.Buffer
		testkit.Must(t, file.WriteJSON(&now))
		testkit.Equal(t, "a table's board", decode(t, &now), maker.Boards[table])
	}
}

// The third release's page had opened these two files when it stored storage2.json. Never write that again.
func TestAStoredGameAndLessonOpenWithTheirPictures(t *testing.T) {
	const files = "../cmd/snakes/testdata/release3/"
	read := func(path string) io.Reader {
		data, err := os.ReadFile(path)
		testkit.Must(t, err)
		return bytes.NewReader(data)
	}
	stored, err := io.ReadAll(read("testdata/storage2.json"))
	testkit.Must(t, err)

	p := openPage(t)
	p.settle()
	p.eval(`const stored = %s;
		Object.assign(localStorage, stored.localStorage);
		new Promise((oncomplete) => { indexedDB.open("snakes").onsuccess = ({target}) => {
			const writing = Object.assign(target.result.transaction("pictures", "readwrite"), {oncomplete});
			for (const [name, url] of Object.entries(stored.pictures)) writing.objectStore("pictures").put(url, name);
			target.result.close();
		} })`, stored)
	p.reload()
	p.shows("#turn", "Ada rolled 3")

	now := decode(t, p.download("#save-game"))
	for key, then := range decode(t, read(files+"seats.save.json")) {
		testkit.Equal(t, key, now[key], then)
	}
	p.click("#to-make")
	p.shows("#lesson-count", "2 questions for 2 tables")
	p.settle()
	lesson, then := p.savedLesson(), openLesson(t, read(files+"pictures.lesson"))
	testkit.Equal(t, "the order", lesson.Order(), then.Order())
	for table, file := range then.Boards() {
		testkit.Equal(t, "a table's board", lesson.Boards()[table].Board.Layout(), file.Board.Layout())
	}
}
