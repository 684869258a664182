//go:build !windows

package main

import "github.com/google/renameio/v2"

// replaceFile gives a new file the permissions that the umask allows.
func replaceFile(name string, content []byte) error { return renameio.WriteFile(name, content, 0o666) }
