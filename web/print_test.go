package main

import (
	"bytes"
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

// The first board of this lesson is wide, and the second upright. Its questions are on cards.
const toPrint = `kind: snakes lesson
format: 1
order: {title: Pond, tables: 2, players: 2, cards: true}
questions: {1: {ask: "What swims?", answer: Otter}}
tables:
  - {size: 40, columns: 10, ladders: {3: 24}, questions: {3: 1}}
  - {size: 20, columns: 4, questions: {5: 1}}
`

// A sheet is a page of a PDF as Poppler reads it.
type sheet struct {
	width, height float64
	words         map[string][2]float64 // the middle of each
}

var (
	pageSize = regexp.MustCompile(`width="([\d.]+)" height="([\d.]+)"`)
	wordBox  = regexp.MustCompile(`xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)">([^<]*)`)
)

func sheetsOf(t *testing.T, pdf []byte) (sheets []sheet) {
	t.Helper()
	_, err := exec.LookPath("pdftotext")
	testkit.Needs(t, "pdftotext", err)
	poppler := exec.CommandContext(t.Context(), "pdftotext", "-bbox", "-", "-")
	poppler.Stdin = bytes.NewReader(pdf)
	html, err := poppler.Output()
	testkit.Must(t, err)
	number := func(text string) float64 {
		value, _ := strconv.ParseFloat(text, 64)
		return value
	}
	for _, page := range strings.Split(string(html), "<page ")[1:] {
		size := pageSize.FindStringSubmatch(page)
		s := sheet{width: number(size[1]), height: number(size[2]), words: map[string][2]float64{}}
		for _, box := range wordBox.FindAllStringSubmatch(page, -1) {
			s.words[box[5]] = [2]float64{(number(box[1]) + number(box[3])) / 2, (number(box[2]) + number(box[4])) / 2}
		}
		sheets = append(sheets, s)
	}
	return sheets
}

// checkSet compares what a browser printed with the library's own PDF: each sheet's size, and where a word far from its corner lies.
func checkSet(t *testing.T, pdf []byte, paper picture.Paper) {
	t.Helper()
	files, err := openLesson(t, strings.NewReader(toPrint)).Draw(t.Context(), picture.Options{Format: picture.PDF, Paper: paper})
	testkit.Must(t, err)
	got, want := sheetsOf(t, pdf), sheetsOf(t, files[0])
	landmarks := []string{"START", "START", "swims?", "swims?", "Otter", "pencil,"}
	testkit.Equal(t, "sheets", []int{len(got), len(want)}, []int{len(landmarks), len(landmarks)})
	for i, word := range landmarks {
		at, wanted := got[i].words[word], want[i].words[word]
		isSamePaper := math.Hypot(got[i].width-want[i].width, got[i].height-want[i].height) < 2 && got[i].width < got[i].height
		isInPlace := wanted[0] > 0 && math.Abs(at[0]-wanted[0]) < 20 && math.Abs(at[1]-wanted[1]) < 8
		if !isSamePaper || !isInPlace {
			t.Errorf("sheet %d is %v by %v, with %q at %v and not %v", i+1, got[i].width, got[i].height, word, at, wanted)
		}
	}
}

func (p *page) printed() []byte {
	p.Helper()
	pdf, err := chromedp.Run(p.ctx, chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize()))
	testkit.Must(p, err)
	return pdf
}

func (p *page) print(button string) []byte {
	p.Helper()
	p.eval("window.printed = false")
	p.click(button)
	p.await("window.printed")
	p.eval(`dispatchEvent(new Event("afterprint"))`) // as Android does, at once
	p.await(`document.querySelector("#sheets svg")`)
	return p.printed()
}

func TestPrintingInChromium(t *testing.T) {
	p := openPage(t)
	inPlay := sheetsOf(t, p.printed())
	_, hasLastCell := inPlay[0].words["FINISH"]
	_, hasButtons := inPlay[0].words["Undo"]
	testkit.Equal(t, "the browser's Print, in play", []any{len(inPlay), hasLastCell, hasButtons}, []any{1, true, false})

	p.upload("pond.lesson", toPrint)
	p.await(`dispatchEvent(new Event("beforeprint")) && document.querySelector("#sheets svg")`)
	checkSet(t, p.printed(), picture.Letter) // the browser's language is American

	p.click("#print")
	p.enter("#paper", "a4")
	checkSet(t, p.print("#print-set"), picture.A4)

	p.click("#print")
	p.inView("#font-choose")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#font-file"), []string{p.file("not.ttf", "no font")}))
	p.shows("#print-fault", "not a font")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#font-file"), []string{p.file("school.ttf", string(gomono.TTF))}))
	p.shows("#font-name", "school.ttf")
	alone := p.print("#print-board")
	testkit.Equal(t, "a board with its cards, in that font", []any{len(sheetsOf(t, alone)), bytes.Contains(alone, []byte("GoMono"))}, []any{4, true})

	// The sheets of the last print are not those of the next.
	p.click("#start-from", "#starts button")
	p.await(`dispatchEvent(new Event("beforeprint")) && document.querySelectorAll("#sheets svg").length === 1`)
	p.upload("wall.txt", "snakes: {11: 2, 12: 2, 13: 2, 14: 2, 15: 2, 16: 2}")
	p.await(`dispatchEvent(new Event("beforeprint")) && document.querySelector("#sheets").textContent.includes("stuck for ever")`)
}

func TestPrintingInFirefox(t *testing.T) {
	if !testkit.Thorough() {
		t.Skip("a second browser is slow: set SNAKES_TEST_ALL=1")
	}
	html := needBrowser(t)
	firefox, err := findProgram("firefox-esr", "firefox")
	testkit.Needs(t, "Firefox on the PATH", err)
	_, err = os.Stat("node_modules/puppeteer-core")
	testkit.Needs(t, "npm ci in the folder web", err)
	p := &page{T: t, folder: t.TempDir()}
	byBrowser, byButton := filepath.Join(p.folder, "own.pdf"), filepath.Join(p.folder, "button.pdf")
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	node := exec.CommandContext(ctx, "node", "firefox.mjs", firefox, p.file("snakes.html", html), p.file("pond.lesson", toPrint), byBrowser, byButton)
	node.WaitDelay = time.Second
	report, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, report)
	}
	for path, paper := range map[string]picture.Paper{byBrowser: picture.Letter, byButton: picture.A4} {
		pdf, err := os.ReadFile(path)
		testkit.Must(t, err)
		checkSet(t, pdf, paper)
	}
}
