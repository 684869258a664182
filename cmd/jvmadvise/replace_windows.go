package main

import (
	"bytes"

	"github.com/natefinch/atomic"
)

func replaceFile(name string, content []byte) error {
	return atomic.WriteFile(name, bytes.NewReader(content))
}
