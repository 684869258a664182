//go:build browser

package html_test

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jvmadvise/jvmadvise/advisor"
)

var (
	screenshot = flag.Bool("screenshot", false, "rewrite docs/images/report.png")
	logToOpen  = flag.String("log", "", "the GC log for BenchmarkOpen, in place of a synthetic one")
)

const (
	pausePlot = `.plot[aria-label^=Pauses]`
	// pixels is an expression for what the visible charts show.
	pixels = `shown("canvas").map((c) => c.toDataURL())`
)

// expectPainted waits until each visible chart has more colours than its axes alone would.
func (b *tab) expectPainted() {
	b.t.Helper()
	b.expect(`shown("canvas").length > 0 && shown("canvas").every((c) => {
		const copy = new OffscreenCanvas(c.width, c.height).getContext("2d");
		copy.drawImage(c, 0, 0);
		return copy.getImageData(0, 0, c.width, c.height).data.some((red, i, all) => i %% 4 === 0 && all[i + 3] > 128 && Math.max(Math.abs(red - all[i + 1]), Math.abs(red - all[i + 2])) > 60);
	})`)
}

func TestZoomAndHover(t *testing.T) {
	b := open(t, render(t, scan(t, evidence...)))
	b.expectPainted()
	whole := eval[string](b, `window.before = `+pixels+`; text(".window")`)

	plot := b.box(".timeline .u-over")
	y := plot.Y + plot.Height/2
	b.do(chromedp.DragAndDropXY(plot.X+plot.Width*0.4, y, plot.X+plot.Width*0.6, y))
	b.expect(`text(".window") !== %q && $(".timeline.zoomed")`, whole)
	b.expect(`%s.slice(0, shown(".timeline canvas").length).every((now, i) => now !== before[i])`, pixels)

	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, plot.X+plot.Width/2, y))
	b.expect(`/MiB/.test(text(".chart:nth-of-type(1) output")) && /MiB\/s|GiB\/s/.test(text(".chart output"))`)

	b.click(`[data-zoom=reset]`)
	b.expect(`text(".window") === %q`, whole)
	b.press(pausePlot, "+")
	b.expect(`$(".timeline.zoomed")`)
	b.press(pausePlot, "0")
	b.expect(`text(".window") === %q`, whole)
}

func TestTheWorstPauseIsDrawn(t *testing.T) {
	b := open(t, render(t, scan(t, longLog(t, 100_000))))
	b.press(pausePlot, kb.ArrowUp)
	b.expect(`/^988 ms young.*long\.log:33332$/.test(text(".tip"))`)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.expect(`/^9\.\d+ ms /.test(text(".tip"))`)
}

func TestFilter(t *testing.T) {
	b := open(t, render(t, scan(t, evidence...)))
	b.expect(`text(".finding .number") === "1"`)
	b.press(`#filter [name=words]`, "feed SPLIT")
	b.expect(`text(".finding .number") === "2|3" && text("[name=shown]") === "2 of 3 shown"`)
	b.click(`#filter [value=note]`)
	b.expect(`shown(".rule").length === 0`)
	// A link reaches a finding that the filter hides.
	b.click(`.headlines a`)
	b.expect(`shown("#finding-1 .detail").length === 1 && $("#filter [name=words]").value === ""`)
}

func TestFindingsAndChartsLinkBothWays(t *testing.T) {
	b := open(t, render(t, scan(t, demo+"gc.log", recorded+"jdk11-cms.log.gz")))
	shownRun := eval[string](b, `shown(".panel")[0].id`)
	finding := eval[string](b, fmt.Sprintf(`$('.finding:has([data-finding]:not([href="#charts-%s"]))').id`, strings.TrimPrefix(shownRun, "run-")))
	if !eval[bool](b, `$("#`+finding+`").open`) {
		b.click("#" + finding + " summary")
	}

	b.click("#" + finding + " [data-finding]")
	b.expect(`shown(".panel").length === 1 && shown(".panel")[0].id !== %q && shown(".timeline.zoomed").length === 1`, shownRun)
	b.expect(`document.activeElement.matches('.lane .chosen[href="#%s"]')`, finding)
	b.expect(`Math.abs(shown(".timeline")[0].getBoundingClientRect().top) < 50`)
	b.expectPainted()

	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect(`$(":target").id === %q && $(":target").contains(document.activeElement)`, finding)

	b.click(`.switch [value=` + shownRun + `]`)
	b.expect(`shown(".panel").map((p) => p.id).join() === %q`, shownRun)
}

