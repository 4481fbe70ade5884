package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/color"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

// dropOn drops files, as names and contents in turn.
func (p *page) dropOn(selector string, given ...string) {
	p.Helper()
	for i := 1; i < len(given); i += 2 {
		given[i] = base64.StdEncoding.EncodeToString([]byte(given[i]))
	}
	list, _ := json.Marshal(given)
	p.await("document.querySelector(%q)?.checkVisibility()", selector)
	p.eval(`{ const dataTransfer = new DataTransfer(), given = %s;
		for (let i = 1; i < given.length; i += 2) dataTransfer.items.add(new File([Uint8Array.from(atob(given[i]), (c) => c.charCodeAt(0))], given[i - 1]));
		document.querySelector(%q).dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true})) }`, list, selector)
}

func pixelsOf(t testkit.T, url string) image.Image {
	t.Helper()
	pixels, _, err := photo.Decode(url)
	testkit.Must(t, err)
	return pixels
}

// petIn tells the magenta cat from the cyan dog, and both from a blank.
func petIn(t testkit.T, url string) string {
	t.Helper()
	seen := color.NRGBAModel.Convert(pixelsOf(t, url).At(0, 0)).(color.NRGBA)
	switch {
	case seen.R > 200 && seen.G < 50:
		return "cat"
	case seen.G > 200 && seen.R < 50:
		return "dog"
	default:
		return "blank"
	}
}

var catFile, dogFile = testkit.PNG(testkit.Magenta, 900), testkit.PNG(testkit.Cyan, 40)

func TestAPictureLessonIsMadeKeptPrintedAndPlayed(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order")
	p.dropOn("#order-heading", "cat.png", catFile, "fish.png", "no picture", "dog.png", dogFile)
	p.showsTable("|cat||dog")
	p.shows("#order-fault", `"fish.png" cannot be used`)
	p.reload()
	p.await(`document.querySelector("#reading-rows img")?.naturalWidth === 600`)
	p.click("#order-make")
	p.shows("#lesson-count", "2 questions")
	p.settle()

	p.reload()
	p.await(`document.querySelectorAll("#make-stage image[href]").length === 2`)
	for _, question := range p.savedLesson().Order().Questions {
		testkit.Equal(t, "the picture in the lesson file", petIn(t, question.Picture), question.Answer)
	}
	p.click("#print")
	testkit.Equal(t, "the set has the cat at its size", bytes.Contains(p.print("#print-set"), []byte("/Width 600")), true)

	p.click("#play-board", "#new-dialog .main")
	p.settle()
	p.click("#roll")
	p.await(`document.querySelector("#question-picture").naturalWidth > 1`)
	p.inView("#question-picture")
	shown := petIn(t, p.eval(`document.querySelector("#question-picture").src`))
	testkit.Equal(t, "the answer shows at once", strings.Contains(p.eval(`document.querySelector("#question").innerText`), shown), false)
	p.click("#reveal")
	p.shows("#answer", shown)
	p.click("#question .right")
	p.settle()
	testkit.Equal(t, "what goes with each roll holds no picture", p.eval(`JSON.stringify(localStorage).includes("image/jpeg")`), "false")

	save, _ := io.ReadAll(p.download("#save-game"))
	game, err := boardfile.ReadGame(bytes.NewReader(save), "download")
	testkit.Must(t, err)
	for _, question := range game.Rules().Board().Layout().Questions {
		testkit.Equal(t, "the picture in the save", petIn(t, question.Picture), question.Answer)
	}
	p.upload("game.json", strings.Replace(string(save), "base64,", "base64,AAAA", 1))
	p.shows("#notice", "cannot be used")
}

func TestAPictureGoesWhereItIsDropped(t *testing.T) {
	p := openPage(t)
	p.upload("board.yaml", "size: 20\nlabels: {4: Miaow}\npictures: {9: cat.png, 10: '"+testkit.PictureURL(testkit.Cyan)+"'}")
	p.shows("#notice", `"cat.png" cannot be used`)
	p.click("#dismiss")
	p.dropOn(cell(4), "cat.png", catFile)
	p.await(`document.querySelector(%q).ariaLabel.includes("a picture")`, cell(4))
	file, err := boardfile.Read(p.download("#save-board"), "download")
	testkit.Must(t, err)
	board := file.Board
	testkit.Equal(t, "the board", []string{board.Label(4), petIn(t, board.Picture(4)), petIn(t, board.Picture(10))}, []string{"Miaow", "cat", "dog"})
	p.click("[value=write]", cell(4), "#write-unpicture", "#write-dialog .main")
	p.await(`document.querySelectorAll("#make-stage image").length === 1`)

	p.click("#order")
	p.dropOn("#order-heading", "pets.csv", "Picture,Answer\nCat.png,gato\ndog.png,perro\n", "cat.png", catFile, "spare.png", dogFile)
	p.showsTable("|gato||perro||spare")
	p.click("#reading-rows tr:nth-child(3) td:last-child button")
	p.click("#order-make")
	p.shows("#order-fault", "dog.png")
	p.dropOn("#reading-rows tr:nth-child(2)", "another.png", dogFile)
	p.await(`document.querySelectorAll("#reading-rows img").length === 3`)
	p.click("#order-make", "#confirm-yes")
	p.shows("#lesson-count", "2 questions")
	pets := map[string]string{}
	for _, question := range p.savedLesson().Order().Questions {
		pets[question.Answer] = petIn(t, question.Picture)
	}
	testkit.Equal(t, "the pictures", pets, map[string]string{"gato": "cat", "perro": "dog"})
}

