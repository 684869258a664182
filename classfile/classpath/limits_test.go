package classpath_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/classfile/classpath"
)

const mib = 1 << 20

// declaring returns an archive of members that claim a size and hold nothing.
// One within the limits is opened, and found to be damaged.
func declaring(size uint64, padding int, names ...string) []byte {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for _, name := range names {
		_, _ = z.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size})
	}
	w, _ := z.CreateHeader(&zip.FileHeader{Name: "padding"})
	_, _ = w.Write(make([]byte, padding))
	_ = z.Close()
	return out.Bytes()
}

func nest(depth int) []byte {
	if depth == 0 {
		return jar(class("A.class", "A"))
	}
	return jar(member{"d.jar", nest(depth - 1)})
}

func TestLimits(t *testing.T) {
	const opened = "unexpected EOF"
	for _, c := range []struct {
		name         string
		within, past []byte
		read, refuse string
	}{
		{"nesting", nest(4), nest(5), "d.jar!/A.class", "archives nest more than 4 deep"},
		{"class", declaring(64*mib, 0, "A.class"), declaring(64*mib+1, 0, "A.class"), opened, "A.class: larger than the limit of 64 MiB"},
		{"nested archive", declaring(mib, 21*mib, "l.jar"), declaring(1024*mib+1, 21*mib, "l.jar"), opened, "l.jar: larger than the limit of 1024 MiB"},
		{"small jar", declaring(128*mib, 0, "l.jar"), declaring(128*mib+1, 0, "l.jar"), opened, "the archive inflates"},
		{"large jar", declaring(200*mib, 4*mib, "l.jar"), declaring(201*mib, 4*mib, "l.jar"), opened, "the archive inflates"},
		{"classes together", declaring(60*mib, 0, "A.class", "B.class"), declaring(60*mib, 0, "A.class", "B.class", "C.class", "D.class"), opened, "2 skipped: 0: the archive inflates"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(t, classpath.Options{}, c.within); !strings.Contains(got, c.read) || strings.Contains(got, c.refuse) {
				t.Errorf("within the limit: %s", got)
			}
			if got := describe(t, classpath.Options{}, c.past); !strings.Contains(got, c.refuse) {
				t.Errorf("past the limit: %s", got)
			}
		})
	}
}

func TestMemberIsHeldToTheSizeItDeclares(t *testing.T) {
	honest := jar(member{"A.class", make([]byte, mib)})
	z, _ := zip.NewReader(bytes.NewReader(honest), int64(len(honest)))
	z.File[0].UncompressedSize64 = 100
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	_ = w.Copy(z.File[0])
	_ = w.Close()
	if got := describe(t, classpath.Options{}, out.Bytes()); !strings.Contains(got, "A.class: it cannot be read (zip: not a valid") {
		t.Error(got)
	}
}

func TestLargeClassFileIsNotRead(t *testing.T) {
	source := classpath.Source{Name: "A.class", Open: func() (classpath.File, int64, error) { return memory{}, 64*mib + 1, nil }}
	path, err := classpath.Load(t.Context(), []classpath.Source{source}, classpath.Options{})
	if err != nil || !strings.Contains(fmt.Sprint(path.Results[0].Err), "larger than the limit of 64 MiB") {
		t.Errorf("%v, %v", err, path)
	}
}

func TestFanOfTinyArchivesEnds(t *testing.T) {
	fan := jar()
	for range 3 {
		fan = jar(slices.Repeat([]member{{"l.jar", fan}}, 30)...)
	}
	if got := describe(t, classpath.Options{}, fan); !strings.Contains(got, "the archive inflates") {
		t.Errorf("27,000 archives were opened: %.200s", got)
	}
}
