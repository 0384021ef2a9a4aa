// Gen writes what package web embeds, and runs in that package's folder: the
// OpenAPI document and the TypeScript types, from the table of routes, and the
// bundle of the pages. It needs `npm ci` to have run in ui/.
package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ronda-games/ronda/internal/web"
)

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func generate() error {
	api, err := describe(web.Routes())
	if err != nil {
		return err
	}
	if err := write("ui/api.gen.ts", api.typeScript()); err != nil {
		return err
	}
	files, err := bundle()
	if err != nil {
		return err
	}
	if files["openapi.json"], err = api.openAPI(); err != nil {
		return err
	}
	stale, _ := os.ReadDir("dist") // there may be none yet
	for _, entry := range stale {
		if _, ok := files[entry.Name()]; !ok {
			if err := os.Remove(filepath.Join("dist", entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, content := range files {
		if err := write(filepath.Join("dist", name), content); err != nil {
			return err
		}
	}
	return nil
}

// write leaves a file alone if it is current, for the sake of tools that watch it.
func write(path string, content []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	return os.WriteFile(path, content, 0o644)
}
