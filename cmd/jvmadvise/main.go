// Command jvmadvise reads class files, GC logs and profiles, and recommends
// heap, GC and code changes.
package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitClean    = 0
	exitFindings = 1
	exitTrouble  = 2
)

// errFindings ends a command that ran well and found what should fail a build.
var errFindings = errors.New("findings")

// version is set by the linker in release builds.
var version string

// headroom counts as live heap and, never touched, takes no memory. It spares a
// small scan most of its garbage collections, and does not inflate a large one
// as a higher GOGC would.
const headroom = 24 << 20

func main() {
	ballast := make([]byte, headroom)
	status := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitClean
	case errors.Is(err, errFindings):
		return exitFindings
	}
	printLines(stderr, "jvmadvise: ", withoutSecrets(err))
	return exitTrouble
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "jvmadvise",
		Short:         "Recommend heap, GC and code changes from class files, GC logs and profiles",
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().String("config", "", "read this `FILE` in place of the nearest "+configName+"; \"none\" reads no file")
	root.PersistentFlags().String("color", "auto", "`WHEN` to use colour: auto, always or never")
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(newScanCommand(), newCompareCommand(), newQueryCommand(), newExplainCommand(), newRulesCommand())
	return root
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "" {
		return strings.Trim(info.Main.Version, "v()")
	}
	return cmp.Or(version, "devel")
}
