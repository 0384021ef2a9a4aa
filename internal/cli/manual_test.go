package cli

import (
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/words"
)

func TestManPages(t *testing.T) {
	page := ManPages(words.Spanish, "v1.2.3")["ronda-sudoku-generate.1"]
	for _, want := range []string{`.TH RONDA-SUDOKU-GENERATE 1 "" "Ronda v1.2.3"`, "\n.SH EJEMPLOS\n", `\fB\&\-\-seed N\fR`} {
		if !strings.Contains(page, want) {
			t.Errorf("no %q in:\n%s", want, page)
		}
	}
	if got, want := roff("a\n.5 \\ 'b'"), `\&a`+"\n"+`\&.5 \e \(aqb\(aq`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
