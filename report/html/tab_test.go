//go:build browser

package html_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// browser is the one Chromium of all the tests. chromedp finds it on PATH, and
// turns its sandbox off only for root.
var browser context.Context

func TestMain(m *testing.M) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browser); err != nil {
		fmt.Fprintln(os.Stderr, "these tests need chromium on PATH:", err)
		os.Exit(1) //nolint:gocritic // Nothing was started.
	}
	m.Run()
}

// A tab shows one page, from a file.
type tab struct {
	t   testing.TB
	ctx context.Context

	mutex sync.Mutex
	// complaints are console messages, which include policy violations, and requests.
	complaints []string
}

// open fails the test if, by its end, the page has logged or requested anything.
func open(t testing.TB, markup string) *tab {
	t.Helper()
	file := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(file, []byte(markup), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(browser)
	b := &tab{t: t, ctx: ctx}
	t.Cleanup(func() {
		for _, complaint := range b.takeComplaints() {
			t.Error(complaint)
		}
		closeTab()
	})
	if err := chromedp.Listen(ctx, b.hear); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.EmulateViewport(1200, 900), chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(file)}).String()))
	b.expect(`performance.getEntriesByName("usable").length === 1`)
	return b
}

func (b *tab) hear(event any) {
	var complaint string
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		complaint = "the page called console." + string(e.Type)
	case *runtime.EventExceptionThrown:
		complaint = "exception: " + e.ExceptionDetails.Exception.Description
	case *log.EventEntryAdded:
		complaint = "console: " + e.Entry.Text
	case *page.EventJavascriptDialogOpening:
		complaint = "dialog: " + e.Message
	case *network.EventRequestWillBeSent:
		if address := e.Request.URL; !strings.HasSuffix(address, "/report.html") && address != "data:," {
			complaint = "request: " + address
		}
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if complaint != "" {
		b.complaints = append(b.complaints, complaint)
	}
}

// takeComplaints first waits for a frame, so that what the page has begun is heard of.
func (b *tab) takeComplaints() []string {
	run(b, chromedp.Evaluate[float64](`new Promise(requestAnimationFrame)`, chromedp.EvalAwaitPromise))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	taken := b.complaints
	b.complaints = nil
	return taken
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(steps...))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	at := b.box(selector)
	b.do(chromedp.MouseClickXY(at.X+at.Width/2, at.Y+at.Height/2))
}

func (b *tab) press(selector, keys string) {
	b.t.Helper()
	eval[bool](b, fmt.Sprintf(`shown(%q)[0].focus(); true`, selector))
	b.do(chromedp.KeyEvent(keys))
}

// prelude is what expressions may use: $ finds an element, shown lists the
// visible ones, and text joins their text.
const prelude = `const $ = (s) => document.querySelector(s),
	shown = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility()),
	text = (s) => shown(s).map((e) => e.textContent).join("|");`

func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T]("{"+prelude+expression+"}"))
}

// expect waits for an expression to be true.
func (b *tab) expect(format string, arguments ...any) {
	b.t.Helper()
	expression := fmt.Sprintf(format, arguments...)
	for deadline := time.Now().Add(20 * time.Second); !eval[bool](b, "Boolean("+expression+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s", expression)
		}
	}
}

// A box is an element's place in the viewport.
type box struct{ X, Y, Width, Height float64 }

func (b *tab) box(selector string) box {
	b.t.Helper()
	b.expect(`shown(%q).length > 0`, selector)
	return eval[box](b, fmt.Sprintf(`const e = shown(%q)[0]; e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect(); ({X: r.x, Y: r.y, Width: r.width, Height: r.height})`, selector))
}
