package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/ronda-games/ronda/internal/roster"
	"github.com/ronda-games/ronda/internal/wire"
)

// teamStyle gives each team a colour.
func teamStyle(team int) lipgloss.Style {
	styles := []lipgloss.Style{accent, accent.Foreground(lipgloss.Magenta), accent.Foreground(lipgloss.Green), accent.Foreground(lipgloss.Blue)}
	return styles[team%len(styles)]
}

// drawTeams draws each team as a card, as many abreast as fit.
func (a *app) drawTeams(sheet wire.TeamsSheet) {
	for r, teams := range sheet.Rounds {
		if len(sheet.Rounds) > 1 {
			fmt.Fprintln(a.out, a.paint(strong, a.lang.Say("teams.round", "Number", r+1)))
		}
		width := 0
		cards := make([]string, len(teams))
		for t, team := range teams {
			title := a.paint(teamStyle(t).Bold(true), a.lang.Say("teams.team", "Number", t+1))
			cards[t] = title + "\n" + strings.Join(wire.Map(team, roster.Person.Label), "\n")
			width = max(width, lipgloss.Width(cards[t])+4)
		}
		frame := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Padding(0, 1).Width(width).Height(len(teams[0]) + 3)
		for row := range slices.Chunk(cards, max(1, a.width()/width)) {
			fmt.Fprintln(a.out, lipgloss.JoinHorizontal(lipgloss.Top, wire.Map(row, func(card string) string { return frame.Render(card) })...))
		}
	}
	for _, line := range sheet.Footer {
		fmt.Fprintln(a.out, a.fitted(line))
	}
}

// drawTeamsCircle draws the seats clockwise from the top, with the first roller
// marked. Where that does not fit, or on a pipe, it lists them.
func (a *app) drawTeamsCircle(seats []roster.Person, roller int) {
	const mostDrawn = 60
	names := wire.Map(seats, roster.Person.Label)
	longest := slices.Max(wire.Map(names, lipgloss.Width))
	half := len(seats) / 2
	radius := min(4+2*half, (a.width()-1)/2-longest-2)
	if !a.outTerminal || len(seats) > mostDrawn || radius < 4 {
		fmt.Fprintln(a.out, a.fitted(a.lang.Say("teams.circle", "Names", roster.JoinNames(names))))
		return
	}
	dot := func(seat int) string {
		if seat == roller {
			return a.paint(good, "●")
		}
		return a.paint(faint, "○")
	}
	middle := longest + 1 + radius
	indent := func(columns int) string { return strings.Repeat(" ", max(columns, 0)) }
	centred := func(seat int) string { return indent(middle-lipgloss.Width(names[seat])/2) + names[seat] }
	lines := []string{"", centred(0), indent(middle) + dot(0) + a.paint(faint, " →")}
	for right := 1; right < len(seats)-right; right++ {
		left := len(seats) - right
		// The rows are evenly spaced, so the width follows from the height.
		height := 1 - 4*float64(right)/float64(len(seats))
		reach := max(2, int(math.Round(float64(radius)*math.Sqrt(1-height*height))))
		if len(seats) <= 12 {
			lines = append(lines, "")
		}
		lines = append(lines, indent(middle-reach-1-lipgloss.Width(names[left]))+names[left]+" "+dot(left)+
			indent(2*reach-1)+dot(right)+" "+names[right])
	}
	if len(seats)%2 == 0 {
		if len(seats) <= 12 {
			lines = append(lines, "")
		}
		lines = append(lines, indent(middle)+dot(half), centred(half))
	}
	fmt.Fprintln(a.out, strings.Join(lines, "\n"))
}