func TestFlameGraph(t *testing.T) {
	b := open(t, render(t, scan(t, evidence...)))
	b.expect(`text(".frame.inlined") === "String.split" && text(".frame.native") === "read" && text(".frame.kernel") === "vfs_read"`)
	b.press(`.flame input`, "java.")
	b.expect(`text(".matched") === "75%% of the total"`)
	b.click(`.frame.native`)
	b.expect(`text(".frame:not(.above)") === "read|vfs_read"`)
	b.do(chromedp.KeyEvent(kb.ArrowDown))
	b.expect(`text(".status") === "vfs_read25%%, kernel"`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect(`shown(".frame.above").length === 0`)

	b.click(`.rule:not([open]) > summary`)
	b.click(`#finding-2 [href="#flame-0"]`)
	b.expect(`document.activeElement.matches(".frame.marked") && text(".status code") === "com.example.quotes.Feed.replay"`)
	b.click(`.status [href="#finding-3"]`)
	b.expect(`shown("#finding-3 .excerpt").length === 1`)
}

func TestCopyThePlan(t *testing.T) {
	b := open(t, render(t, scan(t, evidence...)))
	eval[bool](b, `navigator.clipboard.writeText = async (text) => { window.copied = text }; true`)
	b.click(`[data-copy]`)
	b.expect(`copied === text("ins").replaceAll("|", " ") && text("[data-copy]").startsWith("Copied")`)
}

func TestEveryKindOfInputDraws(t *testing.T) {
	logs, _ := filepath.Glob(recorded + "*.log.gz")
	logs = append(logs, profiles+"stopped.hlog.gz", profiles+"traps.jfr.gz", profiles+"zgc.jfr.gz")
	b := open(t, render(t, scan(t, logs...)))
	b.expect(`shown("[name=run]").length >= %d`, len(logs))
	for i := range eval[int](b, `shown("[name=run]").length`) {
		b.click(fmt.Sprintf(`[value=run-%d]`, i))
		b.expectPainted()
		eval[bool](b, `shown(".timeline [type=checkbox], [data-zoom=in]").forEach((e) => e.click()); true`)
		b.expect(`!/NaN|undefined|Invalid/.test(text(".window"))`)
	}
}

func TestComparisonDrawsBothRuns(t *testing.T) {
	b := open(t, renderComparison(t, demo+"gc.log", recorded+"jdk25-g1.log.gz"))
	b.expectPainted()
	b.expect(`shown(".chart").length >= 4 && shown(".chart .legend").every((l) => /^before.*after/.test(l.textContent))`)
}

func TestThemesWidthsAndPrint(t *testing.T) {
	b := open(t, render(t, scan(t, evidence...)))
	b.expectPainted()
	eval[bool](b, `window.light = `+pixels+`; true`)
	b.click(`#theme`)
	b.expect(`getComputedStyle(document.documentElement).colorScheme === "dark" && %s[0] !== light[0]`, pixels)

	eval[bool](b, `addEventListener("beforeprint", () => { window.printed = $(".timeline .uplot").offsetWidth }); true`)
	run(b, chromedp.PrintToPDF())
	b.expect(`printed < 680 && $(".timeline .uplot").offsetWidth > 1000`)

	b.do(chromedp.EmulateViewport(360, 700))
	b.expect(`$(".timeline .uplot").offsetWidth < 360 && document.documentElement.scrollWidth <= 360`)
}

// untouchedServer fails the test if anything is asked of it.
func untouchedServer(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the page requested %s", r.URL) }))
	t.Cleanup(server.Close)
	return server.URL
}

func TestHostileNamesStayText(t *testing.T) {
	url := untouchedServer(t)
	b := open(t, render(t, taint(scan(t, evidence...), hostile(url), url)))
	b.press(pausePlot, kb.ArrowUp)
	b.expect(`["h1", "ins", ".tip", ".entry", ".frame", ".excerpt"].every((s) => text(s).includes("onerror=alert(1)>\\u202e"))`)
	b.click(`.why summary`)
	b.expect(`text(".prose").includes("<script>alert(1)</script>") && document.images.length === 0 && document.scripts.length === 2`)
}

// This also shows that a tab's complaints are heard.
func TestThePolicyStopsWhatEscapingMisses(t *testing.T) {
	url := untouchedServer(t)
	breach := fmt.Sprintf(`<img src="%s"><script>window.ran = true</script><h1>`, url)
	b := open(t, strings.Replace(render(t, scan(t, demo+"gc.log")), "<h1>", breach, 1))
	b.expect(`window.ran === undefined`)
	complaints := strings.Join(b.takeComplaints(), "\n")
	for _, want := range []string{"img-src", "script-src", "request: " + url} {
		if !strings.Contains(complaints, want) {
			t.Errorf("no complaint of %s in:\n%s", want, complaints)
		}
	}
}

func TestDemo(t *testing.T) {
	image, _ := filepath.Abs("../../docs/images/report.png")
	t.Chdir(demo)
	r, err := advisor.Scan(t.Context(), []string{"app.jar", "gc.log"}, advisor.Options{Timeline: true, MaxFindings: 20})
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, render(t, r))
	b.expectPainted()
	if *screenshot {
		b.do(chromedp.EmulateViewport(1100, eval[int64](b, `Math.ceil(shown(".chart")[1].getBoundingClientRect().bottom) + 6`)))
		b.expect(`$(".timeline .uplot").offsetWidth < 1100`)
		b.expectPainted()
		if err := os.WriteFile(image, run(b, chromedp.CaptureScreenshot()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkOpen reports the time from navigation until the charts have been painted.
func BenchmarkOpen(b *testing.B) {
	log := *logToOpen
	if log == "" {
		log = longLog(b, 200_000)
	}
	page, total := render(b, scan(b, log)), 0.0
	for b.Loop() {
		total += run(open(b, page), chromedp.Evaluate[float64](
			`new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => performance.now())`, chromedp.EvalAwaitPromise))
	}
	b.ReportMetric(total/float64(b.N), "ms/load")
	b.ReportMetric(float64(len(page))/1e6, "MB")
}
