package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report/text"
	"github.com/jvmadvise/jvmadvise/units"
)

// terminalWidth returns 0 unless w is a terminal that can move its cursor.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	columns, _, _ := term.GetSize(int(file.Fd()))
	return max(columns, 80)
}

// style lays text out for a file, or for standard output if the name is empty.
// Colour follows --color, then NO_COLOR, then CLICOLOR_FORCE, then the terminal.
func (s *settings) style(file string) text.Style {
	const widest = 120
	var style text.Style
	if file == "" {
		style.Width = min(terminalWidth(s.cmd.OutOrStdout()), widest)
	}
	switch when, forced := parse(s, "color", oneOf("auto", "always", "never")), os.Getenv("CLICOLOR_FORCE"); {
	case when == "always" || when == "never":
		style.Color = when == "always"
	case os.Getenv("NO_COLOR") == "":
		style.Color = style.Width > 0 || file == "" && forced != "" && forced != "0"
	}
	return style
}

// withProgress runs a scan, and shows how far it is if it takes a while and
// standard error is a terminal.
func withProgress[T any](cmd *cobra.Command, options advisor.Options, scan func(advisor.Options) (T, error)) (T, error) {
	stderr := cmd.ErrOrStderr()
	if terminalWidth(stderr) == 0 {
		return scan(options)
	}
	options.Progress = &advisor.Progress{}
	start, done := time.Now(), make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for wait, shown := 500*time.Millisecond, false; ; wait, shown = 100*time.Millisecond, true {
			select {
			case <-time.After(wait):
				fmt.Fprintf(stderr, "\r\x1b[K%s (%.0f s)", describeProgress(options.Progress), time.Since(start).Seconds())
			case <-done:
				if shown {
					fmt.Fprint(stderr, "\r\x1b[K")
				}
				return
			}
		}
	})
	defer showing.Wait()
	defer close(done)
	return scan(options)
}

func describeProgress(p *advisor.Progress) string {
	if batches := p.Batches.Load(); batches > 0 {
		return fmt.Sprintf("applying rules: %d%%", 100*p.Judged.Load()/batches)
	}
	total := p.Total.Load()
	if total == 0 {
		return "reading"
	}
	return fmt.Sprintf("reading: %s of %s", units.Size(min(p.Read.Load(), total)), units.Size(total))
}