// dropFromDisk drags as the desktop does, which alone can bring a folder.
func (p *page) dropFromDisk(selector string, paths ...string) {
	p.Helper()
	p.inView(selector)
	var at struct{ X, Y float64 }
	testkit.Must(p, json.Unmarshal([]byte(p.eval("JSON.stringify(document.querySelector(%q).getBoundingClientRect())", selector)), &at))
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: at.X + 5, Y: at.Y + 5, Data: data})
		testkit.Must(p, err)
	}
}

func TestNoPictureIsLostOrComesBack(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order")
	zoo := testkit.WriteFiles(t, t.TempDir(), map[string]string{"10.png": catFile, "2.png": dogFile, ".DS_Store": ""})
	p.dropFromDisk("#order-heading", zoo)
	p.showsTable("|2||10")
	p.dropOn("#order-heading", "stray.png", dogFile)
	p.showsTable("|2||10||stray")
	p.click("#order-forget")
	p.await(`document.querySelector("#reading").hidden`)

	// More are dropped, and the form is sent, while the first is being read.
	p.eval(`{ const decode = createImageBitmap, held = new Promise((resolve) => { window.goOn = resolve });
		window.createImageBitmap = (file) => { window.isHeld = true; return held.then(() => decode(file)) } }`)
	p.dropOn("#order-heading", "cat.png", catFile)
	p.await("window.isHeld")
	p.dropOn("#order-heading", "dog.png", dogFile)
	p.click("#order-make")
	p.eval("window.goOn()")
	p.shows("#order-fault", "Check the table")
	p.showsTable("|cat||dog")
	p.click("#order-make")
	p.shows("#lesson-count", "2 questions")
	p.settle()

	// Another picture for a question may need another answer.
	p.dropOn(cell(1), "cow.png", testkit.PNG(color.Black, 8))
	p.await(`document.querySelector("#write-dialog[open] img")?.naturalWidth === 8`)
}

func TestALoneEmojiIsAskedLarge(t *testing.T) {
	p := openPage(t)
	p.play(`{"size": 20, "questions": {"1": "🐸", "2": "Frog"}}`, "Ada", "Ben")
	sizeAt := func(cell int) float64 {
		p.rollReal(cell)
		p.await(`document.querySelector("#question").open`)
		size, _ := strconv.ParseFloat(p.eval(`parseFloat(getComputedStyle(document.querySelector("#question-text")).fontSize)`), 64)
		p.click("#question .right")
		p.settle()
		return size
	}
	testkit.Equal(t, "over twice the size of a word", sizeAt(1) > 2*sizeAt(2), true)
}

func TestANameGetsNoPictureThatMayBeAnothers(t *testing.T) {
	p := openPage(t)
	p.click("#to-make", "#order")
	p.dropOn("#order-heading", "pets.csv", "Picture,Answer\ncats/1.png,gato\ndogs/1.png,perro\n", "1.png", catFile)
	p.showsTable("|gato||perro||1")
	p.click("#order-make")
	p.shows("#order-fault", "cats/1.png")

	// Nor does it get one that was taken for an earlier lesson.
	p.click("#order-forget")
	p.dropOn("#order-heading", "1.png", catFile)
	p.showsTable("|1")
	p.click("#order-make")
	p.shows("#lesson-count", "1 question")
	p.settle()
	p.click("#order")
	p.dropOn("#order-heading", "farm.csv", "Picture,Answer\n1.png,vaca\n")
	p.showsTable("|vaca")
	testkit.Equal(t, "pictures in the table", p.eval(`document.querySelectorAll("#reading-rows img").length`), "0")
}

// inAlbum runs a request on the pictures that the browser keeps.
const inAlbum = `window.inAlbum = (work) => new Promise((resolve) => {
	indexedDB.open("snakes").onsuccess = ({target: {result: database}}) => {
		const transaction = database.transaction("pictures", "readwrite"), request = work(transaction.objectStore("pictures"));
		transaction.oncomplete = () => { database.close(); resolve(request.result) };
	};
}); 0`

func TestOnlyAnOldPictureThatNothingUsesIsDropped(t *testing.T) {
	p := openPage(t)
	p.upload("board.yaml", "size: 20\npictures: {10: '"+testkit.PictureURL(testkit.Cyan)+"'}")
	p.says(10, "Cell 10, a picture")
	p.eval(inAlbum)
	p.eval(`const daysAgo = (days) => "name=" + (Date.now() - days * 86400000);
		localStorage["snakes.finished"] = JSON.stringify({save: daysAgo(40) + "-used"});
		const names = [JSON.parse(localStorage["snakes.finished"]).save, daysAgo(29) + "-recent", daysAgo(31) + "-unused"];
		inAlbum((album) => { album.clear(); return names.map((name) => album.put("", name))[0] })`)
	p.reload()
	p.shows("#notice", "no longer has a picture")
	p.eval(inAlbum)
	p.eval(`setInterval(async () => { window.kept = await inAlbum((album) => album.getAllKeys()) }, 20)`)
	p.await("window.kept?.length < 3")
	testkit.Equal(t, "the pictures", p.eval(`window.kept.map((name) => name.split("-")[1])`), "used,recent")
}
