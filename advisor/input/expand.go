package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/units"
)

// StdinName stands for standard input in reports.
const StdinName = "stdin"

// A Set is the files behind a list of names. Close it when they have been read.
type Set struct {
	Files []File
	// Arguments are the names given, less those that only repeat earlier ones.
	Arguments []string
	// Diagnostics lists the members of folders and zips that cannot be read.
	Diagnostics []diag.Diagnostic

	meter *Meter
	// seen holds real paths, so that links neither loop nor give a file twice.
	seen    map[string]bool
	repeats int
	bundles []io.Closer
}

// Expand finds the files behind the names; "-" is stdin. A name that leads to
// no file at all is an error.
func Expand(ctx context.Context, names []string, stdin io.Reader, meter *Meter) (*Set, error) {
	s := &Set{meter: meter, seen: map[string]bool{}}
	for _, name := range names {
		files, repeats, diagnostics := len(s.Files), s.repeats, len(s.Diagnostics)
		var err error
		if name == "-" {
			name = StdinName
			err = s.addStdin(stdin)
		} else {
			err = s.addPath(ctx, File{Name: name, Argument: name})
		}
		switch {
		case err != nil:
			err = fmt.Errorf("%s: %w", name, plain(err))
		case s.repeats > repeats:
			continue
		case len(s.Files) > files:
			s.Arguments = append(s.Arguments, name)
			continue
		case len(s.Diagnostics) > diagnostics:
			err = errors.New(s.Diagnostics[diagnostics].String())
		default:
			err = fmt.Errorf("%s: holds no files; build the project, or give a folder with classes or logs", name)
		}
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close releases the zips that the files lie in.
func (s *Set) Close() error {
	var errs []error
	for _, bundle := range s.bundles {
		errs = append(errs, bundle.Close())
	}
	return errors.Join(errs...)
}

// plain words an error for the user, without the system call and the path.
func plain(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("no such file or folder; check the path")
	}
	if errors.Is(err, zstd.ErrWindowSizeExceeded) {
		return fmt.Errorf("packed by zstd with a window over %s; unpack it first", units.Size(maxZstdWindow))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (s *Set) addStdin(stdin io.Reader) error {
	if s.repeat("-") {
		return nil
	}
	return s.add(File{Name: StdinName, Argument: StdinName, piped: true, open: func() (io.ReadCloser, error) { return io.NopCloser(stdin), nil }}, 0)
}

func (s *Set) repeat(real string) bool {
	if s.seen[real] {
		s.repeats++
		return true
	}
	s.seen[real] = true
	return false
}

func (s *Set) addPath(ctx context.Context, f File) error {
	info, err := os.Stat(f.Name)
	if err != nil {
		return err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		if !f.Named() {
			return nil
		}
		f.piped, f.open = true, func() (io.ReadCloser, error) { return os.Open(f.Name) }
		return s.add(f, 0)
	}
	real, err := filepath.Abs(f.Name)
	if err != nil {
		return err
	}
	if real, err = filepath.EvalSymlinks(real); err != nil {
		return err
	}
	return s.addReal(ctx, f, real, info)
}

func (s *Set) addReal(ctx context.Context, f File, real string, info fs.FileInfo) error {
	if s.repeat(real) {
		return nil
	}
	if info.IsDir() {
		return s.addFolder(ctx, f, real)
	}
	s.meter.Total.Add(info.Size())
	f.packedBytes = max(info.Size(), minPackedBytes)
	f.open = func() (io.ReadCloser, error) {
		file, err := os.Open(real)
		if err != nil {
			return nil, err
		}
		return metered{file, info.Size(), s.meter}, nil
	}
	return s.add(f, 0)
}

func (s *Set) addFolder(ctx context.Context, folder File, real string) error {
	entries, err := os.ReadDir(real)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		member := File{Name: filepath.Join(folder.Name, entry.Name()), Argument: folder.Argument}
		info, err := entry.Info()
		if err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			err = s.addReal(ctx, member, filepath.Join(real, entry.Name()), info)
		} else if err == nil {
			err = s.addPath(ctx, member)
		}
		s.skip(member, err)
	}
	return nil
}

func (s *Set) skip(member File, err error) {
	if err != nil && !errors.Is(err, errEmpty) {
		s.Diagnostics = append(s.Diagnostics, diag.Diagnostic{File: member.Name, Message: plain(err).Error(), Skipped: 1})
	}
}
