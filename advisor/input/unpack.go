package input

import (
	"archive/zip"
	"errors"
	"fmt"
	"slices"
	"strings"
)

var errEmpty = errors.New("empty; check that the build or the JVM has written it")

// add tells a file's kind, after unwrapping so many layers already.
func (s *Set) add(f File, depth int) error {
	if depth > MaxNesting {
		return fmt.Errorf("packed in more than %d layers; unpack it first", MaxNesting)
	}
	magic, err := f.peek(magicSize)
	switch {
	case err != nil:
		return err
	case len(magic) == 0 && (f.Named() || !isClass(f.Name, nil) && !namedLikeArchive(f.Name)):
		return errEmpty
	case decompressorOf(magic) != nil:
		f.open = f.open.through(decompressorOf(magic))
		return s.add(f, depth+1)
	case isZip(magic) || isScript(magic):
		return s.addZip(f, depth, isScript(magic))
	case isClass(f.Name, magic):
		f.Kind = Class
	case isJmod(magic) || namedLikeArchive(f.Name):
		f.Kind = Archive
	case refusal(magic) != nil:
		return refusal(magic)
	}
	return s.keep(f)
}

func (s *Set) keep(f File) (err error) {
	if f.Kind == Text {
		f.Head, err = f.peek(headSize)
		if !f.piped && int64(len(f.Head)) > f.packedBytes*maxTextInflation {
			return errInflates
		}
	} else {
		f, err = f.Reusable()
	}
	if err == nil {
		s.Files = append(s.Files, f)
	}
	return err
}

// addZip adds a Java archive whole, and any other zip as if it were a folder.
// A script may be a launch script with a jar behind it.
func (s *Set) addZip(f File, depth int, script bool) error {
	f, err := f.Reusable()
	if err != nil {
		return err
	}
	if namedLikeArchive(f.Name) {
		f.Kind = Archive
		return s.keep(f)
	}
	content, size, err := f.OpenAt()
	if err != nil {
		return err
	}
	s.bundles = append(s.bundles, content)
	bundle, err := zip.NewReader(content, size)
	switch {
	case err != nil && script:
		return s.keep(f)
	case err != nil:
		return fmt.Errorf("a damaged zip (%w); copy it again", err)
	case slices.ContainsFunc(bundle.File, marksJavaArchive):
		f.Kind = Archive
		return s.keep(f)
	}
	s.addMembers(f, bundle, depth+1)
	return nil
}

// addMembers shares the zip's packed size among its members, so that together
// they inflate no further than it may, however they overlap or nest.
func (s *Set) addMembers(f File, bundle *zip.Reader, depth int) {
	total := 1.0
	for _, entry := range bundle.File {
		total += float64(entry.CompressedSize64)
	}
	for _, entry := range bundle.File {
		if !entry.FileInfo().IsDir() && !strings.HasPrefix(entry.Name, "__MACOSX/") {
			member := File{Name: f.Name + "!/" + entry.Name, Argument: f.Argument, open: entry.Open}
			member.packedBytes = int64(float64(f.packedBytes) * (float64(entry.CompressedSize64) / total))
			s.skip(member, s.add(member, depth))
		}
	}
}

func marksJavaArchive(entry *zip.File) bool {
	top, _, _ := strings.Cut(entry.Name, "/")
	return top == "META-INF" || top == "WEB-INF" || top == "BOOT-INF"
}
