package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/suggest"
)

// strayOption matches a JVM option that can hold a secret, and the rest of its line.
var strayOption = regexp.MustCompile(`(\B-(?:D|javaagent:|agentlib:|agentpath:|XX:On\w*Error)[^\s=]*=).*`)

// withoutSecrets cuts an error short where it quotes JVM options that were
// taken for something else: a path, a flag's value or a key.
func withoutSecrets(err error) error {
	return errors.New(strayOption.ReplaceAllString(err.Error(), "$1… is a JVM option; put those in one text, as the value of jvm-options"))
}

func printLines(w io.Writer, prefix string, err error) {
	for line := range strings.Lines(err.Error()) {
		if line = strings.TrimSpace(line); line != "" {
			fmt.Fprintln(w, prefix+report.Printable(line))
		}
	}
}

// explainFlagError never repeats the argument, which may be a stray -Dpassword=...
func explainFlagError(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	}
	if unknown.GetSpecifiedShortnames() != "" {
		return fmt.Errorf(`unknown flag -%s; put the JVM's options in quotes after --jvm-options, or see %s --help`, unknown.GetSpecifiedName(), cmd.CommandPath())
	}
	var known []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
	name := "--" + unknown.GetSpecifiedName()
	return fmt.Errorf("unknown flag %s%s", name, cmp.Or(suggest.Hint(name, known), "; see "+cmd.CommandPath()+" --help"))
}
