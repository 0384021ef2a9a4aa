package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/ronda-games/ronda/internal/words"
)

// chooseLang finds the language before the command line is parsed, so that a
// mistake anywhere in it is told in that language.
func chooseLang(args []string) words.Lang {
	var chosen words.Lang
	for i, arg := range args {
		if arg == "--" {
			break
		}
		tag, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			tag, found = args[i+1], true
		}
		if lang, ok := words.ParseLang(tag); found && ok {
			chosen = lang
		}
	}
	if chosen != "" {
		return chosen
	}
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" {
		locale = systemLocale()
	}
	lang, _ := words.ParseLang(locale)
	return lang
}
