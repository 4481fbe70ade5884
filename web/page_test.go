package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/snakes/snakes/internal/testkit"
)

// This file drives the page in Chromium, for the tests in the others.

type page struct {
	*testing.T
	ctx       context.Context
	folder    string
	address   string
	languages string
}

// Downloads and the dialog for printing are the browser's own, so they are caught on their way to it.
const spies = `window.print = () => { window.printed = true };
HTMLAnchorElement.prototype.click = function () { window.downloaded = window.blobs[this.href].text() };
document.addEventListener("pointerup", (event) => { window.tapped = event });
window.blobs = {}; const address = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = address(blob); window.blobs[url] = blob; return url }; 0`

func openPage(t *testing.T) *page {
	t.Helper()
	return openPageIn(t, "en-US")
}

// openPageIn takes the languages that the browser asks for.
func openPageIn(t *testing.T, languages string) *page {
	t.Helper()
	html := needBrowser(t)
	p := &page{T: t, folder: t.TempDir(), languages: languages}
	tab := p.takeTab()
	var cancel func()
	p.ctx, cancel = context.WithTimeout(tab, 3*time.Minute)
	t.Cleanup(cancel)
	t.Cleanup(func() { p.handOn(tab) })
	testkit.Must(t, chromedp.Listen(p.ctx, p.forbidNetwork))
	p.address = "file://" + filepath.ToSlash(p.file("snakes.html", html))
	p.open()
	return p
}

func (p *page) forbidNetwork(event any) {
	sent, isRequest := event.(*network.EventRequestWillBeSent)
	if isRequest && !slices.Contains([]string{"file:", "blob:", "data:"}, sent.Request.URL[:5]) {
		p.Errorf("the page asked for %s", sent.Request.URL)
	}
}

func (p *page) open() {
	p.Helper()
	p.motion(false)
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: p.languages})
	testkit.Must(p, err)
	p.do(chromedp.EmulateViewport(1024, 800), chromedp.Navigate(p.address))
	p.ready()
}

// openAfter opens the page in a browser that a script has changed first.
func (p *page) openAfter(script string) {
	p.Helper()
	html, _ := built()
	changed := strings.Replace(string(html), "<head>", "<head><script>"+script+"</script>", 1)
	p.do(chromedp.Navigate("file://" + p.file("changed.html", changed)))
}

// secondTab opens the page again, on the same storage.
func (p *page) secondTab() *page {
	p.Helper()
	other := *p
	var closeTab func()
	other.ctx, closeTab = chromedp.NewContext(p.ctx)
	p.Cleanup(closeTab)
	other.do()
	other.open()
	return &other
}

func (p *page) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.ready()
}

func (p *page) resize(width, height int64) {
	p.Helper()
	p.do(chromedp.EmulateViewport(width, height))
	p.await("innerWidth === %d && innerHeight === %d", width, height)
}

func (p *page) motion(on bool) {
	preference := "reduce"
	if on {
		preference = "no-preference"
	}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: preference}},
	})
	testkit.Must(p, err)
}

