// Package shareddata gives tests the large sample files that are kept beside
// the repository, in ../shared/data, because their licences keep them out of it.
package shareddata

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a sample such as "sudoku/17clue.txt". It skips the
// test when the folder is absent.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := filepath.Join(moduleRoot(tb), "..", "shared", "data")
	if _, err := os.Stat(dir); err != nil {
		tb.Skip("the sample files in ../shared/data are absent")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Lines returns a sample's lines, without the empty ones and # comments.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	text, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func moduleRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			tb.Fatal("no go.mod above the test's folder")
		}
		dir = filepath.Dir(dir)
	}
}
