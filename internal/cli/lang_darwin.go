package cli

import (
	"os/exec"
	"strings"
)

func systemLocale() string {
	locale, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLocale").Output()
	return strings.TrimSpace(string(locale))
}