func (p *page) file(name, content string) string {
	path := filepath.Join(p.folder, name)
	testkit.Must(p, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	testkit.Must(p, chromedp.Do(p.ctx, steps...))
}

func (p *page) eval(format string, args ...any) string {
	p.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(async () => String(await eval("+quoted(fmt.Sprintf(format, args...))+")))()", chromedp.EvalAwaitPromise))
	testkit.Must(p, err)
	return result
}

func quoted(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

// untilTrue tries a condition again and again within the page, which costs far less than asking from outside.
const untilTrue = `(async (isTrue) => {
	const deadline = performance.now() + 60000;
	while (!isTrue()) {
		if (performance.now() > deadline) return false;
		await new Promise((goOn) => setTimeout(goOn, 10));
	}
	return true;
})(() => (%s))`

func (p *page) await(format string, args ...any) {
	p.Helper()
	condition := fmt.Sprintf(format, args...)
	if p.eval(untilTrue, condition) != "true" {
		p.Fatalf("never true: %s\n%s", condition, p.eval("document.body.innerText"))
	}
}

func (p *page) ready() {
	p.Helper()
	p.await(`document.querySelector("#open")?.onclick && document.body.ariaBusy === "false"`)
	p.eval("%s", spies)
}

func (p *page) shows(selector, text string) {
	p.Helper()
	p.await("document.querySelector(%q)?.textContent.includes(%s)", selector, quoted(text))
}

// isFreshTap waits out the last tap if this one would be taken for its second half.
const isFreshTap = `((target) => {
	target.scrollIntoView({block: "nearest"});
	const box = target.getBoundingClientRect(), last = window.tapped;
	const isFar = !last || Math.hypot(box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y) > 45;
	return isFar || performance.now() - last.timeStamp > 650 || target.closest("dialog") === last.target.closest("dialog") && last.target.isConnected
})(document.querySelector(%q))`

// aimAt drops the next click if it lands elsewhere, as it does when the page shifts while the mouse is on its way.
const aimAt = `window.hasMissed = false;
window.aim?.abort();
window.aim = new AbortController();
addEventListener("click", (event) => {
	const target = document.querySelector(%q);
	window.hasMissed = !(target?.closest("label") ?? target)?.contains(event.target);
	if (!window.hasMissed) return;
	event.preventDefault();
	event.stopPropagation();
}, {capture: true, once: true, signal: window.aim.signal}); 0`

// click uses the mouse, so it fails to press what is covered.
func (p *page) click(selectors ...string) {
	p.Helper()
	const mostMisses = 3
	for _, selector := range selectors {
		for misses := 0; !p.tryClick(selector); misses++ {
			if misses == mostMisses {
				p.Fatalf("%s is covered\n%s", selector, p.eval("document.body.innerText"))
			}
		}
	}
}

func (p *page) tryClick(selector string) bool {
	p.Helper()
	p.await("document.querySelector(%q)?.checkVisibility()", selector)
	p.await(isFreshTap, selector)
	p.eval(aimAt, selector)
	p.do(chromedp.Click(chromedp.CSS(selector)))
	return p.eval("window.aim.abort(); window.hasMissed") == "false"
}

// fill waits for the field's dialog, which fills it in as it opens.
func (p *page) fill(selector, value string) {
	p.Helper()
	p.await("document.querySelector(%q)?.closest('dialog')?.open ?? document.querySelector(%[1]q)", selector)
	p.eval("document.querySelector(%q).value = %s", selector, quoted(value))
}

// enter fills a field as a user does, so that the page hears of it.
func (p *page) enter(selector, value string) {
	p.Helper()
	p.fill(selector, value)
	p.eval(`{ const field = document.querySelector(%q); field.value = %s;
		for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, {bubbles: true})) }`, selector, quoted(value))
}

func (p *page) settle() {
	p.Helper()
	p.await(`document.body.ariaBusy === "false" && !document.querySelector("dialog[open]")`)
}

func (p *page) upload(name, content string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{p.file(name, content)}))
}

func (p *page) download(button string) *bytes.Reader {
	p.Helper()
	p.eval("window.downloaded = null")
	p.click(button)
	p.await("window.downloaded")
	return bytes.NewReader([]byte(p.eval("window.downloaded")))
}

// activate presses as a key does, which need not wait out a burst of taps.
func (p *page) activate(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await("document.querySelector(%q)?.checkVisibility()", selector)
		p.eval("document.querySelector(%q).click()", selector)
	}
}

// has checks a property of all that a selector finds, with "|" between them.
func (p *page) has(selector, property, want string) {
	p.Helper()
	got := p.eval(`[...document.querySelectorAll(%q)].map((part) => part.%s).join("|")`, selector, property)
	testkit.Equal(p, property+" of "+selector, got, want)
}

// displays checks which of some elements are shown, by their ids.
func (p *page) displays(selector, ids string) {
	p.Helper()
	got := p.eval(`[...document.querySelectorAll(%q)].filter((part) => part.checkVisibility()).map((part) => part.id).join(" ")`, selector)
	testkit.Equal(p, "what shows of "+selector, got, ids)
}
