package cli

import (
	"os"
	"path/filepath"
	"runtime"
)

// dataFolder returns the place where this system's programs keep a user's data.
// With no home folder it returns one in the working folder.
func dataFolder() string {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "ronda")
	}
	if base := os.Getenv("LocalAppData"); runtime.GOOS == "windows" && base != "" {
		return filepath.Join(base, "ronda")
	}
	home, err := os.UserHomeDir()
	switch {
	case err != nil:
		return "ronda-data"
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "ronda")
	}
	return filepath.Join(home, ".local", "share", "ronda")
}
