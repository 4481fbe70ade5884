package main

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/snakes/snakes/internal/testkit"
)

// This file has what the tests in a browser share: one built page, one Chromium, and its tabs.

var (
	built    = sync.OnceValues(build)
	chromium = sync.OnceValues(startChromium)

	stopChromium = func() {}
)

func TestMain(m *testing.M) {
	m.Run()
	stopChromium()
}

// needBrowser begins a test in a browser, and returns the page's HTML.
func needBrowser(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is slow")
	}
	t.Parallel()
	html, err := built()
	testkit.Must(t, err)
	return string(html)
}

// findProgram returns the path of the first that is installed.
func findProgram(names ...string) (path string, err error) {
	for _, name := range names {
		path, err = exec.LookPath(name)
		if err == nil {
			break
		}
	}
	return path, err
}

func findChromium() (string, error) {
	return findProgram("google-chrome", "chromium-browser", "chromium")
}

func startChromium() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		// The browser's own pages would take a process for each window.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,SpareRendererForSitePerProcess"),
		// Optimising the engine would take longer than the tests run it for, so only its hottest loops are.
		chromedp.Flag("js-flags", "--wasm-tiering-budget=500000000 --wasm-lazy-validation"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	stopChromium = func() {
		_ = chromedp.Cancel(ctx) // it waits for the browser to end
		release()
	}
	return ctx, chromedp.Do(ctx)
}

// idleTabs are those of earlier tests. A tab that has had the page loads it in half the time of a new one.
var idleTabs = make(chan context.Context, 64)

// takeTab gives a test a tab, with empty storage that no other test shares.
func (p *page) takeTab() context.Context {
	p.Helper()
	select {
	case tab := <-idleTabs:
		return tab
	default:
		return p.newTab()
	}
}

func (p *page) newTab() context.Context {
	p.Helper()
	_, err := findChromium()
	testkit.Needs(p, "Chromium on the PATH", err)
	browser, err := chromium()
	testkit.Must(p, err)
	tab, _ := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	testkit.Must(p, chromedp.Do(tab))
	return tab
}

// handOn leaves nothing of a test in its tab. After a failure the tab may be in any state, so it is closed.
func (p *page) handOn(tab context.Context) {
	if p.Failed() {
		_ = chromedp.Cancel(tab)
		return
	}
	p.eval(`document.querySelector("#unstored")?.setAttribute("hidden", "")`) // or the page would ask before it goes
	p.do(chromedp.Navigate("file://" + p.file("blank.html", "")))
	p.eval(`localStorage.clear();
		sessionStorage.clear();
		new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("snakes"), {onsuccess}))`)
	select {
	case idleTabs <- tab:
	default:
		_ = chromedp.Cancel(tab)
	}
}
