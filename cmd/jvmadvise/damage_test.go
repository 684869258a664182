package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/report"
)

// FuzzDamagedScan damages real classes, logs and profiles so little that most
// are still read, and takes them through every rule and format. It reaches the
// facts and reports behind the parsers, which the parsers' own targets do not.
func FuzzDamagedScan(f *testing.F) {
	f.Add(uint64(1))
	f.Add(uint64(2))
	jars := fixtures(f, "rulesets/*/testdata/*.jar", "advisor/facts/codefacts/testdata/*.jar")
	records := fixtures(f, "gclog/testdata/*/*.gz", "rulesets/gc/testdata/*.gz", "profile/testdata/*.gz")
	f.Fuzz(func(t *testing.T, seed uint64) {
		random, in, out := rand.New(rand.NewPCG(seed, 0)), t.TempDir(), t.TempDir()
		files := map[string][]byte{}
		for range 12 {
			for _, class := range classesIn(t, pick(random, jars)) {
				files[fmt.Sprint(len(files), ".class")] = damageClass(random, class)
			}
		}
		for range 1 + random.IntN(8) {
			files[fmt.Sprint(len(files), ".record")] = damageRecord(random, gunzip(t, pick(random, records)))
		}
		for name, content := range files {
			if err := os.WriteFile(filepath.Join(in, name), content, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		args := []string{"scan", in, "../../profile/testdata/planted.jar", "--config=none", "--verbose", "--max-findings=0"}
		for _, format := range formatNames() {
			args = append(args, "--format", format+"="+filepath.Join(out, format))
		}
		var stderr strings.Builder
		if run(t.Context(), args, nil, io.Discard, &stderr) == exitTrouble {
			t.Fatalf("seed %d: %s", seed, &stderr)
		}
		for _, format := range formatNames() {
			written, err := os.ReadFile(filepath.Join(out, format))
			if i := bytes.IndexFunc(written, func(r rune) bool { return r != '\n' && r != '\t' && report.IsControl(r) }); i >= 0 || err != nil {
				t.Errorf("seed %d: %s has a control character after %q (%v)", seed, format, written[max(i-60, 0):i+1], err)
			}
		}
	})
}

func fixtures(tb testing.TB, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob("../../" + pattern)
		if names = append(names, matches...); len(matches) == 0 {
			tb.Fatalf("no fixture matches %s", pattern)
		}
	}
	return names
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func classesIn(t *testing.T, name string) (classes [][]byte) {
	jar, err := zip.OpenReader(name)
	if err != nil {
		t.Fatal(err)
	}
	defer jar.Close()
	for _, member := range jar.File {
		if content, err := fs.ReadFile(jar, member.Name); err == nil && strings.HasSuffix(member.Name, ".class") {
			classes = append(classes, content)
		}
	}
	return classes
}

func gunzip(t *testing.T, name string) []byte {
	packed, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func damageByte(random *rand.Rand, content []byte) {
	at := &content[random.IntN(len(content))]
	*at = pick(random, []byte{*at + 1, *at - 1, byte(random.Uint32()), pick(random, content), 0, 0x1b, 0xff})
}

// damageClass keeps only the changes after which the class still parses.
func damageClass(random *rand.Rand, class []byte) []byte {
	for range 1 << random.IntN(7) {
		damaged := slices.Clone(class)
		damageByte(random, damaged)
		if _, err := classfile.Parse(damaged); err == nil {
			class = damaged
		}
	}
	return class
}

var number = regexp.MustCompile(`\d+`)

// damageRecord changes bytes in a recording, and numbers, lines and bytes in a text.
func damageRecord(random *rand.Rand, content []byte) []byte {
	changes := 1 << random.IntN(9)
	if bytes.HasPrefix(content, []byte("FLR\x00")) {
		for range changes {
			damageByte(random, content)
		}
		return content
	}
	extremes := []string{"0", "1", "999999", "2147483648", "3999999999", "999999999999999", "9223372036854775807"}
	lines := slices.Collect(bytes.Lines(content))
	for range changes {
		switch line := &lines[random.IntN(len(lines))]; random.IntN(5) {
		case 0:
			*line = pick(random, lines)
		case 1:
			damageByte(random, *line)
		default:
			*line = number.ReplaceAllFunc(*line, func(old []byte) []byte {
				return pick(random, [][]byte{old, old, old, []byte(pick(random, extremes))})
			})
		}
	}
	if random.IntN(4) == 0 {
		lines = lines[:1+random.IntN(len(lines))]
	}
	return bytes.Join(lines, nil)
}
