package cli

import (
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"
)

// The styles keep to the terminal's own 16 colours, which suit its background.
var (
	strong = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	accent = lipgloss.NewStyle().Foreground(lipgloss.Cyan)
	good   = lipgloss.NewStyle().Foreground(lipgloss.Green).Bold(true)
	bad    = lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true)
)

// paint styles one line of text, if the output takes colour.
func (a *app) paint(style lipgloss.Style, text string) string {
	if !a.colour {
		return text
	}
	return style.Render(text)
}

// enableColour readies the terminal for colour, unless the user wants none.
func enableColour() bool {
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// width returns the columns of the terminal, or 80.
func (a *app) width() int {
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); a.outTerminal && err == nil && width > 0 {
		return width
	}
	return 80
}

// fitted breaks text between words on a terminal. A pipe gets it whole.
func (a *app) fitted(text string) string {
	if !a.outTerminal {
		return text
	}
	return wrap(text, a.width())
}

// wrap breaks lines at spaces alone: lipgloss.Wrap would also split --an-option.
func wrap(text string, width int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		var wrapped strings.Builder
		column := 0
		for j, word := range strings.Split(line, " ") {
			n := lipgloss.Width(word)
			switch {
			case j > 0 && column+1+n > width:
				wrapped.WriteByte('\n')
				column = 0
			case j > 0:
				wrapped.WriteByte(' ')
				column++
			}
			wrapped.WriteString(word)
			column += n
		}
		lines[i] = wrapped.String()
	}
	return strings.Join(lines, "\n")
}
