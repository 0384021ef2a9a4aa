//go:build !windows && !darwin

package cli

// systemLocale has nothing to add here: the environment is the system's setting.
func systemLocale() string { return "" }
